import { parseAbility } from "../../abilities/compile.ts";
import { paletteOf } from "../../cards/mana-cost.ts";
import { isObject, isPlayer, NOBODY, type Question, type Ref } from "../../rules/state.ts";
import { countBits, LAND } from "../../rules/traits.ts";
import { ColourNeeds } from "./needs.ts";
import { purposeOf, type Role, roleOf } from "./purpose.ts";
import { ME } from "./purse.ts";
import type { Seen, Sight } from "./sight.ts";

/** A card that is worth less is scried away. */
const WORTH_KEEPING = 4.5;
/** At this little life, a land is let in tapped rather than paid for. */
const LOW_LIFE = 4;
const MODE_RANKS: Readonly<Record<Role, number>> = { ramp: 3, draw: 2, other: 1, answer: -1 };

/** The first of those that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  let [chosen, highest] = [items[0], Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const scored = score(item);
    if (scored > highest) [chosen, highest] = [item, scored];
  }
  return chosen;
}

const modeRanks = new Map<string, number>();

/** A mode's label is its script in English, so it reads back. "No more" does not. */
function rankOfMode(label: string): number {
  let rank = modeRanks.get(label);
  if (rank === undefined) {
    const { ability } = parseAbility(label, "spell");
    rank = ability ? MODE_RANKS[roleOf(ability)] : 0;
    modeRanks.set(label, rank);
  }
  return rank;
}

/** How much it would hurt the mana to lose a permanent. */
function worthInPlay({ face, tapped }: Seen): number {
  const { colours, bounces } = purposeOf(face);
  if (colours === 0) return face.types & LAND ? 4 : 1 + face.manaValue / 10;
  return 5 + (bounces ? 2 : 0) + (tapped ? 0 : 1) + countBits(colours) / 10;
}

const owesEcho = (sight: Sight, source: Ref): boolean =>
  isObject(source) && sight.offered(source).face.abilities.hasEcho;

/** Answers what spells and abilities ask, for one game. Both agents use it. */
export class Answerer {
  /** How many cards of each subtype the deck has. */
  readonly #subtypes: ReadonlyMap<string, number>;
  /** Cards are picked one at a time and moved together, so those picked so far have not yet left or arrived. */
  readonly #picked: Ref[] = [];

  constructor(subtypes: ReadonlyMap<string, number>) {
    this.#subtypes = subtypes;
  }

  answer(sight: Sight, question: Question): number {
    const { answers, topic, values, labels = [], source } = question;
    if (answers === "numbers") return values[values.length - 1];
    if (answers === "things") return this.#thing(sight, question);
    switch (topic) {
      case "may":
        return sight.life <= LOW_LIFE && isObject(source) && sight.offered(source).land ? 0 : 1;
      case "payment":
        // Mana that went on an echo would be missing from the main phase, where it is measured.
        if (labels.includes("No") && owesEcho(sight, source)) return labels.indexOf("No");
        // Otherwise these are ways to pay, the cheapest first.
        return Math.max(0, labels.indexOf("Yes"));
      case "mode":
        return best(values, (at) => rankOfMode(labels[at]));
      case "colour": {
        const needs = new ColourNeeds([...sight.hand, ...sight.commanders], sight.permanents);
        return best(values, (at) => needs.gain(paletteOf([...labels[at]])));
      }
      case "type":
        return best(values, (at) => this.#subtypes.get(labels[at]) ?? 0);
      default:
        return values[0];
    }
  }

  #thing(sight: Sight, { topic, values, source }: Question): Ref {
    if (topic === "attack" || topic === "block") return values.includes(NOBODY) ? NOBODY : values[0];
    const worthOf = this.#appraiser(sight);
    if (topic === "target") return best(values, (ref) => scoreAsTarget(sight, source, ref, worthOf));
    const gives = topic !== "search" && topic !== "choose" && topic !== "order" && topic !== "bottom-order";
    const chosen = best(values, (ref) => {
      if (ref === NOBODY) return gives ? (topic === "put-away" ? -WORTH_KEEPING : 0) : Number.NEGATIVE_INFINITY;
      if (!isObject(ref)) return 0;
      const card = sight.offered(ref);
      if (card.zone === "battlefield") return card.mine ? -worthInPlay(card) : 1;
      return gives ? -worthOf(card) : worthOf(card);
    });
    if (isObject(chosen) && (topic === "search" || (gives && sight.offered(chosen).zone === "hand")))
      this.#picked.push(chosen);
    return chosen;
  }

  /** How much the player wants each card in hand: lands until there are enough, then ramp, draw and what can be cast. */
  #appraiser(sight: Sight): (card: Seen) => number {
    const picked = this.#picked;
    const hand = sight.hand.filter(({ ref }) => !picked.includes(ref));
    const needs = new ColourNeeds([...hand, ...sight.commanders], sight.permanents);
    const inPlay = needs.sources;
    let landsHeld = 0;
    for (const { land } of hand) {
      if (!land) continue;
      needs.add(land);
      landsHeld++;
    }
    for (const ref of picked) {
      const { land, zone } = sight.offered(ref);
      if (land && zone === "library") needs.add(land);
    }
    return ({ face, land, blank, zone }) => {
      if (blank) return 0;
      if (land) {
        const { colours, enters } = purposeOf(land);
        const others = zone === "hand" ? landsHeld - 1 : landsHeld;
        const worth = inPlay + others < 3 || (others === 0 && inPlay < 7) ? 8 : others < 2 && inPlay < 5 ? 5 : 3;
        return worth + needs.gain(colours) + (enters === "tapped" ? 0 : 0.1);
      }
      const { role } = purposeOf(face);
      if (role === "answer" || face.manaValue > inPlay + landsHeld + 2) return 2 - face.manaValue / 100;
      return (role === "ramp" && inPlay < 6 ? 7 : role === "draw" ? 6 : 5) - face.manaValue / 100;
    };
  }

  /** Forgets the picks of an action that is over. */
  clear(): void {
    this.#picked.length = 0;
  }
}

function scoreAsTarget(sight: Sight, source: Ref, ref: Ref, worthOf: (card: Seen) => number): number {
  if (!isPlayer(ref) && !isObject(ref)) return ref === NOBODY ? 0 : -20;
  const { harms, draws } = purposeOf(sight.offered(source).face);
  if (isPlayer(ref)) return ref !== ME ? 20 : draws && !harms ? 30 : -30;
  const card = sight.offered(ref);
  if (card.zone !== "battlefield") return card.mine ? 1 + worthOf(card) : 0.5;
  if (harms) return card.mine ? -worthInPlay(card) : 10;
  return card.mine ? 1 + (card.tapped && card.land ? 1 : 0) : -10;
}
