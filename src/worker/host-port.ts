import { parentPort } from "node:worker_threads";
import type { FromWorker, ToWorker } from "../service/workers/protocol.ts";

// A worker thread has `parentPort`. A utility process has `process.parentPort`, which wraps each message in an event.

export function send(message: FromWorker): void {
  (parentPort ?? process.parentPort).postMessage(message);
}

export function listen(listener: (message: ToWorker) => void): void {
  if (parentPort) parentPort.on("message", listener);
  else process.parentPort.on("message", ({ data }) => listener(data));
}
