import { RPCHandler } from "@orpc/server/message-port";
import { ipcMain } from "electron";
import { handlerOptions, router } from "../service/api/router.ts";
import type { Service } from "../service/service.ts";
import { APP_URL } from "./pages.ts";

/** Serves the API on each port that the preload passes on. This is the only message that the main process takes. */
export function serveApi(service: Service): void {
  const handler = new RPCHandler(router, handlerOptions);
  ipcMain.on("foretell:connect", ({ senderFrame, ports: [port] }) => {
    if (!port || !senderFrame?.url.startsWith(APP_URL) || senderFrame.parent !== null) return;
    handler.upgrade(port, { context: { service } });
    port.start();
  });
}
