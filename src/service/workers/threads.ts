import { Worker } from "node:worker_threads";
import { THREAD_FILE } from "../installation.ts";
import type { Spawn } from "./protocol.ts";

export function workerThreads(file: string = THREAD_FILE): Spawn {
  return ({ onMessage, onExit }) => {
    const thread = new Worker(file);
    let failure: string | undefined;
    thread.on("message", onMessage);
    thread.on("error", (error: Error) => {
      failure = error.message;
    });
    thread.on("exit", (code) => onExit(failure ?? `exit code ${code}`));
    return { send: (message) => thread.postMessage(message), kill: () => void thread.terminate() };
  };
}
