import { navigate } from "wouter/use-hash-location";
import { create } from "zustand";
import type { CommandId } from "../../core/shell/commands.ts";
import { toastError } from "../components/toast.tsx";

type ShellDialog = "palette" | "shortcuts" | "about";

export const useShellDialog = create<{ readonly open?: ShellDialog }>(() => ({}));

export const closeShellDialog = (): void => useShellDialog.setState({ open: undefined });

export function go(path: string): void {
  closeShellDialog();
  navigate(path);
}

export function openDecks(files: readonly File[]): void {
  closeShellDialog();
  import("./open-decks.ts").then(({ openDeckFiles }) => openDeckFiles(files)).catch(toastError);
}

function pickDecks(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => openDecks([...(input.files ?? [])]));
  input.click();
}

const show = (open: ShellDialog) => (): void => useShellDialog.setState({ open });

export const ACTIONS: Readonly<Record<CommandId, () => void>> = {
  palette: () => useShellDialog.setState(({ open }) => ({ open: open === "palette" ? undefined : "palette" })),
  "new-deck": () => go("/decks/new"),
  "open-deck": pickDecks,
  settings: () => go("/settings"),
  back: () => history.back(),
  forward: () => history.forward(),
  shortcuts: show("shortcuts"),
  about: show("about"),
};
