import type { CardEffect, Destination } from "../../../abilities/script/effect.ts";
import type { Done, Place, Things } from "../../../abilities/script/things.ts";
import { hasPart } from "../../../abilities/script/walk.ts";
import { arrange, chooseOption, pick } from "../../choices.ts";
import { draw, giveUp } from "../../deeds.ts";
import { emit, eventOf, together } from "../../events.ts";
import type { Game } from "../../game.ts";
import type { Action, Read } from "../../program.ts";
import * as S from "../../state.ts";
import { type Arrival, BOTTOM, move, RETURNS_TO, shuffle } from "../../zones.ts";
import { linkAmount } from "../amounts.ts";
import { faceDown } from "../face-down.ts";
import { linkFilter, listOf } from "../filter.ts";
import { ANYTHING, CARDS, IN_PLAY, OBJECTS, PLAYERS, type Scope, unsupported } from "../scope.ts";
import { type LinkedThings, linkCount } from "../selections.ts";
import { linkThings } from "../things.ts";
import { type Primitives, recorder } from "./link.ts";

const TOP_OR_BOTTOM = ["Top", "Bottom"];

/** The hand or library of whoever is acting. */
function actors<T>(scope: Scope, zone: Place["zone"], link: (place: Place) => T): T {
  const actor = scope.mention({
    said: "the player acting",
    read: (_, frame) => [frame.actor],
    where: PLAYERS,
    plural: false,
    nouns: ["player"],
  });
  const { readings } = scope.card;
  const noted = readings.length;
  const linked = link({ zone, whose: { is: "they" } });
  scope.antecedents = scope.antecedents.filter((one) => one !== actor);
  readings.splice(noted, 1);
  return linked;
}

function linkArrival(
  scope: Scope,
  { tapped, attacking, transformed, faceDown, control, counters, attachedTo }: Destination,
): Read<Arrival> {
  const [count, counter] = [counters && scope.aside(() => linkAmount(scope, counters.count)), counters?.counter];
  const bearers = attachedTo && scope.aside(() => linkThings(scope, attachedTo, IN_PLAY)).select;
  const flags = (tapped ? S.TAPPED : 0) | (faceDown ? S.FACE_DOWN : 0);
  const face: Arrival["face"] =
    transformed && (({ card }) => (card.layout === "transform" ? card.faces[1] : undefined));
  return (game, frame) => ({
    // CR 110.2a: whoever puts it there controls it, unless the effect says otherwise.
    controller: control === "owner" ? undefined : control === "yours" ? frame.you : frame.actor,
    flags,
    face,
    attacking,
    attachedTo: bearers && (bearers(game, frame)[0] ?? S.NOBODY),
    counters: count && counter ? { [counter]: count(game, frame) } : undefined,
  });
}

function intoLibrary(
  game: Game,
  frame: S.Frame,
  refs: S.Ref[],
  { position, depth = 1, order }: Destination,
): [S.Ref[], S.Ref[]] {
  const owners = new Set(refs.map((ref) => game.object(ref).owner));
  const mixed = position === "shuffled" || order === "random";
  // CR 401.4: unless the effect gives someone the order, it is the owner's to choose.
  const arranger = !order && owners.size === 1 && !game.isIn(refs[0], "library") ? [...owners][0] : frame.actor;
  const topic = position === "bottom" ? "bottom-order" : "order";
  const ordered = mixed
    ? game.shuffled(refs)
    : refs.length > 1
      ? arrange(game, arranger, frame.source, refs, topic)
      : refs;
  const low =
    position === "bottom" ||
    (position === "either" &&
      refs.length > 0 &&
      chooseOption(game, frame.actor, "choose", refs[0], TOP_OR_BOTTOM) === 1);
  const arrived = move(game, ordered, "library", { depth: low ? BOTTOM : depth - 1 });
  // Only whoever chose the order knows it (CR 401.4).
  const forgets = mixed ? S.SEEN * 3 : S.SEEN << S.opponentOf(arranger);
  if (refs.length > 1) for (const ref of arrived) if (game.isIn(ref, "library")) game.flag(ref, forgets, false);
  if (position === "shuffled") for (const owner of owners.size > 0 ? owners : [frame.actor]) shuffle(game, owner);
  return [ordered, arrived];
}

function linkMove(scope: Scope, things: LinkedThings, to: Destination, done?: Done): Action {
  // A card goes to its owner's zone whoever is named, so `whose` is only checked for being no choice.
  if (to.whose?.is === "target" || to.whose?.is === "some") unsupported("cards go to their owners' zones");
  const destination = { ...to };
  const { zone } = destination;
  const arrival = linkArrival(scope, destination);
  const record = recorder(
    scope,
    things,
    done ?? (zone === "exile" ? "exiled" : zone === "library" ? undefined : "returned"),
    zone,
  );
  return {
    can: things.can,
    run(game, frame) {
      const selected = things.select(game, frame);
      const [refs, arrived] =
        zone === "library"
          ? intoLibrary(game, frame, selected, destination)
          : [selected, move(game, selected, zone, arrival(game, frame))];
      record(frame, refs, arrived);
      if (zone === "exile" && game.isLive(frame.source))
        game.remember(frame.source, { exiled: [...game.object(frame.source).memory.exiled, ...arrived] });
    },
  };
}

function show(game: Game, refs: readonly S.Ref[], bits: number): void {
  for (const ref of refs) if (S.isObject(ref)) game.flag(ref, bits, true);
}

function linkShowing(scope: Scope, what: Things, toAll: boolean): Action {
  const things = linkThings(scope, what, OBJECTS);
  const record = recorder(scope, things, toAll ? "revealed" : undefined);
  return {
    can: things.can,
    run(game, frame) {
      const refs = things.select(game, frame);
      show(game, refs, toAll ? S.SEEN * 3 : S.SEEN << frame.actor);
      record(frame, refs);
    },
  };
}

function linkDiscard(scope: Scope, what: Things, cycles: boolean): Action {
  const only = (game: Game, frame: S.Frame, ref: S.Ref): boolean =>
    game.isIn(ref, "hand") && game.object(ref).owner === frame.actor && (what.is === "self" || ref !== frame.source);
  const fromHand = what.is === "some" || what.is === "all";
  const things = fromHand
    ? actors(scope, "hand", (cardsIn) => linkThings(scope, what, ["hand"], { cardsIn, only, topic: "discard" }))
    : linkThings(scope, what, CARDS, { only });
  const record = recorder(scope, things, "discarded", "graveyard");
  return {
    can: things.can,
    run(game, frame) {
      const refs = things.select(game, frame);
      together(game, () => {
        const arrived = giveUp(game, refs, "discards");
        record(frame, refs, arrived);
        if (cycles) emit(game, eventOf("cycles", frame.actor, refs[0], arrived[0]));
      });
    },
  };
}

export const CARD_EFFECTS: Primitives<CardEffect> = {
  move(scope, { what, to }) {
    const topic = to.zone === "hand" || to.zone === "battlefield" ? "choose" : "put-away";
    return linkMove(scope, linkThings(scope, what, OBJECTS, { only: (_game, _, ref) => S.isObject(ref), topic }), to);
  },

  "exile-until"(scope, { what }) {
    const things = linkThings(scope, what, RETURNS_TO);
    const { run } = linkMove(scope, things, { zone: "exile" });
    return {
      run(game, frame) {
        // CR 610.3b: if the source has already left, nothing moves.
        if (!game.isIn(frame.source, "battlefield")) return;
        const { exiled } = game.object(frame.source).memory;
        run(game, frame);
        const { memory } = game.object(frame.source);
        game.remember(frame.source, { held: [...memory.held, ...memory.exiled.slice(exiled.length)] });
      },
    };
  },

  manifest(scope, { what, cloaked }) {
    const things = linkThings(scope, what, CARDS);
    const [face, record] = [faceDown(scope.card, cloaked === true), recorder(scope, things, undefined, "battlefield")];
    return {
      run(game, frame) {
        const refs = things.select(game, frame);
        together(game, () => {
          const arrived = move(game, refs, "battlefield", { controller: frame.actor, face: () => face, hidden: true });
          for (const ref of arrived) game.remember(ref, { marks: { [S.FACE_DOWN_MARK]: 1, manifested: 1 } });
          record(frame, refs, arrived);
        });
      },
    };
  },

  draw(scope, { count, per }) {
    const cards = scope.aside(() => linkAmount(scope, count, per));
    if (typeof per === "object" && per.of === "count" && !hasPart(per, "is", ["target"])) {
      // "Those creatures" are the ones that were counted, if no others have been named.
      const { list, where, nouns } = linkFilter(scope, per.what);
      if (list && where.join() === "battlefield")
        scope.antecedents = [
          { said: "those that were counted", read: list, where, nouns, plural: true, unspoken: true },
          ...scope.antecedents,
        ];
    }
    return { run: (game, frame) => void draw(game, frame.actor, cards(game, frame)) };
  },

  mill(scope, { count, per }) {
    const amount = per === undefined ? count : ({ of: "product", first: count, second: per } as const);
    const top = actors(scope, "library", ({ whose }) =>
      linkThings(scope, { is: "top", ...(amount !== 1 && { count: amount }), of: whose as Things }, CARDS),
    );
    return linkMove(scope, top, { zone: "graveyard" }, "milled");
  },

  discard: (scope, { what }) => linkDiscard(scope, what, false),
  cycle: (scope, { what }) => linkDiscard(scope, what, true),
  look: (scope, { what }) => linkShowing(scope, what, false),
  reveal: (scope, { what }) => linkShowing(scope, what, true),

  choose(scope, { what }) {
    const things = linkThings(scope, what, ANYTHING);
    if (things.antecedent.where.includes("player") && what.is === "some") unsupported("choosing a player");
    const record = recorder(scope, things, "chosen");
    return { can: things.can, run: (game, frame) => record(frame, things.select(game, frame)) };
  },

  "reveal-until"(scope, { what, exile }) {
    const { describes, nouns } = linkFilter(scope, what);
    const [pile, last] = [scope.slot(), scope.slot()];
    const where = [exile ? "exile" : "library"] as const;
    scope.mention({
      said: "the cards turned over",
      read: pile.read,
      where,
      plural: true,
      nouns: ["card"],
      pile: true,
      done: exile ? "exiled" : "revealed",
    });
    scope.mention({ said: "the card found", read: last.read, where, plural: false, nouns });
    return {
      run(game, frame) {
        const library = game.zone("library", frame.actor).toReversed();
        const at = library.findIndex((ref) => describes(game, frame, ref));
        const turned = at < 0 ? library : library.slice(0, at + 1);
        show(game, turned, S.SEEN * 3);
        const cards = S.bind(frame, pile.at, exile ? move(game, turned, "exile") : turned);
        S.bind(frame, last.at, at < 0 ? S.NONE : [cards[at]]);
      },
    };
  },

  search(scope, { whose, count, what, also = [] }) {
    const filter = linkFilter(scope, what, { zone: "library", whose });
    const [list, { least, most, plural }, found] = [listOf(filter), linkCount(scope, count), scope.slot()];
    const [others, searched] = [also.map((zone) => listOf(linkFilter(scope, what, { zone, whose }))), scope.register()];
    scope.searched = searched.read;
    if (whose.is !== "you" && whose.is !== "they") unsupported("searching another player's library");
    // A search for cards of some kind may fail to find them (CR 701.23b).
    const mustFind = what.any.length === 1 && what.any[0].words.length === 1 && !what.after;
    scope.mention({
      said: "what was found",
      read: found.read,
      where: ["library"],
      plural,
      nouns: filter.nouns,
      pile: true,
    });
    return {
      run(game, frame) {
        const cards = pick(
          game,
          frame.actor,
          "search",
          frame.source,
          others.length === 0 ? list(game, frame) : [...others, list].flatMap((cards) => cards(game, frame)),
          mustFind ? least(game, frame) : 0,
          most(game, frame),
        );
        S.bind(frame, found.at, cards);
        // The library is left alone if all that was wanted lay elsewhere.
        searched.set(frame, +(cards.length < most(game, frame) || cards.some((ref) => game.isIn(ref, "library"))));
      },
    };
  },

  shuffle: () => ({ run: (game, frame) => shuffle(game, frame.actor) }),
  reorder: (scope) =>
    linkMove(scope, linkThings(scope, { is: "rest" }, ["library"]), { zone: "library", position: "top" }),
};
