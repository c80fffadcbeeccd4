import { availableParallelism } from "node:os";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { backUp } from "../safety/back-up.ts";
import type { Service } from "../service.ts";
import { MAX_WORKERS, type Settings, settingsSchema } from "../settings/settings-store.ts";
import { route } from "./route.ts";

/** The queue's address is left out, since it may hold a password. */
export interface SettingsView extends Omit<Settings, "queue"> {
  readonly cores: number;
  readonly maxWorkers: number;
  readonly folder: string;
  /** `FORETELL_HOME` names the folder, so choosing another would do nothing. */
  readonly folderIsFixed: boolean;
  /** Why the file is being ignored. */
  readonly problems: readonly Problem[];
}

function viewOf({ settings, home }: Service): SettingsView {
  const { workers, theme, notify, keep_awake } = settings.get();
  return {
    ...{ workers, theme, notify, keep_awake },
    cores: availableParallelism(),
    maxWorkers: MAX_WORKERS,
    folder: home.folder,
    folderIsFixed: Boolean(process.env.FORETELL_HOME),
    problems: settings.problems(),
  };
}

const change = settingsSchema.omit({ queue: true }).extend({ workers: settingsSchema.shape.workers.nullable() });

const desktopRoute = route.use(({ context: { desktop }, next }) => {
  if (!desktop) throw new Refusal({ cause: "Only the desktop app can do this." });
  return next({ context: { desktop } });
});

export const settingsRoutes = {
  get: route.handler(({ context: { service } }): SettingsView => viewOf(service)),

  change: route.input(change).handler(async ({ input, context: { service, desktop } }): Promise<SettingsView> => {
    await service.settings.change(input);
    desktop?.applySettings();
    return viewOf(service);
  }),

  backUp: route.handler(({ context: { service }, signal }) => backUp(service, signal)),

  showFolder: desktopRoute.handler(({ context: { desktop } }) => desktop.showDataFolder()),

  chooseFolder: desktopRoute.handler(({ context: { desktop } }) => desktop.chooseDataFolder()),
};
