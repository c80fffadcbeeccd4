import { useEffect, useState } from "react";
import { Refusal } from "../../core/refusal.ts";
import type { Scene } from "../../core/scan/sighting.ts";
import { client } from "../api/client.ts";
import type { Reply, Request } from "./scan-worker.ts";

/** The recogniser, in a worker that starts at first use and takes one picture at a time. */
export class Scanner {
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();

  frame(frame: ImageBitmap, footersOf: readonly string[]): Promise<Scene> {
    return this.#inTurn({ type: "frame", frame, footersOf });
  }

  photo(file: File): Promise<Scene> {
    return this.#inTurn({ type: "photo", file });
  }

  /** Ends the worker once it has answered what it was asked. Another request starts a new one. */
  close(): void {
    this.#queue = this.#queue.then(() => {
      this.#worker?.terminate();
      this.#worker = undefined;
    });
  }

  #inTurn(request: Request): Promise<Scene> {
    const answered = this.#queue.then(async () => {
      this.#worker ??= await startWorker();
      return ask(this.#worker, request);
    });
    this.#queue = answered.catch(() => {});
    return answered;
  }
}

function ask(worker: Worker, request: Request): Promise<Scene> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      "scene" in data ? resolve(data.scene) : reject(new Refusal(...data.problems));
    worker.onerror = () => reject(new Refusal({ cause: "The scanner could not be loaded." }));
    worker.postMessage(request, request.type === "frame" ? [request.frame] : []);
  });
}

async function startWorker(): Promise<Worker> {
  const titles = await client.scan.titles();
  const worker = new Worker(new URL("./scan-worker.ts", import.meta.url));
  await ask(worker, { type: "start", titles }).catch((error) => {
    worker.terminate();
    throw error;
  });
  return worker;
}

/** `indexIdentity` changes with a sync, after which the worker starts again with the new names. */
export function useScanner(indexIdentity: string | undefined): Scanner {
  const [scanner] = useState(() => new Scanner());
  useEffect(() => (indexIdentity === undefined ? undefined : () => scanner.close()), [scanner, indexIdentity]);
  return scanner;
}
