import { join } from "node:path";
import { app, dialog } from "electron";
import { openHome } from "../service/home.ts";
import { Service } from "../service/service.ts";
import { serveApi } from "./api-port.ts";
import { installMenu } from "./menu.ts";
import { registerScheme, servePages } from "./pages.ts";
import { restrictPages } from "./restrictions.ts";
import { secureStorage } from "./secure-storage.ts";
import { utilityProcesses } from "./utility-processes.ts";
import { showWindow } from "./window.ts";

async function start(): Promise<void> {
  const home = openHome();
  // The single-instance lock is kept with Chromium's own data, so each home has its own.
  app.setPath("userData", join(home.folder, "window"));
  if (!app.requestSingleInstanceLock()) return app.quit();
  registerScheme();
  await app.whenReady();

  const service = new Service(home, utilityProcesses, secureStorage);
  app.on("window-all-closed", () => process.platform === "darwin" || app.quit());
  app.once("will-quit", (event) => {
    event.preventDefault();
    void service.close().finally(() => app.exit());
  });

  restrictPages();
  servePages();
  serveApi(service);
  installMenu(home);
  showWindow();
  app.on("activate", showWindow);
  app.on("second-instance", showWindow);
}

start().catch((error: Error) => {
  console.error(error.message);
  dialog.showErrorBox("Foretell cannot start", error.message);
  app.exit(2);
});
