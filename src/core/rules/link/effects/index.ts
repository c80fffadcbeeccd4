import type { Effect } from "../../../abilities/script/effect.ts";
import type { Action } from "../../program.ts";
import type { Scope } from "../scope.ts";
import { CARD_EFFECTS } from "./cards.ts";
import { FLOW } from "./flow.ts";
import type { Primitives } from "./link.ts";
import { PERMANENT_EFFECTS } from "./permanents.ts";
import { PLAYER_EFFECTS } from "./players.ts";
import { SPELL_EFFECTS } from "./spells.ts";
import { TOKEN_EFFECTS } from "./tokens.ts";

let table: Primitives<Effect> | undefined;

/** Gathered at first use, since effects hold effects and so these modules import each other. */
export function primitives(): Primitives<Effect> {
  table ??= { ...FLOW, ...CARD_EFFECTS, ...PERMANENT_EFFECTS, ...TOKEN_EFFECTS, ...PLAYER_EFFECTS, ...SPELL_EFFECTS };
  return table;
}

export function linkEffect(scope: Scope, effect: Effect): Action {
  return primitives()[effect.do](scope, effect as never);
}
