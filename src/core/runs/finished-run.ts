import type { Charts } from "../odds/detail.ts";
import type { OddsReport } from "../odds/report.ts";
import type { OddsSpec } from "../odds/spec.ts";

export interface ListedCard {
  readonly name: string;
  readonly qty: number;
}

type Listed = readonly ListedCard[];

/** What comparing and exporting read of a stored Odds run that is done. */
export interface FinishedRun {
  readonly run: { readonly id: string; readonly deckName: string };
  readonly spec: Pick<OddsSpec, "settings" | "source"> & { readonly library: Listed; readonly commanders: Listed };
  readonly report: OddsReport;
}

export interface ExportedRun extends FinishedRun {
  /** The run's `charts` inspection. Only the HTML page draws it. */
  readonly charts?: Charts;
}
