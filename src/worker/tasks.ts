import { Refusal } from "../core/refusal.ts";
import { type ListedKind, loadKind } from "../service/runs/run.ts";
import type { JobLoaders } from "../service/workers/jobs.ts";
import type { FromWorker, Task } from "../service/workers/protocol.ts";
import { listen, send } from "./host-port.ts";

function failureOf(error: unknown): FromWorker {
  if (error instanceof Refusal) return { type: "refused", problems: error.problems };
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  return { type: "threw", message, stack };
}

/** Does what the host asks until it is killed. */
export function performTasks(kinds: readonly ListedKind[], jobs: JobLoaders): void {
  const documents = new Map<string, unknown>();
  const cancelled = new AbortController();

  async function perform(task: Task, [spec, context]: readonly unknown[]): Promise<unknown> {
    switch (task.type) {
      case "unit":
        return (await loadKind(kinds, task.kind)).runUnit(spec, context, task.index);
      case "inspect":
        return (await loadKind(kinds, task.kind)).inspect(spec, context as unknown[], task.request);
      case "job":
        return (await jobs[task.name]())(task.input as never, {
          signal: cancelled.signal,
          onProgress: (progress) => send({ type: "progress", progress }),
        });
    }
  }

  listen((message) => {
    switch (message.type) {
      case "keep":
        return documents.set(message.document.key, JSON.parse(message.document.json));
      case "forget":
        return documents.delete(message.key);
      case "cancel":
        return cancelled.abort();
      case "start": {
        const given = message.keys.map((key) => documents.get(key));
        return perform(message.task, given)
          .then((result) => send({ type: "done", json: JSON.stringify(result ?? null) }))
          .catch((error: unknown) => send(failureOf(error)));
      }
    }
  });
}
