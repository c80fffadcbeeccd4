import { BrowserWindow, Notification, powerSaveBlocker } from "electron";
import { followChanges } from "../service/runs/changes.ts";
import type { Service } from "../service/service.ts";
import { type Notice, RunWatch } from "./run-watch.ts";

/** Shows runs to the system: progress on the app's icon, no sleep meanwhile, and a notification at the end. */
export async function showRuns(service: Service, go: (path: string) => void, signal: AbortSignal): Promise<void> {
  const watch = new RunWatch();
  let blocker: number | undefined;
  // Held, since a notification that is collected no longer answers a click.
  let shown: Notification | undefined;

  function keepAwake(wanted: boolean): void {
    if (wanted) blocker ??= powerSaveBlocker.start("prevent-app-suspension");
    else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker);
      blocker = undefined;
    }
  }

  function notify({ title, body, path }: Notice): void {
    shown?.close();
    shown = new Notification({ title, body }).on("click", () => go(path));
    shown.show();
  }

  for await (const changes of followChanges(service.runs.store, signal)) {
    const notice = watch.take(changes, performance.now());
    const settings = service.settings.get();
    keepAwake(watch.isBusy && settings.keep_awake);
    BrowserWindow.getAllWindows()[0]?.setProgressBar(watch.isBusy ? watch.progress : -1);
    if (notice && settings.notify && !BrowserWindow.getFocusedWindow() && Notification.isSupported()) notify(notice);
  }
}
