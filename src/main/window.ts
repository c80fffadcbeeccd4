import { BrowserWindow } from "electron";
import { PRELOAD_FILE } from "../service/installation.ts";
import { APP_URL } from "./pages.ts";

function openWindow(): void {
  const window = new BrowserWindow({
    title: "Foretell",
    width: 1360,
    height: 880,
    minWidth: 1024,
    minHeight: 700,
    show: false,
    autoHideMenuBar: true,
    webPreferences: {
      preload: PRELOAD_FILE,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.once("ready-to-show", () => window.show());
  void window.loadURL(APP_URL);
}

/** Brings the one window to the front, opening it if need be. */
export function showWindow(): void {
  const [window] = BrowserWindow.getAllWindows();
  if (window?.isMinimized()) window.restore();
  if (window) window.focus();
  else openWindow();
}
