import { utilityProcess } from "electron";
import { WORKER_FILE } from "../service/installation.ts";
import type { Spawn } from "../service/workers/protocol.ts";

export const utilityProcesses: Spawn = ({ onMessage, onExit }) => {
  const child = utilityProcess.fork(WORKER_FILE, [], { serviceName: "Foretell worker" });
  child.on("message", onMessage);
  child.on("exit", (code) => onExit(`exit code ${code}`));
  return {
    send: (message) => child.postMessage(message),
    kill(): void {
      // It cannot be killed until it has started.
      if (!child.kill()) child.once("spawn", () => child.kill());
    },
  };
};
