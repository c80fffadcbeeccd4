import { useEffect, useState } from "react";
import { useSettled } from "../components/use-settled.ts";
import { CHECK_AFTER_MS } from "../odds/live-answers.ts";
import type { Checked, Request } from "./check-worker.ts";

// The check plays a few games, and a half-finished game runs each of them to its bound. So it has a thread of its own.
let worker: Worker | undefined;
let turn: Promise<void> = Promise.resolve();

function ask(request: Request): Promise<Checked> {
  worker ??= new Worker(new URL("./check-worker.ts", import.meta.url));
  const asked = worker;
  return new Promise((resolve) => {
    asked.onmessage = ({ data }: MessageEvent<Checked>) => resolve(data);
    asked.onerror = ({ message = "it could not be loaded" }) => {
      asked.terminate();
      worker = undefined;
      const errors = [{ path: [], cause: `The check failed inside Foretell: ${message}` }];
      resolve({ text: request.text, findings: { errors, warnings: [] }, errors, warnings: [] });
    };
    asked.postMessage(request);
  });
}

/** The check of the latest text that has had one. Nothing before the first. While typing, it waits for a pause. */
export function useChecked(typed: string, file: string, isTyping: boolean): Checked | undefined {
  const settled = useSettled(typed, CHECK_AFTER_MS);
  const text = isTyping ? settled : typed;
  const [checked, setChecked] = useState<Checked>();
  useEffect(() => {
    let isWanted = true;
    turn = turn.then(async () => (isWanted ? setChecked(await ask({ text, file })) : undefined));
    return () => {
      isWanted = false;
    };
  }, [text, file]);
  return checked;
}
