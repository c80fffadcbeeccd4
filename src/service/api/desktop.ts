import type { Problem } from "../../core/refusal.ts";
import type { CommandId } from "../../core/shell/commands.ts";

/** A file that the system handed over. Its folder stays in the main process. */
export interface OpenedFile {
  readonly name: string;
  readonly text: string;
}

/** What the menu, a notification or the system asks of the page. */
export type PageRequest =
  | { readonly type: "command"; readonly id: CommandId }
  | { readonly type: "go"; readonly path: string }
  | { readonly type: "open"; readonly files: readonly OpenedFile[]; readonly problems: readonly Problem[] };

/** What only the Electron host can do. None of it takes a path. */
export interface Desktop {
  requests(signal?: AbortSignal): AsyncGenerator<PageRequest>;
  applySettings(): void;
  showDataFolder(): Promise<void>;
  /** Asks in a dialog, and restarts in the folder chosen. */
  chooseDataFolder(): Promise<void>;
}
