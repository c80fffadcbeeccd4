import { CARD_TYPES } from "../../abilities/glossary/types.ts";
import type { Filter, Place, Quality, Things } from "../../abilities/script/things.ts";
import { hasHead, hasPart } from "../../abilities/script/walk.ts";
import { pick } from "../choices.ts";
import type { Game } from "../game.ts";
import type { Read, Target, Test } from "../program.ts";
import { follow, isObject, NOBODY, NONE, opponentOf, type Player, type Ref, SLOTS } from "../state.ts";
import { ANY_CARD_TYPE, typeBit } from "../traits.ts";
import { linkAmount } from "./amounts.ts";
import { type LinkedFilter, linkFilter, listOf, nounsOf } from "./filter.ts";
import { resolvePronoun } from "./pronouns.ts";
import { linkPile, linkPlace, linkQuality } from "./qualities.ts";
import { ANYTHING, type Antecedent, IN_TURN, OBJECTS, PLAYERS, type Scope, unsupported, type Where } from "./scope.ts";
import {
  ANY_TARGET,
  asRead,
  chosen,
  enough,
  found,
  known,
  type LinkedThings,
  narrowed,
  targeted,
  type Verb,
} from "./selections.ts";

const orphan: Read<Ref[]> = (game, { source }) => [game.isIn(source + SLOTS, "graveyard") ? source + SLOTS : source];

const filtered = (scope: Scope, what: Filter, verb: Verb): LinkedFilter => linkFilter(scope, what, verb.cardsIn);
const aPlayer = (said: Things, read: Read<readonly Ref[]>): Antecedent => ({
  said,
  read,
  where: PLAYERS,
  plural: false,
  nouns: ["player"],
});

const GROUPS: Readonly<Record<string, Target["goTogether"]>> = {
  "one-graveyard": (game, first, second) => game.controller(first) === game.controller(second),
  rivals: (game, first, second) => game.controller(first) !== game.controller(second),
  "one-type": (game, first, second) => (game.traits(first).types & game.traits(second).types & ANY_CARD_TYPE) !== 0,
};

/** "Those creatures you don't control". */
function among(scope: Scope, said: Things, group: Antecedent, quality: Quality, verb: Verb): LinkedThings {
  const fits = scope.aside(() => linkQuality(scope, quality));
  const { where, nouns } = group;
  return found(scope, { said, where, nouns, plural: true }, verb, (game, frame) =>
    group.read(game, frame).filter((ref) => fits(game, frame, ref)),
  );
}

/** In "target artifact card and target land card from your graveyard", the place is said of both. */
function sharedPlace(each: readonly Things[]): Place | undefined {
  const filters = each.flatMap((one) => (one.is === "target" ? one.what : []));
  const areCards = filters.length === each.length && filters.every((filter) => hasHead(filter.any, "card"));
  return areCards ? filters.at(-1)?.after?.find((quality) => quality.has === "place")?.place : undefined;
}

function link(scope: Scope, things: Things, accepts: readonly Where[], verb: Verb): LinkedThings {
  switch (things.is) {
    case "self":
    case "it":
    case "them":
    case "that":
    case "those":
    case "the":
    case "they": {
      const antecedent = things.is === "self" ? scope.self : resolvePronoun(scope, things, accepts, verb.subject);
      if ("only" in things && things.only) return among(scope, things, antecedent, things.only, verb);
      const there = "from" in things && things.from && scope.aside(() => linkPlace(scope, things.from as Place));
      const only: Test | undefined = there
        ? (game, frame, ref) => there(game, frame, ref) && (verb.only?.(game, frame, ref) ?? true)
        : verb.only;
      return known(
        antecedent,
        { only },
        things.is === "self"
          ? (_, frame, ref) => ref === frame.source || ref === follow(frame, frame.source)
          : undefined,
        antecedent === scope.self && scope.orphaned && things.is === "self" && verb.only ? orphan : undefined,
      );
    }
    case "you":
      return known(
        aPlayer(things, (_, { you }) => [you]),
        verb,
        (_, { you }, ref) => ref === you,
      );
    case "defender":
      scope.volatile = true;
      return known(
        aPlayer(things, (game) => [opponentOf(game.active)]),
        verb,
      );
    case "controller":
    case "owner": {
      // A card calls its own controller "you".
      const subject =
        things.is === "controller" && scope.latest(({ role }) => role === "target") ? scope.self : undefined;
      const accepts = things.is === "owner" || things.of.is === "it" ? OBJECTS : ANYTHING;
      const { all } = linkThings(scope, things.of, accepts, { subject });
      const whose = (game: Game, ref: Ref): Player =>
        things.is === "owner" && isObject(ref) ? game.object(ref).owner : game.controller(ref);
      return known(
        aPlayer(things, (game, frame) => [
          ...new Set(all(game, frame).map((ref) => whose(game, asRead(game, frame, ref)))),
        ]),
        verb,
      );
    }
    case "attacked": {
      // The source of the damage is the attacker only if no other creature has come up.
      const subject =
        scope.latest(({ role }) => role === "event") && verb.subject === scope.self ? scope.self : undefined;
      const { all } = scope.aside(() => linkThings(scope, things.by, ["battlefield"], { subject }));
      const read: Read<Ref[]> = (game, frame) =>
        all(game, frame)
          .map((ref) => game.object(ref).attacking)
          .filter((ref) => ref !== NOBODY);
      scope.volatile = true;
      return known(
        { said: things, read, where: ANY_TARGET.where, plural: false, nouns: ["player", "Planeswalker"] },
        verb,
      );
    }
    case "attached": {
      const nouns = nounsOf(things.what.any[0].words);
      const read: Read<Ref[]> = (game, { source }) => [game.object(source).attachedTo].filter((ref) => ref !== NOBODY);
      const where = nouns[0] === "player" ? PLAYERS : (["battlefield"] as const);
      if (scope.card.isSpell || !things.by) unsupported("it is attached to nothing");
      return known(
        scope.latest(({ said }) => typeof said !== "string" && said.is === "attached") ?? {
          said: things,
          read,
          where,
          plural: false,
          nouns,
          role: "named",
        },
        verb,
      );
    }
    case "target": {
      const { group } = things;
      const filter = filtered(
        scope,
        things.what,
        group === "one-graveyard" ? { cardsIn: { zone: "graveyard" } } : verb,
      );
      const linked = targeted(scope, things, narrowed(scope, filter, things.other), verb);
      if (group && linked.target) linked.target.goTogether = GROUPS[group];
      return linked;
    }
    case "any-target":
      return targeted(scope, things, narrowed(scope, ANY_TARGET, things.other), verb);
    case "all":
    case "each":
    case "yours": {
      const filter = filtered(scope, things.what, verb);
      const has: Test =
        things.is === "yours"
          ? (game, frame, ref) => game.controller(ref) === frame.you && filter.has(game, frame, ref)
          : filter.has;
      const plural = things.is === "all" || filter.nouns.join() !== "opponent";
      return found(
        scope,
        { said: things, where: filter.where, plural, nouns: filter.nouns },
        verb,
        verb.pattern ? (filter.list ?? (() => NONE)) : listOf(filter),
        has,
      );
    }
    case "some":
      if (things.worth !== undefined && "any" in things.count && things.count.any)
        return enough(scope, things, things.worth, filtered(scope, things.what, verb), verb);
      return chosen(
        scope,
        things,
        things.count,
        narrowed(scope, filtered(scope, things.what, verb), things.other, false),
        verb,
        things.random,
      );
    case "some-of-them": {
      const group =
        scope.latest(({ pile, plural, where }) => (pile || plural) && where[0] !== "player") ??
        unsupported("nothing to choose among");
      const list: Read<Ref[]> = (game, frame) =>
        group.read(game, frame).filter((ref) => game.isLive(ref) || !group.pile);
      return chosen(
        scope,
        things,
        things.count,
        { ...group, list, has: (game, frame, ref) => list(game, frame).includes(ref) },
        verb,
      );
    }
    case "one-per-type": {
      const { read, where } = linkPile(scope);
      const onePerType: Read<Ref[]> = (game, frame) => {
        const taken: Ref[] = [];
        for (const type of CARD_TYPES) {
          const left = read(game, frame).filter(
            (ref) => game.traits(ref).types & typeBit(type) && !taken.includes(ref),
          );
          taken.push(...pick(game, frame.actor, "choose", frame.source, left, 0, 1));
        }
        return taken;
      };
      return found(scope, { said: things, where, plural: true, nouns: ["card"] }, verb, onePerType);
    }
    case "rest": {
      const { read, where } = linkPile(scope);
      // "Choose one of them. Put the rest…" leaves the chosen card where it is, but it is not among the rest.
      const kept = scope.latest(
        ({ done, said, where: now }) =>
          (done === "chosen" || done === "revealed") &&
          typeof said !== "string" &&
          said.is.startsWith("some") &&
          now[0] === where[0],
      );
      const rest: Read<Ref[]> = (game, frame) =>
        read(game, frame).filter((ref) => !kept?.read(game, frame).includes(ref));
      return found(scope, { said: things, where, plural: true, nouns: ["card"] }, verb, rest);
    }
    case "top": {
      const owners = linkThings(scope, things.of, PLAYERS).all;
      const count = linkAmount(scope, things.count ?? 1);
      scope.volatile = true;
      const top: Read<Ref[]> = (game, frame) =>
        owners(game, frame).flatMap((owner) =>
          game
            .zone("library", owner as Player)
            .toReversed()
            .slice(0, count(game, frame)),
        );
      const linked = found(
        scope,
        { said: things, where: ["library"], plural: things.count !== undefined, nouns: ["card"], pile: true },
        verb,
        top,
      );
      return { ...linked, varies: false, can: (game, frame) => top(game, frame).length >= count(game, frame) };
    }
    case "contents": {
      const cards = linkFilter(scope, { any: [{ words: [{ has: "head", head: "card" }] }] }, things.of);
      if (cards.where[0] === "battlefield") unsupported("the battlefield is not a pile of cards");
      return found(
        scope,
        { said: things, where: cards.where, plural: true, nouns: ["card"], pile: true },
        verb,
        listOf(cards),
      );
    }
    case "both":
    case "either": {
      const place = sharedPlace(things.each);
      const cardsIn = place && !hasPart(place, "is", ["target"]) ? place : verb.cardsIn;
      const parts = things.each.map((one) => linkThings(scope, one, accepts, { ...verb, cardsIn }));
      const union = (refs: (readonly Ref[])[]): Ref[] => [...new Set(refs.flat())];
      const where = [...new Set(parts.flatMap(({ antecedent }) => antecedent.where))];
      const read: Read<Ref[]> = (game, frame) => union(parts.map(({ antecedent }) => antecedent.read(game, frame)));
      return {
        all: (game, frame) => union(parts.map(({ all }) => all(game, frame))),
        select: (game, frame) => union(parts.map(({ select }) => select(game, frame))),
        has: (game, frame, ref) => parts.some(({ has }) => has(game, frame, ref)),
        can: (game, frame) => parts.every(({ can }) => can(game, frame)),
        antecedent: {
          said: things,
          read,
          where,
          plural: true,
          nouns: parts.flatMap(({ antecedent }) => antecedent.nouns),
        },
        varies: parts.some(({ varies }) => varies),
      };
    }
  }
}

/** `accepts` is where the verb can take things from. */
export function linkThings(scope: Scope, things: Things, accepts: readonly Where[], verb: Verb = {}): LinkedThings {
  const linked = link(scope, things, accepts, verb);
  const { antecedent } = linked;
  const isPronoun = scope.antecedents.includes(antecedent) || antecedent === scope.self;
  if (!isPronoun && !verb.pattern && !antecedent.where.every((where) => accepts.includes(where)))
    unsupported(`the verb cannot take something in the ${antecedent.where}`);
  // "A player" is nobody in particular until one is chosen.
  const vague = things.is === "some" && antecedent.where[0] === "player" && antecedent.nouns[0] === "player";
  if (things.is !== "you" && !vague) scope.mention(antecedent);
  return linked;
}

/** Links words that are worked out once for each member of a group, and in which a singular pronoun is that member. */
export function forEachOf<T>(scope: Scope, { antecedent }: LinkedThings, link: () => T): T {
  if (!antecedent.plural) return scope.aside(link);
  return scope.aside(() => {
    const member = scope.mention({
      ...antecedent,
      said: IN_TURN,
      role: undefined,
      pile: false,
      plural: false,
      read: (_, { each }) => [each],
    });
    const linked = link();
    scope.antecedents = scope.antecedents.filter((one) => one !== member);
    return linked;
  });
}
