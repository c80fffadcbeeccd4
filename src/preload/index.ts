import { ipcRenderer } from "electron";

// The page's only way to the main process: one end of a channel, over which the API is served.
window.addEventListener("message", ({ source, data, ports }) => {
  if (source === window && data === "foretell:connect") ipcRenderer.postMessage("foretell:connect", null, [...ports]);
});
