import { CREATURE_TYPES } from "../../../abilities/glossary/types.ts";
import type { PlayerEffect } from "../../../abilities/script/effect.ts";
import { hasPart } from "../../../abilities/script/walk.ts";
import type { ManaCost } from "../../../cards/mana-cost.ts";
import { MANA_TYPES, parseManaCost } from "../../../cards/mana-cost.ts";
import { NOTHING } from "../../casting.ts";
import { chooseOption } from "../../choices.ts";
import { canPay, chooseX, manaCost, pay } from "../../costs.ts";
import { addCounters, removeCounters } from "../../counters.ts";
import { gainLife, loseLife } from "../../deeds.ts";
import type { Game } from "../../game.ts";
import { hashText } from "../../hash.ts";
import { canPayMana, type Price, payMana } from "../../mana/pay.ts";
import type { Action, Continuous, Read } from "../../program.ts";
import { bind, NONE, opponentOf, type Player } from "../../state.ts";
import { isCreatureType } from "../../traits.ts";
import { linkGranted } from "../abilities.ts";
import { linkAmount } from "../amounts.ts";
import { linkAdding } from "../mana.ts";
import { type Scope, unsupported } from "../scope.ts";
import { linger } from "../statements.ts";
import type { Primitives } from "./link.ts";

/** The types among the chooser's own cards and those in play, and one that stands for all the rest. */
function typesWorthNaming(game: Game, player: Player): string[] {
  const cards = game.objects.filter(({ owner, zone }) => owner === player || zone === "battlefield");
  const present = new Set(cards.flatMap(({ face }) => face.subtypes.filter(isCreatureType)));
  return [...[...present].sort(), CREATURE_TYPES.find((type) => !present.has(type)) as string];
}

const EXTRA_COMBAT: Continuous = {
  id: hashText("extra-combat"),
  affects: () => NONE,
  changes: NONE,
  rules: [{ kind: "extra-combat", covers: () => true }],
  triggers: NONE,
  volatile: false,
  until: "turn",
};

/** "You may pay {X}" is what gives X its value. */
function payingX(scope: Scope, cost: ManaCost): Action {
  const [chosen, charge] = [scope.register(), { cost: manaCost(cost), change: 0, to: "pay" } as const];
  scope.x = chosen.read;
  return {
    can: (game, frame) => canPay(game, { ...frame, x: 0 }, charge),
    run(game, frame) {
      const own = { ...frame };
      chooseX(game, own, charge, NOTHING);
      pay(game, own, charge);
      chosen.set(frame, own.x);
    },
  };
}

export const PLAYER_EFFECTS: Primitives<PlayerEffect> = {
  gain(scope, { amount, per }) {
    const life = scope.aside(() => linkAmount(scope, amount, per));
    return {
      run: (game, frame) => gainLife(game, frame.actor, life(game, frame)),
      // CR 119.7.
      can: (game, { actor }) => !game.rule("no-life-gain", actor),
    };
  },

  lose(scope, { amount, per }) {
    const [life, lost] = [scope.aside(() => linkAmount(scope, amount, per)), scope.register()];
    scope.dealt = lost.read;
    scope.amount ??= lost.read;
    return {
      run(game, frame) {
        lost.set(frame, life(game, frame));
        loseLife(game, frame.actor, lost.read(game, frame));
      },
    };
  },

  "pay-life"(scope, { amount, per }) {
    const life = linkAmount(scope, amount, per);
    return {
      run: (game, frame) => loseLife(game, frame.actor, life(game, frame)),
      can: (game, frame) => life(game, frame) <= Math.max(0, game.players[frame.actor].life),
    };
  },

  "set-life"(scope, { amount, per }) {
    const life = linkAmount(scope, amount, per);
    return {
      run(game, frame) {
        const change = life(game, frame) - game.players[frame.you].life;
        (change > 0 ? gainLife : loseLife)(game, frame.you, Math.abs(change));
      },
    };
  },

  add: (scope, effect) => ({ run: linkAdding(scope, effect).run }),

  pay(scope, { mana, per }) {
    const cost = parseManaCost(mana);
    if (cost.x > 0 && !scope.x && per === undefined && scope.isOffered) return payingX(scope, cost);
    const [x, times] = [linkAmount(scope, cost.x > 0 ? { of: "x" } : 0), linkAmount(scope, per ?? 1)];
    const price: Read<Price> = (game, frame) => {
      const copies = times(game, frame);
      return {
        cost: { ...cost, generic: cost.generic * copies, pips: Array.from({ length: copies }, () => cost.pips).flat() },
        x: x(game, frame) * copies,
        change: 0,
      };
    };
    return {
      run: (game, frame) => void payMana(game, frame.actor, price(game, frame), { to: "pay", source: frame.source }),
      can: (game, frame) => canPayMana(game, frame.actor, price(game, frame), { to: "pay", source: frame.source }),
    };
  },

  get(scope, { count, counter }) {
    const amount = linkAmount(scope, count);
    return { run: (game, frame) => addCounters(game, frame.actor, counter, amount(game, frame)) };
  },

  spend(scope, { count, counter }) {
    const amount = linkAmount(scope, count);
    return {
      run: (game, frame) => removeCounters(game, frame.actor, counter, amount(game, frame)),
      can: (game, frame) => (game.players[frame.actor].counters[counter] ?? 0) >= amount(game, frame),
    };
  },

  name(scope, { what }) {
    const { at } = scope.slot();
    if (!scope.entering) scope.chosen[what] = at;
    return {
      run(game, frame) {
        const options = what === "color" ? MANA_TYPES.slice(0, 5) : typesWorthNaming(game, frame.actor);
        const chosen = chooseOption(game, frame.actor, what === "color" ? "colour" : "type", frame.source, options);
        bind(frame, at, [what === "color" ? 1 << chosen : CREATURE_TYPES.indexOf(options[chosen])]);
        if (scope.entering)
          game.remember(
            frame.source,
            what === "color" ? { chosenColour: 1 << chosen } : { chosenType: options[chosen] },
          );
      },
    };
  },

  emblem(scope, { abilities }) {
    if (hasPart(abilities, "is", ["self"])) unsupported("an emblem that speaks of itself");
    const effects = linkGranted(scope.card, abilities, true).map((ability) => {
      if (ability.kind === "static") return ability.effect;
      if (ability.kind !== "triggered" || ability.trigger.onceATurn)
        return unsupported("an emblem that is not static or triggered");
      return {
        id: ability.trigger.program.id,
        affects: () => NONE,
        changes: NONE,
        rules: NONE,
        triggers: [ability.trigger],
        volatile: false,
      };
    });
    return {
      run: (game, frame) =>
        void effects.map((effect) => linger(game, { ...frame, you: frame.actor, slots: NONE }, effect)),
    };
  },

  flip(scope) {
    scope.flipped = true;
    return { run: (game, frame) => void Object.assign(frame, { won: game.random(2) === 1 }) };
  },

  "extra-combat": () => ({ run: (game, frame) => linger(game, frame, EXTRA_COMBAT, 1) }),

  "extra-turn": () => ({
    run(game, { actor }) {
      // The turn that was due waits underneath, since the last extra turn need not be the active player's (CR 500.7).
      game.extraTurns = [...(game.extraTurns.length > 0 ? game.extraTurns : [opponentOf(game.active)]), actor];
    },
  }),
  win: () => ({ run: (game, { actor }) => game.end({ kind: "won", winner: actor }) }),
  "lose-game": () => ({ run: (game, { actor }) => game.end({ kind: "won", winner: opponentOf(actor) }) }),
};
