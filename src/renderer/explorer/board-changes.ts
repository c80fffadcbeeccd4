import { slotOf } from "../../core/rules/state.ts";
import type { CardView, View } from "../../core/rules/view.ts";

export type Place = "battlefield" | "stack" | "hand" | "graveyard" | "exile" | "command" | "library";

const PLACE_NAMES: Readonly<Record<Place, string>> = {
  battlefield: "the battlefield",
  stack: "the stack",
  hand: "hand",
  graveyard: "the graveyard",
  exile: "exile",
  command: "the command zone",
  library: "the library",
};

/** A card keeps its slot from zone to zone, though not its ref. */
function whereabouts({ battlefield, stack, players }: View): Map<number, { card: CardView; place: Place }> {
  const zones = players.flatMap((player) =>
    (["hand", "graveyard", "exile", "command", "library"] as const).map((place) => ({ place, cards: player[place] })),
  );
  const spells = stack.filter(({ kind }) => kind === "spell").map(({ source }) => source);
  const all = [
    ...zones,
    { place: "battlefield", cards: battlefield } as const,
    { place: "stack", cards: spells } as const,
  ];
  return new Map(
    all.flatMap(({ place, cards }) => cards.flatMap((card) => (card ? [[slotOf(card.ref), { card, place }]] : []))),
  );
}

export interface CardChange {
  /** It is new to its zone. */
  readonly arrived: boolean;
  readonly words: string;
}

function alterations(was: CardView, is: CardView): string[] {
  const counters = [...new Set([...Object.keys(was.counters), ...Object.keys(is.counters)])];
  return [
    ...(was.tapped === is.tapped ? [] : [is.tapped ? "tapped" : "untapped"]),
    ...(was.name === is.name ? [] : [`was ${was.name}`]),
    ...(was.power === is.power && was.toughness === is.toughness ? [] : [`was ${was.power}/${was.toughness}`]),
    ...counters
      .filter((kind) => (was.counters[kind] ?? 0) !== (is.counters[kind] ?? 0))
      .map((kind) => `had ${was.counters[kind] ?? 0} ${kind}`),
  ];
}

/** By ref, for each card in `view` that is not as it was. */
export function cardChanges(view: View, before: View | undefined): Map<number, CardChange> {
  const changes = new Map<number, CardChange>();
  if (!before) return changes;
  const earlier = whereabouts(before);
  for (const [slot, { card, place }] of whereabouts(view)) {
    const was = earlier.get(slot);
    if (was?.card.ref === card.ref) {
      const words = alterations(was.card, card).join(", ");
      if (words) changes.set(card.ref, { arrived: false, words });
    } else {
      const origin =
        was && was.place !== place ? `from ${PLACE_NAMES[was.place]}` : place === "hand" ? "from the library" : "new";
      changes.set(card.ref, { arrived: true, words: origin });
    }
  }
  return changes;
}
