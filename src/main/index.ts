import { join } from "node:path";
import { app, dialog, Menu, protocol } from "electron";
import { openHome } from "../service/home.ts";
import { Service } from "../service/service.ts";
import { serveApi } from "./api-port.ts";
import { SCHEME } from "./app-address.ts";
import { filesIn } from "./deck-files.ts";
import { DesktopHost } from "./desktop-host.ts";
import { menuTemplate } from "./menu.ts";
import { pageAt } from "./pages.ts";
import { restrictPages } from "./restrictions.ts";
import { showRuns } from "./run-signs.ts";
import { secureStorage } from "./secure-storage.ts";
import { utilityProcesses } from "./utility-processes.ts";
import { showWindow } from "./window.ts";

/** The installer's `appId`. Windows shows no notification from an app that goes by another. */
const APP_ID = "app.foretell.desktop";

async function start(): Promise<void> {
  const home = openHome();
  // The single-instance lock is kept with Chromium's own data, so each home has its own.
  app.setPath("userData", join(home.folder, "window"));
  if (!app.requestSingleInstanceLock()) return app.quit();
  if (process.platform === "win32") app.setAppUserModelId(APP_ID);
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);

  // macOS names the files that it launches the app on before the app is ready, one event for each.
  const files = filesIn(process.argv, process.cwd());
  let desktop: DesktopHost | undefined;
  const openWaiting = (): void => desktop?.open(files.splice(0));
  const open = (...paths: string[]): void => {
    files.push(...paths);
    setImmediate(openWaiting);
  };
  app.on("open-file", (event, path) => {
    event.preventDefault();
    open(path);
  });
  app.on("second-instance", (_event, argv, folder) => open(...filesIn(argv, folder)));
  await app.whenReady();

  const service = new Service(home, utilityProcesses, secureStorage);
  const host = new DesktopHost(service);
  const quitting = new AbortController();
  app.on("window-all-closed", () => process.platform === "darwin" || app.quit());
  app.on("activate", showWindow);
  app.once("will-quit", (event) => {
    event.preventDefault();
    quitting.abort();
    void service.close().finally(() => app.exit());
  });

  restrictPages();
  protocol.handle(SCHEME, ({ url }) => pageAt(url));
  serveApi(service, host);
  host.applySettings();
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(host, process.platform, app.isPackaged)));
  showRuns(service, (path) => host.ask({ type: "go", path }), quitting.signal).catch((error: Error) => {
    if (!quitting.signal.aborted) console.error(error);
  });
  desktop = host;
  openWaiting();
}

start().catch((error: Error) => {
  console.error(error.message);
  dialog.showErrorBox("Foretell cannot start", error.message);
  app.exit(2);
});
