import { RPCHandler } from "@orpc/server/message-port";
import { ipcMain } from "electron";
import type { Desktop } from "../service/api/desktop.ts";
import { handlerOptions, router } from "../service/api/router.ts";
import type { Service } from "../service/service.ts";
import { isAppPage } from "./app-address.ts";

/** Serves the API on each port that the preload passes on. This is the only message that the main process takes. */
export function serveApi(service: Service, desktop: Desktop): void {
  const handler = new RPCHandler(router, handlerOptions);
  const context = { service, desktop };
  ipcMain.on("foretell:connect", ({ senderFrame, ports: [port] }) => {
    if (!port || !isAppPage(senderFrame)) return;
    handler.upgrade(port, { context });
    port.start();
  });
}
