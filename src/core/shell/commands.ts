// What the sidebar, the command palette, the keyboard and the native menu all offer.

/** In the sidebar's order. The app opens on the first, and a digit goes to each. */
export const SECTIONS = [
  { path: "/decks", label: "Decks", group: "Test" },
  { path: "/runs", label: "Runs", group: "Test" },
  { path: "/batches", label: "Batches", group: "Test" },
  { path: "/cards", label: "Cards", group: "Browse" },
  { path: "/collection", label: "Collection", group: "Browse" },
  { path: "/scan", label: "Scan", group: "Browse" },
  { path: "/capabilities", label: "Capabilities", group: "Browse" },
  { path: "/limited", label: "Limited", group: "Design" },
  { path: "/workshop", label: "Workshop", group: "Design" },
] as const;

export type SectionPath = (typeof SECTIONS)[number]["path"];

export interface Command {
  readonly label: string;
  /** Pressed with Ctrl, or with ⌘ on a Mac. */
  readonly key?: string;
  /** A browser keeps that key for itself. */
  readonly keyIsDesktopOnly?: boolean;
}

const commands = {
  palette: { label: "Jump to…", key: "K" },
  "new-deck": { label: "Add a deck", key: "N", keyIsDesktopOnly: true },
  "open-deck": { label: "Open a deck file…", key: "O" },
  settings: { label: "Settings", key: "," },
  back: { label: "Back", key: "[", keyIsDesktopOnly: true },
  forward: { label: "Forward", key: "]", keyIsDesktopOnly: true },
  shortcuts: { label: "Keyboard shortcuts" },
  about: { label: "About Foretell" },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof commands;

export const COMMANDS: Readonly<Record<CommandId, Command>> = commands;
