import { type GameDefinition, nameOf } from "../definition/schema.ts";
import type { Layout, Tracker, Zone } from "./rules.ts";

/** Keeps every tracker within 32 bits. */
const LARGEST_VALUE = 1_000_000_000;

/** The check has made sure that there is one. */
export function withId<Item extends { readonly id: string }>(items: readonly Item[], id: string): Item {
  const item = items.find((one) => one.id === id);
  if (item) return item;
  throw new Error(`The id ${id} was not refused by the check.`);
}

export function layOut(game: GameDefinition): Layout {
  const seatsOf = ({ stride }: Zone): number[] => Array.from({ length: stride ? game.players : 1 }, (_, seat) => seat);
  const slots: Layout["slots"][number][] = [];
  const zones = game.zone.map((entry): Zone => {
    const { id, scope, visible = "all", piles = false } = entry;
    const place = { first: slots.length, stride: scope === "shared" ? 0 : 1 } as const;
    const zone = { id, name: nameOf(entry), ...place, visible, piles, reshuffleFrom: undefined, refill: undefined };
    slots.push(...seatsOf(zone).map((seat) => ({ zone, seat })));
    return zone;
  });
  for (const [at, { reshuffle_from: source, refill }] of game.zone.entries()) {
    if (source) zones[at].reshuffleFrom = withId(zones, source);
    if (refill) zones[at].refill = { from: withId(zones, refill.from), size: refill.size };
  }

  const faces: number[] = [];
  const deals = game.deck.flatMap((deck) => {
    const zone = withId(zones, deck.zone);
    return seatsOf(zone).map((seat) => ({
      slot: zone.first + seat,
      shuffle: deck.shuffle ?? true,
      // The first card of the file ends up on top of a deck that is not shuffled.
      cards: game.card
        .flatMap(({ copies = {} }, face) =>
          Array.from({ length: Object.hasOwn(copies, deck.id) ? copies[deck.id] : 0 }, () => faces.push(face) - 1),
        )
        .reverse(),
    }));
  });

  let values = 0;
  const trackers = game.tracker.map((entry, index): Tracker => {
    const { id, scope = "player", start = 0, min = 0, max = LARGEST_VALUE, resets = false } = entry;
    const first = values;
    values += { player: game.players, shared: 1, card: faces.length }[scope];
    return { id, name: nameOf(entry), index, first, scope, start, min, max, resets };
  });
  const cardTrackers = trackers.filter(({ scope }) => scope === "card");
  return { game, zones, slots, trackers, cardTrackers, values, faceOf: Uint16Array.from(faces), deals };
}
