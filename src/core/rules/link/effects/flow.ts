import { printPart } from "../../../abilities/compile.ts";
import type { Effect, Flow } from "../../../abilities/script/effect.ts";
import { hasPart, nodesOf } from "../../../abilities/script/walk.ts";
import { chooseOption, confirm } from "../../choices.ts";
import { canPay, pay } from "../../costs.ts";
import { together } from "../../events.ts";
import { labelOf, type Read } from "../../program.ts";
import { bind, type Frame, NONE, type Player } from "../../state.ts";
import { withX } from "../amounts.ts";
import { linkCosts } from "../costs.ts";
import { linkSize } from "../filter.ts";
import { linkHappening } from "../happenings.ts";
import { ANYTHING, IN_TURN, PLAYERS, unsupported } from "../scope.ts";
import { linger, linkLasting } from "../statements.ts";
import { linkThings } from "../things.ts";
import { linkComposite } from "./composite.ts";
import { linkEffect } from "./index.ts";
import type { Primitives } from "./link.ts";
import { inTurn, linkIf, linkLater, linkReflexive, offers, stepsOf } from "./sentences.ts";

const PRICES: readonly Effect["do"][] = ["pay", "pay-life", "spend", "discard", "sacrifice"];

const concernsThem = (effect: Effect): boolean =>
  hasPart(effect, "is", ["they", "that", "target", "any-target"]) || nodesOf(effect).some(({ attacking }) => attacking);

function acting(player: Player, frame: Frame, work: () => void): void {
  const { actor } = frame;
  frame.actor = player;
  work();
  frame.actor = actor;
}

export const FLOW: Primitives<Flow> = {
  sequence(scope, effect) {
    const steps = stepsOf(effect);
    const actions = steps.map((step) => linkEffect(scope, step));
    const needed = actions.flatMap(({ can }, at) =>
      at === 0 || steps.every((step) => PRICES.includes(step.do)) ? (can ?? []) : [],
    );
    return { run: inTurn(actions), can: actions[0].can && ((game, frame) => needed.every((can) => can(game, frame))) };
  },

  together(scope, { each }) {
    const before = scope.antecedents;
    const run = inTurn(each.map((effect) => linkEffect(scope, effect)));
    // "Them" would mean all that was made, and "it" any of it.
    const made = scope.broughtIn(before);
    scope.doubt([...made, ...made.map((one) => scope.mention({ ...one, plural: !one.plural }))]);
    return { run: (game, frame) => together(game, () => run(game, frame)) };
  },

  as(scope, { who, effect }) {
    const players = linkThings(scope, who, PLAYERS);
    const actor = scope.mention({
      ...players.antecedent,
      plural: false,
      role: undefined,
      read: (_, frame) => [frame.actor],
    });
    const actions = (players.antecedent.plural ? stepsOf(effect) : [effect]).map((step) => linkEffect(scope, step));
    scope.antecedents = scope.antecedents.filter((one) => one !== actor);
    const { run, can } = actions[0];
    if (!players.antecedent.plural) {
      return {
        run(game, frame) {
          if (offers(effect)) frame.did = false;
          for (const player of players.select(game, frame)) acting(player as Player, frame, () => run(game, frame));
        },
        can:
          can &&
          ((game, frame) =>
            players.all(game, frame).some((player) => can(game, { ...frame, actor: player as Player }))),
      };
    }
    // Each has their own "it" and "that many", so later sentences can use neither.
    scope.did = false;
    scope.amount = scope.dealt = undefined;
    return {
      run(game, frame) {
        const frames = players.select(game, frame).map((player) => ({ ...frame, actor: player as Player }));
        for (const action of actions) together(game, () => frames.map((own) => action.run(game, own)));
        const slots = Math.max(0, ...frames.map((own) => own.slots.length));
        frame.slots = Array.from({ length: slots }, (_, slot) => [
          ...new Set(frames.flatMap((own) => own.slots[slot] ?? NONE)),
        ]);
        frame.moved = frames.length > 0 ? frames.flatMap((own) => own.moved) : frame.moved;
      },
    };
  },

  may(scope, { effect }) {
    const { onceATurn } = scope;
    scope.onceATurn = undefined;
    scope.isOffered = effect.do === "pay";
    const { run, can } = linkEffect(scope, effect);
    scope.isOffered = false;
    scope.did = true;
    return {
      run(game, frame) {
        const does =
          (onceATurn?.can(game, frame) ?? true) &&
          (can?.(game, frame) ?? true) &&
          confirm(game, frame.actor, frame.source);
        if (does) onceATurn?.run(game, frame);
        if (does) run(game, frame);
        frame.did = does;
      },
    };
  },

  if: (scope, effect) => (effect.instead ? unsupported(`"instead" follows nothing`) : linkIf(scope, effect)),
  otherwise: () => unsupported(`"otherwise" follows nothing`),

  "when-done": linkReflexive,

  unless(scope, { effect, who, cost }) {
    const { run } = linkEffect(scope, effect);
    const payer = linkThings(scope, who, PLAYERS);
    const price = scope.aside(() => linkEffect(scope, cost));
    const can = price.can ?? unsupported(`"unless" offers something that is no cost`);
    if (payer.antecedent.plural || who.is === "some") unsupported(`"unless" offers a cost to several players`);
    scope.did = true;
    return {
      run(game, frame) {
        let paid = false;
        for (const player of payer.all(game, frame) as readonly Player[]) {
          acting(player, frame, () => {
            paid = can(game, frame) && confirm(game, player, frame.source, "payment");
            if (paid) price.run(game, frame);
          });
        }
        if (!paid) run(game, frame);
        frame.did = paid;
      },
    };
  },

  costs(scope, { cost }) {
    const charge = { cost: linkCosts(scope, cost), change: 0, to: "pay" } as const;
    if (charge.cost.hasX) unsupported("X in a cost that is paid later");
    return { run: (game, frame) => void pay(game, frame, charge), can: (game, frame) => canPay(game, frame, charge) };
  },

  either(scope, { options }) {
    const targets = scope.targets?.length;
    const actions = options.map((option) => ({
      ...scope.aside(() => linkEffect(scope, option)),
      label: labelOf(() => printPart("verb", option)),
    }));
    if (scope.targets?.length !== targets) unsupported("a choice between things with targets");
    const open: Read<typeof actions> = (game, frame) => actions.filter(({ can }) => can?.(game, frame) ?? true);
    return {
      run(game, frame) {
        const possible = open(game, frame);
        if (possible.length > 0)
          possible[
            chooseOption(
              game,
              frame.actor,
              "mode",
              frame.source,
              possible.map(({ label }) => label()),
            )
          ].run(game, frame);
      },
      can: actions.every(({ can }) => can) ? (game, frame) => open(game, frame).length > 0 : undefined,
    };
  },

  "for-each"(scope, { what, effect }) {
    const [before, things] = [scope.antecedents, linkThings(scope, what, ANYTHING)];
    // One opponent is played, so the others count only for what has nothing to do with them.
    if (!things.antecedent.plural) {
      const { run } = linkEffect(scope, effect);
      const times: Read<number> =
        what.is === "each" && !concernsThem(effect)
          ? linkSize(scope, what.what)
          : (game, frame) => things.all(game, frame).length;
      return {
        run(game, frame) {
          for (let left = times(game, frame); left > 0; left--) run(game, frame);
        },
      };
    }
    const [{ at, read }, targets] = [scope.slot(), scope.targets?.length];
    scope.mention({
      ...things.antecedent,
      said: IN_TURN,
      read,
      plural: false,
      role: undefined,
      pile: false,
      done: undefined,
    });
    const { run } = linkEffect(scope, effect);
    if (scope.targets?.length !== targets) unsupported("a target for each of several things");
    // Each round has its own "it" and "that many", so later sentences can use neither.
    const brought = scope.antecedents.filter((one) => !before.includes(one) && one !== scope.self);
    const gathered = brought.map((one) => scope.mention({ ...one, plural: true }));
    scope.doubt([...brought, ...gathered]);
    Object.assign(scope, { did: false, amount: undefined, dealt: undefined, excess: undefined });
    return {
      run(game, frame) {
        const members = things.all(game, frame);
        together(game, () => {
          for (const member of members) {
            const own = { ...frame };
            bind(own, at, [member]);
            run(game, own);
          }
        });
      },
    };
  },

  where(scope, { effect, x }) {
    const { linked, fix } = withX(scope, x, () => linkEffect(scope, effect));
    // Where X may depend on an earlier step of the same sentence, it is left to be worked out where it is used.
    const steps = effect.do === "sequence" || (effect.do === "as" && effect.who.is === "each");
    const refersBack =
      hasPart(x, "is", ["the", "rest", "that", "it", "they"]) ||
      hasPart(x, "of", ["that", "dealt"]) ||
      hasPart(x, "has", ["done"]);
    return steps && refersBack ? linked : { run: inTurn([{ run: fix }, linked]) };
  },

  later(scope, { effect, when, turn, every }) {
    if (turn && !scope.targets) unsupported("a delayed trigger in a static ability");
    const { antecedents } = scope;
    const watches = linkHappening(scope, when);
    if (when.on === "step") scope.antecedents = antecedents;
    const program = linkLater(scope, [effect]);
    if (when.on === "step" && program.modes[0].targets.length > 0)
      unsupported("a target that is chosen now and used later");
    const triggers = watches.map((watch) => ({ watch, program, onceATurn: false }));
    const delayed = {
      id: program.id,
      affects: () => NONE,
      changes: NONE,
      rules: NONE,
      triggers,
      volatile: false,
      until: turn && "turn",
    } as const;
    return { run: (game, frame) => linger(game, frame, delayed, every ? Number.POSITIVE_INFINITY : 1) };
  },

  lasting: (scope, { statement, until }) => linkLasting(scope, statement, until),

  composite: linkComposite,
};
