import { app, dialog, nativeTheme, shell } from "electron";
import { Refusal } from "../core/refusal.ts";
import type { Desktop, PageRequest } from "../service/api/desktop.ts";
import type { Service } from "../service/service.ts";
import { chooseHomeFolder } from "../service/settings/home-choice.ts";
import { openRequest } from "./deck-files.ts";
import type { MenuActions } from "./menu.ts";
import { PageRequests } from "./page-requests.ts";
import { showWindow } from "./window.ts";

/** Does for the page and the menu whatever needs the system. */
export class DesktopHost implements Desktop, MenuActions {
  readonly #service: Service;
  readonly #requests = new PageRequests();

  constructor(service: Service) {
    this.#service = service;
  }

  requests(signal?: AbortSignal): AsyncGenerator<PageRequest> {
    return this.#requests.follow(signal);
  }

  ask(request: PageRequest): void {
    this.#requests.send(request);
    showWindow();
  }

  /** Shows the window, and in it these files if there are any. */
  open(paths: readonly string[]): void {
    if (paths.length > 0) this.ask(openRequest(paths));
    else showWindow();
  }

  async openDeck(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog({
      title: "Open a deck",
      properties: ["openFile", "multiSelections"],
    });
    this.open(filePaths);
  }

  applySettings(): void {
    nativeTheme.themeSource = this.#service.settings.get().theme ?? "system";
  }

  async showDataFolder(): Promise<void> {
    const failure = await shell.openPath(this.#service.home.folder);
    if (failure) dialog.showErrorBox("The data folder could not be shown", failure);
  }

  async chooseDataFolder(): Promise<void> {
    if (process.env.FORETELL_HOME) throw new Refusal({ cause: "FORETELL_HOME names the data folder." });
    const { filePaths } = await dialog.showOpenDialog({
      title: "Choose a data folder",
      buttonLabel: "Restart with this folder",
      defaultPath: this.#service.home.folder,
      properties: ["openDirectory", "createDirectory"],
    });
    if (filePaths.length === 0 || filePaths[0] === this.#service.home.folder) return;
    chooseHomeFolder(filePaths[0]);
    // Without the files that this launch was opened on. An AppImage's own executable is gone once it has quit.
    app.relaunch({ execPath: process.env.APPIMAGE, args: app.isPackaged ? [] : process.argv.slice(1) });
    app.quit();
  }
}
