import type { WebPreferences } from "electron";
import { PRELOAD_FILE } from "../service/installation.ts";

/** Most are Electron's defaults, stated so that no upgrade can change them. */
export const WEB_PREFERENCES: WebPreferences = {
  preload: PRELOAD_FILE,
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webSecurity: true,
  allowRunningInsecureContent: false,
  experimentalFeatures: false,
  webviewTag: false,
  spellcheck: false,
};
