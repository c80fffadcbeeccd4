import { printPart } from "../../../abilities/compile.ts";
import type { Text } from "../../../abilities/script/ability.ts";
import type { Count } from "../../../abilities/script/amount.ts";
import type { Condition } from "../../../abilities/script/condition.ts";
import type { Effect, Flow } from "../../../abilities/script/effect.ts";
import { hasPart, OWN, partsOf } from "../../../abilities/script/walk.ts";
import { parseManaCost } from "../../../cards/mana-cost.ts";
import { manaCost } from "../../costs.ts";
import { emit, eventOf } from "../../events.ts";
import { hashText } from "../../hash.ts";
import type { Mode } from "../../program.ts";
import { type Action, labelOf, type Program, type Read, type Target } from "../../program.ts";
import type { Frame } from "../../state.ts";
import { NOBODY } from "../../state.ts";
import { linkCondition } from "../conditions.ts";
import { withDealer } from "../pronouns.ts";
import { type Antecedent, type Scope, unsupported, type Where } from "../scope.ts";
import { linkEffect } from "./index.ts";

// A paragraph's sentences, which can bear on each other.

export const stepsOf = (effect: Effect): Effect[] =>
  effect.do === "sequence" ? [...stepsOf(effect.first), ...stepsOf(effect.second)] : [effect];
const asksIfDone = (condition: Condition): boolean =>
  condition.if === "did" || (condition.if === "not" && asksIfDone(condition.condition));
export const offers = (effect: Effect): boolean =>
  effect.do === "may" ||
  effect.do === "unless" ||
  (effect.do === "sequence"
    ? offers(effect.second)
    : (effect.do === "as" || effect.do === "where" || effect.do === "if") && offers(effect.effect));

export function inTurn(actions: readonly Action[]): Read<void> {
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
  /** How many targets there were before the sentence before. */
  let earlierTargets = 0;
  /** What "that many" meant before it. */
  let earlierAmount = scope.amount;
  let places = new Map<Antecedent, readonly Where[]>();
  /** What the sentence before brought in, and what the run of conditional sentences before did. */
  let [latest, conditional]: Antecedent[][] = [[], []];
  for (const [at, written] of sentences.entries()) {
    const sentence = withDealer(written, sentences[at - 1]);
    const [previous, next, { antecedents }] = [sentences[at - 1], sentences[at + 1], scope];
    const targets = scope.targets?.length ?? 0;
    if (sentence.do === "otherwise") scope.amount = earlierAmount;
    earlierAmount = scope.amount;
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
      actions.push(scope.hiding(latest, () => linkInstead(scope, sentence, replaced, earlierTargets)));
      joinBranches(scope, latest, scope.broughtIn(antecedents));
    } else if (sentence.do === "if" && next?.do === "otherwise") {
      if (previous?.do === "if" && !asksIfDone(previous.condition)) unsupported(`"otherwise" follows two conditions`);
      const held = scope.register();
      actions.push(linkIf(scope, sentence, held.set));
      lastCondition = held.read;
    } else if (isFollowUp(next) && !offers(sentence) && !(isFollowUp(sentence) && next.do === "if"))
      actions.push(linkAnswered(scope, sentence, next.do === "if"));
    else {
      // After "if you don't", a card is still where it was, and not what it would have become.
      const unmoved = isAlternative(sentence)
        ? latest.filter(({ pile, done }) => pile && done !== "revealed" && done !== "milled" && done)
        : [];
      actions.push(scope.hiding(isBranch ? conditional : unmoved, () => linkEffect(scope, sentence)));
    }
    earlierTargets = targets;
    latest = scope.broughtIn(antecedents);
    conditional = isBranch ? [...conditional, ...latest] : [];
  }
  return inTurn(actions);
}

/** Later words can mean what an "instead" brought in only if the sentence that it replaces brought in the like. */
function joinBranches(scope: Scope, replaced: readonly Antecedent[], instead: readonly Antecedent[]): void {
  const shape = ({ where, plural, pile, done, uncertain }: Antecedent): string =>
    [where, plural, pile, done, uncertain].join();
  if (replaced.length === 0 || replaced.map(shape).join() !== instead.map(shape).join()) {
    scope.doubt(instead.length > 0 ? [...replaced, ...instead] : []);
    return;
  }
  // The branch that was not done has bound nothing.
  const joined = (one: Antecedent, twin: Antecedent): Antecedent => ({
    ...one,
    read: (game, frame) => [...twin.read(game, frame), ...one.read(game, frame)],
  });
  scope.antecedents = scope.antecedents.flatMap((one) =>
    replaced.includes(one) ? [] : instead.includes(one) ? joined(one, replaced[instead.indexOf(one)]) : one,
  );
}

/** With a cost such as a kicker, only the branch that will be done has its targets chosen (CR 601.2c). */
function swapTargets(scope: Scope, { condition, effect }: If, holds: Read<boolean>, from: number, to: number): void {
  // "To its owner's hand" names no one thing.
  const pronouns = partsOf(effect, "is", ["it", "them", "they", "that", "those"], OWN);
  const refersBack =
    pronouns.length > partsOf(effect, "do", ["move"], OWN).filter(({ to }) => to.whose?.is === "owner").length;
  if (!isCost(condition) || !scope.card.isSpell || !scope.targets || refersBack)
    unsupported(`"instead" brings a target of its own`);
  for (let at = from; at < to; at++)
    scope.targets[at] = onlyIf((game, frame) => !holds(game, frame), scope.targets[at]);
  scope.doubt(scope.antecedents.filter(({ role }) => role === "target"));
}

function linkInstead(scope: Scope, sentence: If, replaced: Action, earlierTargets: number): Action {
  const [targets, { amount, dealt }] = [scope.targets?.length, scope];
  const [holds, run] = linkBranch(scope, sentence);
  if (scope.targets?.length !== targets) swapTargets(scope, sentence, holds, earlierTargets, targets ?? 0);
  // Each branch has its own "that many", so later sentences cannot use it.
  if (scope.amount !== amount) scope.amount = undefined;
  if (scope.dealt !== dealt) scope.amount = scope.dealt = scope.excess = undefined;
  return { run: (game, frame) => (holds(game, frame) ? run : replaced.run)(game, frame) };
}

export function linkReflexive(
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
  const isEndless = (effect: Effect): boolean => partsOf(effect, "do", ["lasting"], OWN).some(({ until }) => !until);
  if (isEndless(replacement) && !isEndless(old) && hasPart(old, "do", ["lasting"], OWN))
    unsupported(`"instead" may keep the duration of what it replaces`);
  if (size(old) !== size(replacement) && size(old) > 1) unsupported(`"instead" may replace only part of a sentence`);
}

type If = Extract<Flow, { do: "if" }>;

const isCost = (condition: Condition): boolean =>
  condition.if === "paid" && condition.what.is === "self" && !/^(cast|from )/.test(condition.mark);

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
  if (isCost(condition) && scope.card.isSpell && scope.targets)
    scope.targets.push(...scope.targets.splice(known ?? 0).map((target) => onlyIf(holds, target)));
  return [holds, run];
}

const onlyIf = (holds: Read<boolean>, target: Target): Target => ({
  ...target,
  least: (game, frame) => (holds(game, frame) ? target.least(game, frame) : 0),
  most: (game, frame) => (holds(game, frame) ? target.most(game, frame) : 0),
});

export function linkIf(scope: Scope, effect: If, record?: (frame: Frame, value: number) => void): Action {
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

/** Something that a permanent may do only once, or once each turn. */
export const usedUp = (key: string, per: "ever" | "turn"): Required<Action> => ({
  can(game, { source }) {
    const last = game.object(source).memory.used[key];
    return per === "ever" ? last === undefined : last !== game.turn;
  },
  run: (game, { source }) => game.remember(source, { used: { ...game.object(source).memory.used, [key]: game.turn } }),
});

function countsOf(count: Count, modes: number): { least: number; most: number } {
  const [least, most] =
    "exactly" in count ? [count.exactly, count.exactly] : [count.least ?? 0, count.any ? modes : (count.most ?? modes)];
  if (typeof least !== "number" || typeof most !== "number") unsupported("a number of modes that varies");
  return { least, most };
}

export function linkText(scope: Scope, text: Text, condition?: Read<boolean>): Program {
  const id = hashText(JSON.stringify(text));
  const { choose = { exactly: 1 }, instead, fresh } = "modes" in text ? text : {};
  const written: Extract<Text, { choose: Count }>["modes"] = "modes" in text ? text.modes : [text];
  const wider = instead && {
    holds: scope.aside(() => linkCondition(scope, instead.condition)),
    ...countsOf(instead.choose, written.length),
  };
  const resolution = scope.resolution || "modes" in text ? undefined : { name: `resolution ${id}`, isCounted: false };
  scope.resolution ??= resolution;
  const shared = { antecedents: scope.antecedents, targets: scope.targets ?? [], x: scope.x };
  const modes = written.map(({ sentences, cost }, at): Mode => {
    if (cost && !scope.card.isSpell) unsupported("a mode with a cost, on something that is no spell");
    const targets: Target[] = [...shared.targets];
    Object.assign(scope, { ...shared, targets });
    const run = linkSentences(scope, sentences);
    const counted: Read<void> = (game, frame) => {
      emit(game, eventOf("marked", frame.you, frame.source, NOBODY, 1, resolution?.name));
      run(game, frame);
    };
    return {
      targets,
      run: resolution?.isCounted ? counted : run,
      label: labelOf(() => printPart("text", { sentences })),
      cost: cost ? manaCost(parseManaCost(cost)) : undefined,
      fresh: fresh && usedUp(`${id} ${at}`, fresh),
    };
  });
  return { id, modes, ...countsOf(choose, modes.length), instead: wider, condition };
}

/** The program of a delayed or reflexive trigger, which has its own targets but keeps the words so far. */
export function linkLater(scope: Scope, sentences: readonly Effect[]): Program {
  const { targets, antecedents, flipped } = scope;
  const places = new Map([...antecedents, scope.self].map((one) => [one, one.where]));
  scope.targets = [];
  const program = linkText(scope, { sentences });
  // Nothing has moved yet.
  for (const [one, where] of places) one.where = where;
  Object.assign(scope, { targets, flipped });
  scope.doubt(scope.antecedents.filter((one) => !antecedents.includes(one) && one.role !== "named"));
  return program;
}
