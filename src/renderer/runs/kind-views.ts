import type { ReactNode } from "react";
import type { ExportFormat } from "../../core/runs/export.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";
import type { TabEntry } from "../components/tabs.tsx";

/** What the run page and the compare screen show of one kind of run. */
export interface KindView<Stored extends StoredRun = StoredRun> {
  /** The first is where the page opens. Until there is a report, it should hold an `UnfinishedRun`. */
  tabs(stored: Stored): TabEntry[];
  /** The formats of its presenter, each with a line on what the file holds. */
  readonly exports?: Partial<Record<Exclude<ExportFormat, "json">, string>>;
  /** Of two runs that are done. */
  compare?(before: Stored, after: Stored): ReactNode;
}

interface KindEntry {
  readonly label: string;
  /** The headline while it runs. */
  readonly doing: string;
  load(): Promise<KindView>;
}

export const KINDS: Readonly<Partial<Record<string, KindEntry>>> = {
  odds: { label: "Odds", doing: "Working out the odds", load: async () => (await import("./odds-view.tsx")).oddsView },
  curve: {
    label: "Curve",
    doing: "Playing games",
    load: async () => (await import("../curve/curve-view.tsx")).curveView,
  },
  search: {
    label: "Search",
    doing: "Searching every line of play",
    load: async () => (await import("../search/search-view.tsx")).searchView,
  },
  limited: {
    label: "Limited",
    doing: "The bots are drafting and playing",
    load: async () => (await import("../limited/run-views.tsx")).limitedView,
  },
  builds: {
    label: "Builds",
    doing: "Both builds are playing the field",
    load: async () => (await import("../limited/run-views.tsx")).buildsView,
  },
  playtest: {
    label: "Playtest",
    doing: "The bots are playing",
    load: async () => (await import("../playtest/playtest-view.tsx")).playtestView,
  },
};
