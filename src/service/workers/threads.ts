import { Worker } from "node:worker_threads";
import { THREAD_FILE } from "../installation.ts";
import type { Spawn } from "./protocol.ts";

/** A search makes positions that soon die, and with more room fewer of them are copied first. */
const YOUNG_MB = 192;

export function workerThreads(file: string = THREAD_FILE): Spawn {
  return ({ onMessage, onExit }) => {
    const thread = new Worker(file, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB } });
    let failure: string | undefined;
    thread.on("message", onMessage);
    thread.on("error", (error: Error) => {
      failure = error.message;
    });
    thread.on("exit", (code) => onExit(failure ?? `exit code ${code}`));
    return { send: (message) => thread.postMessage(message), kill: () => void thread.terminate() };
  };
}
