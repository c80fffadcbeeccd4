import { join } from "node:path";
import { app, BrowserWindow, Menu, nativeTheme, screen } from "electron";
import { RESOURCES_FOLDER } from "../service/installation.ts";
import { APP_URL } from "./app-address.ts";
import { WEB_PREFERENCES } from "./web-preferences.ts";
import { onScreen, type Place, readPlace, savePlace } from "./window-place.ts";

function rememberPlace(window: BrowserWindow, file: string): void {
  const placeNow = (): Place => ({ ...window.getNormalBounds(), maximised: window.isMaximized() });
  // Noted as it changes, since a window that has closed cannot be asked.
  let last = placeNow();
  const note = (): void => {
    if (!window.isMinimized()) last = placeNow();
  };
  window.on("resize", note).on("move", note).on("maximize", note).on("unmaximize", note);
  window.on("closed", () => savePlace(file, last));
}

/** Electron has no menu for a right click unless it is given one. */
function offerEditing(window: BrowserWindow): void {
  window.webContents.on("context-menu", (_event, { isEditable, selectionText }) => {
    if (!isEditable && selectionText === "") return;
    const roles = isEditable ? (["cut", "copy", "paste", "selectAll"] as const) : (["copy"] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}

function openWindow(): void {
  const file = join(app.getPath("userData"), "place.json");
  const saved = readPlace(file);
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const { maximised, ...bounds } = saved ? onScreen(saved, screens) : { width: 1360, height: 880, maximised: false };
  const window = new BrowserWindow({
    ...bounds,
    title: "Foretell",
    icon: join(RESOURCES_FOLDER, "icon.png"),
    minWidth: 1024,
    minHeight: 700,
    show: false,
    // The page's own, so that a resize shows no white edge.
    backgroundColor: nativeTheme.shouldUseDarkColors ? "#141418" : "#f9f9fb",
    webPreferences: WEB_PREFERENCES,
  });
  rememberPlace(window, file);
  offerEditing(window);
  window.once("ready-to-show", () => {
    if (maximised) window.maximize();
    window.show();
  });
  void window.loadURL(APP_URL);
}

/** Brings the one window to the front, opening it if need be. */
export function showWindow(): void {
  const [window] = BrowserWindow.getAllWindows();
  if (window?.isMinimized()) window.restore();
  if (window) window.focus();
  else openWindow();
}
