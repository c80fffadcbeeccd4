import { Monitor, Moon, Sun } from "lucide-react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { client } from "../api/client.ts";
import { toastError } from "../components/toast.tsx";

export const THEMES = [
  { id: "system", label: "System", icon: Monitor },
  { id: "light", label: "Light", icon: Sun },
  { id: "dark", label: "Dark", icon: Moon },
] as const;

export type Theme = (typeof THEMES)[number]["id"];

/** The page keeps a copy of the setting, so that it is right from the first paint. */
export const useTheme = create<{ readonly theme: Theme }>()(
  persist((): { readonly theme: Theme } => ({ theme: "system" }), { name: "foretell.theme", version: 1 }),
);

export function chooseTheme(theme: Theme): void {
  useTheme.setState({ theme });
  client.settings.change({ theme }).catch(toastError);
}

/** Keeps `data-theme` on the root element at "light" or "dark", following the choice and the system. */
export async function followTheme(): Promise<void> {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const { theme } = useTheme.getState();
    const dark = theme === "system" ? systemDark.matches : theme === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  };
  systemDark.addEventListener("change", apply);
  useTheme.subscribe(apply);
  apply();

  // Each launch of `serve` is a new origin, which has no copy.
  const copy = useTheme.getState();
  const { theme } = await client.settings.get();
  if (theme && useTheme.getState() === copy) useTheme.setState({ theme });
}
