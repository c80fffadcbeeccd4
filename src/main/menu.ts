import { app, Menu, shell } from "electron";
import type { Home } from "../service/home.ts";
import { VERSION } from "../service/installation.ts";

export function installMenu(home: Home): void {
  const mac = process.platform === "darwin";
  app.setAboutPanelOptions({ applicationName: "Foretell", applicationVersion: VERSION });
  const menu = Menu.buildFromTemplate([
    ...(mac ? [{ role: "appMenu" } as const] : []),
    {
      label: "File",
      submenu: [
        { label: "Show Data Folder", click: () => void shell.openPath(home.folder) },
        { type: "separator" },
        { role: mac ? "close" : "quit" },
      ],
    },
    { role: "editMenu" },
    { role: "viewMenu" },
    { role: "windowMenu" },
    { role: "help", submenu: [{ role: "about" }] },
  ]);
  Menu.setApplicationMenu(menu);
}
