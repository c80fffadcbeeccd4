import { Refusal } from "../refusal.ts";
import type { ExportFormat } from "./export.ts";

/** A stored run that is done, with a way to drill into it. */
export interface Presented<Spec, Report> {
  readonly run: { readonly id: string; readonly deckName: string };
  readonly spec: Spec;
  readonly report: Report;
  /** Undefined if the run can no longer tell, which the user has then been told. */
  inspect(request: unknown): Promise<unknown>;
}

/** How one kind of run reads in a terminal and in a file. `Spec` is the summary that `runs.get` gives. */
export interface Presenter<Spec = unknown, Report = unknown> {
  print(report: Report): string;
  /** The formats that it has besides JSON. */
  readonly exports?: { [Format in Exclude<ExportFormat, "json">]?: Writer<Spec, Report>["write"] };
  compare?(before: Presented<Spec, Report>, after: Presented<Spec, Report>): Promise<{ json: object; text: string }>;
}

interface Writer<Spec, Report> {
  write(run: Presented<Spec, Report>): Promise<string> | string;
}

const PRESENTERS: Readonly<Record<string, () => Promise<Presenter>>> = {
  odds: async () => (await import("./odds-presenter.ts")).oddsPresenter,
  curve: async () => (await import("../curve/curve-presenter.ts")).curvePresenter,
  search: async () => (await import("./search-presenter.ts")).searchPresenter,
  limited: async () => (await import("../limited/presenters.ts")).limitedPresenter,
  builds: async () => (await import("../limited/presenters.ts")).buildsPresenter,
  playtest: async () => (await import("../workshop/playtest/presenter.ts")).playtestPresenter,
};

export function presenterOf(kind: string): Promise<Presenter> {
  if (Object.hasOwn(PRESENTERS, kind)) return PRESENTERS[kind]();
  throw new Refusal({ cause: `This version of Foretell cannot show "${kind}" runs.`, remedy: "Update it." });
}
