import { oddsRun } from "../../core/odds/odds-run.ts";
import type { AnyRunKind } from "./run.ts";

/** Every kind of run. Hosts and workers both read this list. */
export const RUN_KINDS: readonly AnyRunKind[] = [oddsRun];
