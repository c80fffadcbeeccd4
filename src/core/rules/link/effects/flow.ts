import { parseAbility, printPart } from "../../../abilities/compile.ts";
import { COMPOSITES } from "../../../abilities/glossary/composites.ts";
import type { Effect, Flow } from "../../../abilities/script/effect.ts";
import { hasPart } from "../../../abilities/script/walk.ts";
import { chooseOption, confirm } from "../../choices.ts";
import { canPay, pay } from "../../costs.ts";
import { emit, eventOf, together } from "../../events.ts";
import { labelOf, type Read } from "../../program.ts";
import { type Frame, NONE, type Player } from "../../state.ts";
import { linkAmount, linkRead, withX } from "../amounts.ts";
import { linkCosts } from "../costs.ts";
import { linkHappening } from "../happenings.ts";
import { IN_PLAY, PLAYERS, unsupported } from "../scope.ts";
import { linger, linkLasting } from "../statements.ts";
import { linkThings } from "../things.ts";
import { linkEffect } from "./index.ts";
import type { Primitives } from "./link.ts";
import { inTurn, linkIf, linkLater, linkReflexive, linkSentences, offers, stepsOf } from "./sentences.ts";

const PRICES: readonly Effect["do"][] = ["pay", "pay-life", "spend", "discard", "sacrifice"];

const meanings = new Map<string, readonly Effect[]>();

/** A composite's meaning, read once. */
function sentencesOf(means: string): readonly Effect[] {
  const known = meanings.get(means);
  if (known) return known;
  const { ability } = parseAbility(means, "spell");
  if (ability?.kind !== "spell" || "modes" in ability.text) throw new Error(`"${means}" cannot be read.`);
  meanings.set(means, ability.text.sentences);
  return ability.text.sentences;
}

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
    const { run, can } = linkEffect(scope, effect);
    scope.did = true;
    return {
      run(game, frame) {
        const does = (can?.(game, frame) ?? true) && confirm(game, frame.actor, frame.source);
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

  composite(scope, { name, count, what, type = "" }) {
    const { means } = COMPOSITES.find((one) => one.name === name) ?? unsupported(`no composite is called ${name}`);
    const subjects = what && linkRead(scope, what, IN_PLAY);
    const [amount, fixed, inner] = [linkAmount(scope, count ?? 1), scope.register(), scope.apart()];
    inner.x = fixed.read;
    inner.targets = scope.targets;
    if (subjects)
      inner.mention({ said: "it", read: (_, { each }) => [each], where: IN_PLAY, plural: false, nouns: [] });
    const run = linkSentences(inner, sentencesOf(means.replaceAll("TYPE", type)));
    return {
      run(game, frame) {
        for (const each of subjects ? subjects(game, frame) : [frame.actor]) {
          const player = game.controller(each);
          const own = { ...frame, each, you: player, actor: player };
          fixed.set(own, amount(game, frame));
          // To scry 0 is not to scry (CR 701.22b).
          if (means.startsWith("Look") && fixed.read(game, own) === 0) continue;
          run(game, own);
          emit(game, eventOf("does", player, each, undefined, 1, name));
        }
      },
    };
  },
};
