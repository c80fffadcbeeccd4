import { parseAbility, printPart } from "../../../abilities/compile.ts";
import { COMPOSITES } from "../../../abilities/glossary/composites.ts";
import type { Text } from "../../../abilities/script/ability.ts";
import type { Condition } from "../../../abilities/script/condition.ts";
import type { Effect, Flow } from "../../../abilities/script/effect.ts";
import { chooseOption, confirm } from "../../choices.ts";
import { canPay, pay } from "../../costs.ts";
import { emit, eventOf, together } from "../../events.ts";
import { hashText } from "../../hash.ts";
import { type Action, labelOf, type Program, type Read, type Target } from "../../program.ts";
import { type Frame, NONE, type Player } from "../../state.ts";
import { linkAmount, linkRead, withX } from "../amounts.ts";
import { linkCondition } from "../conditions.ts";
import { linkCosts } from "../costs.ts";
import { linkHappening } from "../happenings.ts";
import { withDealer } from "../pronouns.ts";
import { type Antecedent, IN_PLAY, PLAYERS, type Scope, unsupported, type Where } from "../scope.ts";
import { linger, linkLasting } from "../statements.ts";
import { linkThings } from "../things.ts";
import { linkEffect } from "./index.ts";
import type { Primitives } from "./link.ts";

const PRICES: readonly Effect["do"][] = ["pay", "pay-life", "spend", "discard", "sacrifice"];

export const stepsOf = (effect: Effect): Effect[] =>
  effect.do === "sequence" ? [...stepsOf(effect.first), ...stepsOf(effect.second)] : [effect];
const asksIfDone = (condition: Condition): boolean =>
  condition.if === "did" || (condition.if === "not" && asksIfDone(condition.condition));
const offers = (effect: Effect): boolean =>
  effect.do === "may" ||
  effect.do === "unless" ||
  (effect.do === "sequence"
    ? offers(effect.second)
    : (effect.do === "as" || effect.do === "where" || effect.do === "if") && offers(effect.effect));

function inTurn(actions: readonly Action[]): Read<void> {
  return actions.length === 1
    ? actions[0].run
    : (game, frame) => {
        for (const { run } of actions) run(game, frame);
      };
}

const isFollowUp = (sentence: Effect | undefined): boolean =>
  sentence?.do === "when-done" ? !sentence.condition : sentence?.do === "if" && asksIfDone(sentence.condition);
const isAlternative = (sentence: Effect): boolean =>
  sentence.do === "otherwise" ||
  (sentence.do === "if" && asksIfDone(sentence.condition) && sentence.condition.if === "not");

/** Links something that is not optional, so that a later "if you do" learns whether all of it could be done. */
function linkAnswered(scope: Scope, effect: Effect, mustFail: boolean): Action {
  if (effect.do === "if") {
    const [holds, run] = linkBranch(scope, effect, (inner) => linkAnswered(scope, inner, false));
    return {
      run: (game, frame) => (holds(game, frame) ? run(game, frame) : void Object.assign(frame, { did: false })),
    };
  }
  const actions = stepsOf(effect).map((step) => linkEffect(scope, step));
  if (mustFail && !actions.some(({ can }) => can)) unsupported(`"if you do" follows something that cannot fail`);
  scope.did = true;
  return {
    run(game, frame) {
      let did = true;
      for (const { can, run } of actions) {
        did &&= can?.(game, frame) ?? true;
        run(game, frame);
      }
      frame.did = did;
    },
  };
}

/** "Instead", "otherwise" and "if you do" each bear on the sentence before. */
export function linkSentences(scope: Scope, sentences: readonly Effect[]): Read<void> {
  const actions: Action[] = [];
  let lastCondition: Read<number> | undefined;
  let places = new Map<Antecedent, readonly Where[]>();
  /** What the sentence before brought in, and what the run of conditional sentences before did. */
  let [latest, conditional]: Antecedent[][] = [[], []];
  for (const [at, written] of sentences.entries()) {
    const sentence = withDealer(written, sentences[at - 1]);
    const [previous, next, { antecedents }] = [sentences[at - 1], sentences[at + 1], scope];
    // A branch finds things where they were before the other branch moved them.
    if (sentence.do === "otherwise" || (sentence.do === "if" && sentence.instead))
      for (const one of scope.antecedents) one.where = places.get(one) ?? one.origin ?? one.where;
    places = new Map([...scope.antecedents, scope.self].map((antecedent) => [antecedent, antecedent.where]));
    if (sentence.do === "when-done" && next && !isAlternative(next)) {
      // The rest of the paragraph is the reflexive trigger's too (CR 603.12).
      actions.push(linkReflexive(scope, sentence, sentences.slice(at + 1)));
      break;
    }
    const isBranch = sentence.do === "if" && !asksIfDone(sentence.condition);
    if (sentence.do === "otherwise") {
      const held = lastCondition ?? unsupported(`"otherwise" follows no condition`);
      const { run } = scope.hiding(latest, () => linkEffect(scope, sentence.effect));
      actions.push({ run: (game, frame) => (held(game, frame) ? undefined : run(game, frame)) });
    } else if (sentence.do === "if" && sentence.instead) {
      const replaced = actions.pop() ?? unsupported(`"instead" follows nothing`);
      checkReplaces(previous, sentence.effect);
      actions.push(scope.hiding(latest, () => linkInstead(scope, sentence, replaced)));
    } else if (sentence.do === "if" && next?.do === "otherwise") {
      if (previous?.do === "if" && !asksIfDone(previous.condition)) unsupported(`"otherwise" follows two conditions`);
      const held = scope.register();
      actions.push(linkIf(scope, sentence, held.set));
      lastCondition = held.read;
    } else if (isFollowUp(next) && !offers(sentence) && !(isFollowUp(sentence) && next.do === "if"))
      actions.push(linkAnswered(scope, sentence, next.do === "if"));
    else actions.push(scope.hiding(isBranch ? conditional : [], () => linkEffect(scope, sentence)));
    latest = scope.broughtIn(antecedents);
    conditional = isBranch ? [...conditional, ...latest] : [];
  }
  return inTurn(actions);
}

function linkInstead(scope: Scope, sentence: If, replaced: Action): Action {
  const [targets, { antecedents, amount, dealt }] = [scope.targets?.length, scope];
  const [holds, run] = linkBranch(scope, sentence);
  if (scope.targets?.length !== targets) unsupported(`"instead" brings a target of its own`);
  // Each branch has its own "it" and "that many", so later sentences can use neither.
  scope.doubt(scope.broughtIn(antecedents));
  if (scope.amount !== amount) scope.amount = undefined;
  if (scope.dealt !== dealt) scope.amount = scope.dealt = undefined;
  return { run: (game, frame) => (holds(game, frame) ? run : replaced.run)(game, frame) };
}

function linkReflexive(
  scope: Scope,
  { effect, condition }: Extract<Flow, { do: "when-done" }>,
  rest: readonly Effect[] = [],
): Action {
  const holds = linkCondition(scope, condition ?? { if: "did" });
  const program = linkLater(scope, [effect, ...rest]);
  return {
    run(game, frame) {
      if (holds(game, frame)) game.pending = [...game.pending, { program, frame: { ...frame } }];
    },
  };
}

/** An "instead" that repeats only part of the sentence before would wrongly cancel the rest of it. */
function checkReplaces(old: Effect, replacement: Effect): void {
  const size = (effect: Effect): number =>
    "effect" in effect ? size(effect.effect) : effect.do === "sequence" ? size(effect.first) + size(effect.second) : 1;
  if (size(old) !== size(replacement) && size(old) > 1) unsupported(`"instead" may replace only part of a sentence`);
}

type If = Extract<Flow, { do: "if" }>;

/** In the order written, which is the order that pronouns depend on. */
function linkBranch(
  scope: Scope,
  { condition, effect, trailing }: If,
  link = (inner: Effect): Action => linkEffect(scope, inner),
): [Read<boolean>, Read<void>] {
  const early = trailing ? undefined : linkCondition(scope, condition);
  const known = scope.targets?.length;
  const { run } = link(effect);
  const holds = early ?? scope.aside(() => linkCondition(scope, condition));
  // CR 601.2c: a target that is there for a kicker is chosen only when the spell is kicked.
  const isCost = condition.if === "paid" && condition.what.is === "self" && !/^(cast|from )/.test(condition.mark);
  if (isCost && scope.card.isSpell && scope.targets)
    scope.targets.push(...scope.targets.splice(known ?? 0).map((target) => onlyIf(holds, target)));
  return [holds, run];
}

const onlyIf = (holds: Read<boolean>, target: Target): Target => ({
  ...target,
  least: (game, frame) => (holds(game, frame) ? target.least(game, frame) : 0),
  most: (game, frame) => (holds(game, frame) ? target.most(game, frame) : 0),
});

function linkIf(scope: Scope, effect: If, record?: (frame: Frame, value: number) => void): Action {
  const [holds, run] = linkBranch(scope, effect);
  const resets = offers(effect);
  return {
    run(game, frame) {
      const held = holds(game, frame);
      record?.(frame, +held);
      if (held) run(game, frame);
      else if (resets) frame.did = false;
    },
  };
}

export function linkText(scope: Scope, text: Text, condition?: Read<boolean>): Program {
  const modal = "modes" in text;
  const shared = { antecedents: scope.antecedents, targets: scope.targets ?? [], x: scope.x };
  const modes = (modal ? text.modes : [text]).map(({ sentences }) => {
    const targets: Target[] = [...shared.targets];
    Object.assign(scope, { ...shared, targets });
    return { targets, run: linkSentences(scope, sentences), label: labelOf(() => printPart("text", { sentences })) };
  });
  const count = modal ? text.choose : { exactly: 1 };
  const [least, most] =
    "exactly" in count
      ? [count.exactly, count.exactly]
      : [count.least ?? 0, count.any ? modes.length : (count.most ?? modes.length)];
  if (typeof least !== "number" || typeof most !== "number") unsupported("a number of modes that varies");
  return { id: hashText(JSON.stringify(text)), modes, least, most, condition };
}

/** The program of a delayed or reflexive trigger, which has its own targets but keeps the words so far. */
function linkLater(scope: Scope, sentences: readonly Effect[]): Program {
  const { targets, antecedents } = scope;
  const places = new Map([...antecedents, scope.self].map((one) => [one, one.where]));
  scope.targets = [];
  const program = linkText(scope, { sentences });
  // Nothing has moved yet.
  for (const [one, where] of places) one.where = where;
  scope.targets = targets;
  scope.doubt(scope.antecedents.filter((one) => !antecedents.includes(one) && one.role !== "named"));
  return program;
}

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
    const refersBack = /"(done|rest|that|dealt|it|they)"/.test(JSON.stringify(x));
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
