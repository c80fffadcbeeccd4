import type { ClientLink } from "@orpc/client";
import { RPCLink as PortLink } from "@orpc/client/message-port";
import { RPCLink as SocketLink } from "@orpc/client/websocket";
import { create } from "zustand";

type Link = ClientLink<Record<never, never>>;

/** `lost` once the service has gone. A new `foretell serve` has a new address, so there is nothing to retry. */
export const useConnection = create<{ readonly lost: boolean }>(() => ({ lost: false }));

const lose = (): void => useConnection.setState({ lost: true });

/** The preload passes the other end on to the main process. */
function overMessagePort(): Link {
  const { port1, port2 } = new MessageChannel();
  window.postMessage("foretell:connect", location.origin, [port2]);
  port1.addEventListener("close", lose);
  port1.start();
  return new PortLink({ port: port1 });
}

function overWebSocket(): Link {
  const websocket = new WebSocket(new URL("api", location.href.replace(/^http/, "ws")));
  websocket.binaryType = "arraybuffer";
  websocket.addEventListener("close", lose);
  return new SocketLink({ websocket });
}

export function connect(): Link {
  return location.protocol === "http:" ? overWebSocket() : overMessagePort();
}
