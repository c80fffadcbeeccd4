import type { Cost } from "../../abilities/script/ability.ts";
import { nodesOf } from "../../abilities/script/walk.ts";
import { parseManaCost } from "../../cards/mana-cost.ts";
import { pick } from "../choices.ts";
import { isSick } from "../combat.ts";
import { both, FREE, manaCost } from "../costs.ts";
import { addCounters, removeCounters } from "../counters.ts";
import { setTapped } from "../deeds.ts";
import { emit, eventOf, together } from "../events.ts";
import type { Game } from "../game.ts";
import type { Action, Payable, Read } from "../program.ts";
import { NOBODY, NONE, type Ref, TAPPED } from "../state.ts";
import { CREATURE } from "../traits.ts";
import { linkSigned } from "./amounts.ts";
import { linkEffect } from "./effects/index.ts";
import { type Scope, unsupported } from "./scope.ts";

const acting = (action: Required<Action>, usesSource = false, hasX = false): Payable => ({
  mana: undefined,
  actions: [action],
  usesSource,
  hasX,
});

export const mentionsX = (cost: unknown): boolean =>
  nodesOf(cost).some(({ of, mana }) => of === "x" || (typeof mana === "string" && mana.includes("{X}")));

function tapping(tapped: boolean): Required<Action> {
  return {
    can: (game, { source }) =>
      game.isIn(source, "battlefield") &&
      ((game.object(source).flags & TAPPED) === 0) === tapped &&
      (!isSick(game, source) || game.rule("as-if-hasty", source)),
    run: (game, { source }) => setTapped(game, source, tapped),
  };
}

function crewing(power: number, teamwork: boolean): Required<Action> {
  const powerOf = (game: Game, ref: Ref): number =>
    (teamwork ? NONE : game.board.rulesOf("crews")).reduce(
      (total, { rule, frame }) => total + (rule.covers(game, frame, ref, NOBODY) ? rule.amount(game, frame) : 0),
      game.traits(ref).power,
    );
  const crew: Read<Ref[]> = (game, { source, actor }) =>
    game.battlefield.filter(
      (ref) =>
        ref !== source &&
        game.traits(ref).types & CREATURE &&
        powerOf(game, ref) > 0 &&
        !(game.object(ref).flags & TAPPED) &&
        game.controller(ref) === actor,
    );
  return {
    can: (game, frame) => crew(game, frame).reduce((total, ref) => total + powerOf(game, ref), 0) >= power,
    run(game, frame) {
      const chosen: Ref[] = [];
      for (let short = power; short > 0; short -= powerOf(game, chosen[0])) {
        chosen.unshift(
          ...pick(
            game,
            frame.actor,
            "payment",
            frame.source,
            crew(game, frame).filter((ref) => !chosen.includes(ref)),
            1,
            1,
          ),
        );
      }
      together(game, () => {
        for (const ref of chosen) {
          setTapped(game, ref, true);
          if (!teamwork) emit(game, eventOf("marked", frame.actor, ref, frame.source, 1, "crewed"));
        }
      });
    },
  };
}

function linkCost(scope: Scope, cost: Cost): Payable {
  switch (cost.pay) {
    case "mana": {
      const mana = parseManaCost(cost.mana);
      if (cost.bent && (mana.x > 0 || mana.pips.length > 0)) unsupported("waterbending more than a fixed amount");
      return cost.bent ? { ...manaCost(mana), bent: mana.generic } : manaCost(mana);
    }
    case "tap":
    case "untap":
      return acting(tapping(cost.pay === "tap"), true);
    case "crew":
      return acting(crewing(cost.power, cost.teamwork === true));
    case "loyalty": {
      const change = linkSigned(scope, cost.change);
      const can: Read<boolean> = (game, frame) =>
        (game.object(frame.source).counters.loyalty ?? 0) + change(game, frame) >= 0;
      const run: Read<void> = (game, frame) => {
        const count = change(game, frame);
        if (count > 0) addCounters(game, frame.source, "loyalty", count, frame.you, false);
        else removeCounters(game, frame.source, "loyalty", -count);
      };
      return acting({ can, run }, false, mentionsX(cost));
    }
    case "effect": {
      const { targets } = scope;
      scope.targets = undefined;
      scope.isCost = true;
      const { run, can } = linkEffect(scope, cost.effect);
      scope.isCost = false;
      scope.targets = targets;
      return acting({ run, can: can ?? unsupported(`"${cost.effect.do}" is no cost`) }, false, mentionsX(cost));
    }
  }
}

export function linkCosts(scope: Scope, costs: readonly Cost[]): Payable {
  if (mentionsX(costs)) scope.x = (_, { x }) => x;
  scope.tapsSource = costs.some(({ pay }) => pay === "tap");
  const linked = costs.map((cost) => linkCost(scope, cost)).reduce(both, FREE);
  scope.tapsSource = false;
  return linked;
}
