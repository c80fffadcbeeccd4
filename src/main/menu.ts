import type { MenuItemConstructorOptions as Item } from "electron";
import { COMMANDS, type CommandId, SECTIONS } from "../core/shell/commands.ts";
import type { PageRequest } from "../service/api/desktop.ts";

export interface MenuActions {
  ask(request: PageRequest): void;
  /** A page may open a file dialog only after a click or a key of its own. */
  openDeck(): void;
  showDataFolder(): void;
}

const LINE: Item = { type: "separator" };

/** Native menus capitalise each word but the smallest. */
const inTitleCase = (label: string): string =>
  label.replace(/ (?!a |to\b)[a-z]/g, (start: string): string => start.toUpperCase());

export function menuTemplate(actions: MenuActions, platform: NodeJS.Platform, isPackaged: boolean): Item[] {
  const mac = platform === "darwin";
  const only = (wanted: boolean, ...items: Item[]): Item[] => (wanted ? items : []);
  const command = (id: CommandId): Item => ({
    label: inTitleCase(COMMANDS[id].label),
    accelerator: COMMANDS[id].key && `CmdOrCtrl+${COMMANDS[id].key}`,
    click: () => (id === "open-deck" ? actions.openDeck() : actions.ask({ type: "command", id })),
  });
  const sections = SECTIONS.map(
    ({ path, label }, index): Item => ({
      label,
      accelerator: `CmdOrCtrl+${index + 1}`,
      click: () => actions.ask({ type: "go", path }),
    }),
  );
  const hiding: Item[] = [{ role: "services" }, LINE, { role: "hide" }, { role: "hideOthers" }, { role: "unhide" }];
  return [
    ...only(mac, {
      label: "Foretell",
      submenu: [command("about"), LINE, command("settings"), LINE, ...hiding, LINE, { role: "quit" }],
    }),
    {
      label: "&File",
      submenu: [
        command("new-deck"),
        command("open-deck"),
        LINE,
        { label: "Show Data Folder", click: () => actions.showDataFolder() },
        ...only(!mac, command("settings")),
        LINE,
        { role: mac ? "close" : "quit" },
      ],
    },
    { role: "editMenu" },
    {
      label: "&View",
      submenu: [
        { role: "resetZoom" },
        { role: "zoomIn" },
        { role: "zoomOut" },
        LINE,
        { role: "togglefullscreen" },
        // A reload loses unsaved drafts, and is a slip of a finger away.
        ...only(!isPackaged, LINE, { role: "reload" }, { role: "toggleDevTools" }),
      ],
    },
    { label: "&Go", submenu: [command("palette"), command("back"), command("forward"), LINE, ...sections] },
    { role: "windowMenu" },
    { role: "help", submenu: [command("shortcuts"), ...only(!mac, command("about"))] },
  ];
}
