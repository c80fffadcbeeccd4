import type { ComponentType } from "react";
import type { LimitedReport } from "../../core/limited/report.ts";
import type { LimitedSpec } from "../../core/limited/spec.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";
import { CardsTab } from "./cards-tab.tsx";
import { ColoursTab } from "./colours-tab.tsx";
import { GamesTab } from "./games-tab.tsx";
import { TiersTab } from "./tiers-tab.tsx";
import { TrustTab } from "./trust-tab.tsx";

export type StoredLimited = StoredRun<LimitedSpec, LimitedReport>;

export interface ResultTab {
  readonly id: string;
  readonly label: string;
  readonly Content: ComponentType<{ readonly id: string; readonly report: LimitedReport }>;
}

/** What a finished run shows, on its set's screen and on its own page. */
export const RESULT_TABS: readonly ResultTab[] = [
  { id: "cards", label: "Cards", Content: CardsTab },
  { id: "tiers", label: "Tiers", Content: TiersTab },
  { id: "colours", label: "Colours", Content: ColoursTab },
  { id: "games", label: "Games", Content: GamesTab },
  { id: "trust", label: "How far to trust it", Content: TrustTab },
];
