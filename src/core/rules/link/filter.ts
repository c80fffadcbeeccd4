import { isNoun } from "../../abilities/grammar/filters.ts";
import type { Filter, Head, Place, Quality, Zone } from "../../abilities/script/things.ts";
import type { Game } from "../game.ts";
import { kept } from "../lists.ts";
import type { Read, Test } from "../program.ts";
import { type Frame, isAmong, isObject, NONE, opponentOf, type Player, type Ref } from "../state.ts";
import { linkPile, linkPlace, linkQuality } from "./qualities.ts";
import type { Antecedent } from "./scope.ts";
import { CARDS, OBJECTS, type Scope, unsupported, type Where } from "./scope.ts";
import { linkThings } from "./things.ts";

export interface LinkedFilter {
  /** Whether the words fit, wherever it is. */
  readonly describes: Test;
  /** Whether they fit and it is, or last was, where they imply. */
  readonly has: Test;
  /** Absent for cards that could be anywhere. */
  readonly list?: Read<Ref[]>;
  readonly where: readonly Where[];
  readonly nouns: readonly string[];
}

const isHead = (word: Quality, ...heads: Head[]): boolean => word.has === "head" && heads.includes(word.head);
const isSubtype = ({ has }: Quality): boolean => has === "subtype";
const isWorn = (word: Quality): boolean => word.has === "status" && /^(enchanted|equipped)$/.test(word.status);
const isCreature = (word: Quality): boolean => word.has === "type" && word.name === "Creature";
const needsCreature = (quality: Quality): boolean =>
  quality.has === "not"
    ? needsCreature(quality.quality)
    : quality.has === "keyword" ||
      ((quality.has === "stat" || quality.has === "greatest") && quality.stat !== "mana value");

/**
 * Writes each alternative out in full. The first one's adjectives are shared if no other has its own ("another artifact
 * or creature"), and so are the last one's nouns where an earlier one lacks them ("black or red creature", "instant or
 * sorcery card").
 */
export function spellOut({ any, and, after = [] }: Filter): Quality[][] {
  const lists = any.map(({ words }) => [...words]);
  const [first, last] = [lists[0], lists[lists.length - 1]];
  if (and && lists.some((words) => !words.some(isNoun)))
    unsupported(`"and" between adjectives could mean either or both`);
  if (
    after.some(({ has }) => has === "meets") &&
    (lists.length > 1 || !first.some((word) => isHead(word, "player", "opponent")))
  )
    unsupported(`"who" is said of something that may be no player`);
  const headed = first.some((word) => isHead(word, "card", "spell"));
  const leading =
    first.some(isNoun) && !headed && lists.slice(1).every((words) => isNoun(words[0]))
      ? first.slice(0, first.findIndex(isNoun)).filter((word) => !isWorn(word))
      : [];
  const others = first.filter(({ has }) => has === "other");
  // "Creature or token" is not "creature token or token".
  const heads = last.length > 1 ? last.filter((word) => isHead(word, "card", "spell", "token", "source")) : [];
  const types = last.some(isSubtype) ? last.filter((word) => word.has === "type" || isHead(word, "permanent")) : [];
  if (lists.some((words, at) => !words.some(isNoun) && lists.slice(at + 1, -1).some((next) => next.some(isNoun))))
    unsupported("an adjective that could go with one noun or with several");
  if (
    !headed &&
    first.some(isSubtype) &&
    first.some(({ has }) => has === "type") &&
    last[0].has === "type" &&
    last !== first
  )
    unsupported("a subtype that could go with one type or with several");
  // In "black or artifact creature", the word that stands in an adjective's place is not shared.
  const lastNouns = last.filter((word, at) => isNoun(word) && (at > 0 || last.length === 1));
  return lists.map((words) => {
    const shared = words === first ? [] : leading.length > 0 ? leading : others;
    const nouns = !words.some(isNoun)
      ? lastNouns
      : words.some((word) => isHead(word, "card", "spell", "token", "source", "player", "opponent", "ability"))
        ? []
        : heads;
    const kind = words.every(isSubtype) ? types : [];
    // In "artifact or creature with flying", only the creature needs it.
    const own = !last.some(isCreature) || [...words, ...nouns, ...kind].some(isCreature);
    const isPlayer = words.some((word) => isHead(word, "player", "opponent"));
    return [
      ...shared,
      ...words,
      ...nouns,
      ...kind,
      ...after.filter((quality) => (own || !needsCreature(quality)) && (!isPlayer || lists.length === 1)),
    ];
  });
}

const both =
  (first: Test, second: Test): Test =>
  (game, frame, ref) =>
    first(game, frame, ref) && second(game, frame, ref);
const either =
  (first: Test, second: Test): Test =>
  (game, frame, ref) =>
    first(game, frame, ref) || second(game, frame, ref);
const all = (tests: readonly Test[]): Test => (tests.length === 0 ? () => true : tests.reduce(both));
const any = (tests: readonly Test[]): Test => tests.reduce(either);

/** Where an alternative's members are found. */
interface Origin {
  readonly where: readonly Where[];
  readonly list?: Read<readonly Ref[]>;
  readonly holds: Test;
}

function inZone(zone: Zone, holds: Test = () => true): Read<readonly Ref[]> {
  if (zone === "battlefield") return (game) => game.battlefield;
  if (zone === "stack") return (game) => game.stack.map(({ ref }) => ref);
  // A pile's cards have one owner, so its first says whether it is the pile meant.
  const pileOf = (game: Game, frame: Frame, owner: Player): readonly Ref[] => {
    const cards = game.zone(zone, owner);
    return cards.length > 0 && holds(game, frame, cards[0]) ? cards : NONE;
  };
  return (game, frame) => {
    const first = pileOf(game, frame, game.active);
    const second = pileOf(game, frame, opponentOf(game.active));
    return second.length === 0 ? first : first.length === 0 ? second : [...first, ...second];
  };
}

function listed(where: readonly Where[], list: Read<readonly Ref[]>): Origin {
  return {
    where,
    list,
    holds: (game, frame, ref) => isAmong(frame, list(game, frame), ref),
  };
}

export const isOrigin = ({ has }: Quality): boolean => ["place", "among-them", "done", "exiled-with"].includes(has);

function originOf(scope: Scope, quality: Quality): Origin | undefined {
  switch (quality.has) {
    case "place": {
      const [{ zone }, holds] = [quality.place, linkPlace(scope, quality.place)];
      return { where: [zone], list: inZone(zone, holds), holds };
    }
    case "among-them": {
      const { read, where } = linkPile(scope);
      return listed(where, read);
    }
    case "exiled-with":
      if (quality.by && linkThings(scope, quality.by, OBJECTS).antecedent !== scope.self)
        unsupported("cards exiled with something else");
      scope.needs("exiled");
      return listed(["exile"], (game, { source }) =>
        game.object(source).memory.exiled.filter((ref) => game.isLive(ref)),
      );
    case "done": {
      const fits = (one: Antecedent): boolean =>
        quality.done === "taken" ? one.done === "returned" && one.where.join() === "hand" : one.done === quality.done;
      const done = scope.latest(fits) ?? unsupported(`nothing was ${quality.done}`);
      return listed(done.where, done.read);
    }
    default:
      return undefined;
  }
}

function impliedOrigin(words: readonly Quality[]): Origin {
  const says = (...heads: Head[]): boolean => words.some((word) => isHead(word, ...heads));
  if (says("player", "opponent"))
    return { where: ["player"], list: (game) => [game.active, opponentOf(game.active)], holds: () => true };
  if (!says("spell") && words.some(({ has }) => has === "not-from-hand"))
    unsupported("where something that is no spell came from");
  if (says("card", "source")) return { where: says("card") ? CARDS : OBJECTS, holds: () => true };
  const zone = says("spell", "ability") ? "stack" : "battlefield";
  return {
    where: [zone],
    list: inZone(zone),
    holds: (game, _, ref) =>
      isObject(ref) ? game.object(ref).zone === zone || game.guise?.ref === ref : zone === "stack" && ref < 0,
  };
}

/** `cardsIn` is where the verb looks for cards, if the words do not say. */
export function linkFilter(scope: Scope, filter: Filter, cardsIn?: Place): LinkedFilter {
  return scope.aside(() => {
    // A shared word is linked once, so that "target player controls" is one target.
    const tests = new Map<Quality, Test>();
    const origins = new Map<Quality, Origin | undefined>();
    const fallback: Quality[] = cardsIn ? [{ has: "place", place: cardsIn }] : [];
    const alternatives = spellOut(filter).map((words) => {
      for (const word of [...words, ...fallback]) if (!origins.has(word)) origins.set(word, originOf(scope, word));
      for (const word of words) if (!origins.get(word) && !tests.has(word)) tests.set(word, linkQuality(scope, word));
      const stated = words.flatMap((word) => origins.get(word) ?? []);
      const implied = impliedOrigin(words);
      const found =
        stated.length > 0
          ? stated
          : cardsIn && implied.where[0] !== "player"
            ? [origins.get(fallback[0]) as Origin]
            : [implied];
      const describes = all(words.flatMap((word) => tests.get(word) ?? []));
      // "A spell from your graveyard" is on the stack.
      const origin = implied.where[0] === "stack" && !cardsIn ? implied : found[0];
      return {
        origin,
        describes,
        has: all([...new Set([origin, ...found])].map(({ holds }) => holds).concat(describes)),
        /** Everything that its origin lists is where it should be. */
        placed: found.length === 1 && found[0] === origin,
        words,
      };
    });
    const has = any(alternatives.map((one) => one.has));
    const lists = [...new Map(alternatives.map(({ origin }) => [origin.where.join(), origin.list])).values()];
    const where = [...new Set(alternatives.flatMap(({ origin }) => origin.where))];
    if (where.some((one) => one !== "battlefield")) scope.volatile = true;
    const describes = any(alternatives.map((one) => one.describes));
    const fits = alternatives.every(({ placed, origin }) => placed && origin === alternatives[0].origin)
      ? describes
      : has;
    const [only] = lists;
    const candidates: Read<readonly Ref[]> =
      lists.length === 1 && only ? only : (game, frame) => lists.flatMap((list) => list?.(game, frame) ?? NONE);
    return {
      describes,
      has,
      list: lists.includes(undefined) ? undefined : (game, frame) => kept(candidates(game, frame), fits, game, frame),
      where,
      nouns: nounsOf(alternatives.flatMap(({ words }) => words)),
    };
  });
}

export function nounsOf(words: readonly Quality[]): string[] {
  return words.flatMap((word) =>
    word.has === "head" ? word.head : word.has === "type" || word.has === "subtype" ? word.name : [],
  );
}

export function listOf({ list }: LinkedFilter): Read<Ref[]> {
  return list ?? unsupported("it does not say where the cards are");
}

/** How many things fit. Only one opponent is played, but words that ask nothing of the others count them too. */
export function linkSize(scope: Scope, filter: Filter, cardsIn?: Place): Read<number> {
  const list = listOf(linkFilter(scope, filter, cardsIn));
  const [word, ...rest] = [...filter.any.flatMap(({ words }) => words), ...(filter.after ?? [])];
  const arePlayers = rest.length === 0 && isHead(word, "player", "opponent");
  return arePlayers
    ? (game, frame) => list(game, frame).length + game.table.players - 2
    : (game, frame) => list(game, frame).length;
}
