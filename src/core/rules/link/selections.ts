import type { Amount, Count } from "../../abilities/script/amount.ts";
import type { Place, Things } from "../../abilities/script/things.ts";
import { pick } from "../choices.ts";
import type { Game } from "../game.ts";
import { kept } from "../lists.ts";
import type { Read, Target, Test } from "../program.ts";
import { bind, type Frame, follow, isAmong, isPlayer, NONE, opponentOf, type Ref, type Topic } from "../state.ts";
import { CREATURE, PLANESWALKER } from "../traits.ts";
import { linkAmount } from "./amounts.ts";
import { type LinkedFilter, listOf } from "./filter.ts";
import { linkOther } from "./pronouns.ts";
import { type Antecedent, type Scope, unsupported } from "./scope.ts";

// The ways that things are come by: known already, worked out, chosen or targeted.

export interface LinkedThings {
  /** What it stands for without choosing: for "a creature", all that could be chosen. They may have moved since. */
  readonly all: Read<readonly Ref[]>;
  /** Makes any choice, and gives the things as they are now. */
  readonly select: Read<Ref[]>;
  readonly has: Test;
  /** Whether there are enough to select. */
  readonly can: Read<boolean>;
  readonly antecedent: Antecedent;
  readonly target?: Target;
  /** How many there are depends on the game or on a choice. */
  readonly varies: boolean;
}

/** What the verb adds to the words. */
export interface Verb {
  readonly cardsIn?: Place;
  /** Only these can be chosen, or are affected. */
  readonly only?: Test;
  readonly topic?: Topic;
  readonly subject?: Antecedent;
  /** They are only ever tested, so they need not be in any one place. */
  readonly pattern?: boolean;
}

export function linkCount(
  scope: Scope,
  count: Count = { exactly: 1 },
): { least: Read<number>; most: Read<number>; plural: boolean } {
  if ("exactly" in count) {
    const exactly = linkAmount(scope, count.exactly);
    return { least: exactly, most: exactly, plural: count.exactly !== 1 };
  }
  const { least = 0, most, any } = count;
  return {
    least: () => least,
    most: most === undefined || any ? () => Number.POSITIVE_INFINITY : linkAmount(scope, most),
    plural: most !== 1,
  };
}

/** For reading: something put onto the battlefield is read there, and anything else as it last was. */
export function asRead(game: Game, frame: Frame, ref: Ref): Ref {
  const now = follow(frame, ref);
  return now !== ref && game.isIn(now, "battlefield") ? now : ref;
}

const following = (frame: Frame, refs: readonly Ref[]): Ref[] => refs.map((ref) => follow(frame, ref));
const followAll = (frame: Frame, refs: readonly Ref[]): readonly Ref[] =>
  frame.moved.length === 0 ? refs : following(frame, refs);
const isLive: Test = (game, _, ref) => game.isLive(ref);

/** Things that need no choice. */
export function known(
  antecedent: Antecedent,
  verb: Verb,
  has?: Test,
  all = antecedent.read,
  varies = antecedent.plural,
): LinkedThings {
  const { only } = verb;
  const isThere: Test = (game, frame, ref) => game.isLive(ref) && (only?.(game, frame, ref) ?? true);
  const select: Read<Ref[]> = (game, frame) => kept(followAll(frame, all(game, frame)), isThere, game, frame);
  return {
    all,
    select,
    has: has ?? ((game, frame, ref) => isAmong(frame, all(game, frame), ref)),
    can: (game, frame) => varies || select(game, frame).length > 0,
    antecedent,
    varies,
  };
}

/** Things that are worked out afresh, and then remembered for later pronouns. */
export function found(
  scope: Scope,
  about: Omit<Antecedent, "read">,
  verb: Verb,
  all: Read<readonly Ref[]>,
  has?: Test,
): LinkedThings {
  const { at } = scope.slot();
  const read: Read<readonly Ref[]> = (game, frame) =>
    frame.slots[at]?.length > 0 || about.where[0] !== "player" ? (frame.slots[at] ?? NONE) : all(game, frame);
  const linked = known({ ...about, read }, verb, has, all);
  return { ...linked, select: (game, frame) => bind(frame, at, linked.select(game, frame)) as Ref[] };
}

export function chosen(
  scope: Scope,
  things: Things,
  count: Count,
  filter: Pick<LinkedFilter, "list" | "has" | "where" | "nouns">,
  verb: Verb,
  random = false,
): LinkedThings {
  const { least, most, plural } = linkCount(scope, count);
  const { at, read } = scope.slot();
  const list = verb.pattern ? (filter.list ?? (() => [])) : listOf(filter as LinkedFilter);
  const { only } = verb;
  // A card that is about to be cast will be on the stack by the time that its costs are paid.
  const isOpen: Test = (game, frame, ref) => ref !== game.guise?.ref && (only?.(game, frame, ref) ?? true);
  const all: Read<Ref[]> = (game, frame) => kept(list(game, frame), isOpen, game, frame);
  const select: Read<Ref[]> = (game, frame) => {
    const refs = kept(followAll(frame, all(game, frame)), isLive, game, frame);
    const taken = random
      ? game.shuffled(refs).slice(0, most(game, frame))
      : pick(game, frame.actor, verb.topic ?? "choose", frame.source, refs, least(game, frame), most(game, frame));
    return bind(frame, at, taken) as Ref[];
  };
  // With one opponent, "an opponent" is known without being chosen.
  const isOpponent = filter.nouns.join() === "opponent";
  const antecedent = { said: things, read: isOpponent ? all : read, where: filter.where, plural, nouns: filter.nouns };
  return {
    all,
    select,
    has: filter.has,
    can: (game, frame) => all(game, frame).length >= least(game, frame),
    antecedent,
    varies: !("exactly" in count),
  };
}

/** Cards that are picked one at a time, until they have that mana value between them. */
export function enough(scope: Scope, things: Things, worth: Amount, filter: LinkedFilter, verb: Verb): LinkedThings {
  const [list, wanted, { at, read }] = [listOf(filter), linkAmount(scope, worth), scope.slot()];
  const worthOf = (game: Game, ref: Ref): number => game.traits(ref).manaValue;
  const all: Read<Ref[]> = (game, frame) =>
    list(game, frame).filter((ref) => ref !== game.guise?.ref && worthOf(game, ref) > 0);
  const select: Read<Ref[]> = (game, frame) => {
    const taken: Ref[] = [];
    for (let [left, short] = [all(game, frame), wanted(game, frame)]; short > 0 && left.length > 0; ) {
      const [ref] = pick(game, frame.actor, verb.topic ?? "choose", frame.source, left, 1, 1);
      taken.push(ref);
      [left, short] = [left.filter((other) => other !== ref), short - worthOf(game, ref)];
    }
    return bind(frame, at, taken) as Ref[];
  };
  return {
    all,
    select,
    has: filter.has,
    can: (game, frame) => all(game, frame).reduce((total, ref) => total + worthOf(game, ref), 0) >= wanted(game, frame),
    antecedent: { said: things, read, where: filter.where, plural: true, nouns: filter.nouns },
    varies: true,
  };
}

export const ANY_TARGET: Pick<LinkedFilter, "list" | "has" | "where" | "nouns"> = {
  list: (game) => [
    opponentOf(game.active),
    game.active,
    ...game.battlefield.filter((ref) => game.traits(ref).types & (CREATURE | PLANESWALKER)),
  ],
  has: (game, _, ref) => isPlayer(ref) || (game.traits(ref).types & (CREATURE | PLANESWALKER)) !== 0,
  where: ["battlefield", "player"],
  nouns: ["Creature", "Planeswalker", "player"],
};

export function narrowed(
  scope: Scope,
  filter: typeof ANY_TARGET,
  other: true | undefined,
  targeting = true,
): typeof ANY_TARGET {
  if (!other) return filter;
  const earlier = scope.latest(({ role, where }) => role === "target" && where.includes("player"));
  const differs: Test =
    earlier && filter.where.includes("player")
      ? (game, frame, ref) => !earlier.read(game, frame).includes(ref)
      : linkOther(scope, targeting, filter);
  const { list, has } = filter;
  return {
    ...filter,
    has: (game, frame, ref) => differs(game, frame, ref) && has(game, frame, ref),
    list: list && ((game, frame) => list(game, frame).filter((ref) => differs(game, frame, ref))),
  };
}

export function targeted(
  scope: Scope,
  things: Things & { count?: Count },
  filter: typeof ANY_TARGET,
  verb: Verb,
): LinkedThings {
  const { least, most, plural } = linkCount(scope, things.count);
  const { at, read } = scope.slot();
  const target: Target = { slot: at, least, most, candidates: listOf(filter as LinkedFilter), fits: filter.has };
  (scope.targets ?? unsupported("nothing can be targeted here")).push(target);
  const linked = known({ said: things, read, where: filter.where, plural, nouns: filter.nouns, role: "target" }, verb);
  return { ...linked, target, can: (game, frame) => linked.select(game, frame).length > 0 };
}
