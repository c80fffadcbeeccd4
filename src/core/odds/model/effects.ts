import { type Card, hasType, isPermanent, landFace, rulesText } from "../../cards/card.ts";
import { type Palette, paletteOf } from "../../cards/mana-cost.ts";
import type { Path } from "../../toml/document.ts";
import type { Effect } from "../criteria/schema.ts";
import type { Draft } from "./draft.ts";

/** An `[[effect]]` and the pieces it governs. */
export interface Declared {
  readonly effect: Effect;
  /** Where the file declares it. Absent for one from the standard library. */
  readonly path?: Path;
  readonly pieces: readonly number[];
}

/** Every effect, the standard ones first. The last that matches a card governs it, and they never stack. */
export function assignEffects(draft: Draft): Declared[] {
  const all = [
    ...draft.spec.standardEffects.map((effect) => ({ effect, path: undefined })),
    ...draft.criteria.effect.map((effect, index) => ({ effect, path: ["effect", index] })),
  ];
  const selections = all.map(({ effect }) => draft.select(effect.match));
  const governor = draft.indices.map((piece) => selections.findLastIndex((selection) => selection[piece]));
  const declared = all.map((one, index) => ({
    ...one,
    pieces: draft.indices.filter((piece) => governor[piece] === index),
  }));
  for (const one of declared) checkCards(draft, one);
  return declared;
}

/** What a rock or dork taps for, cut down to the commanders' colours when its text says so. */
export function typesAdded(draft: Draft, card: Card): Palette {
  const listed = paletteOf(card.produces);
  if (!card.faces.some((face) => /commander's color identity/.test(rulesText(face)))) return listed;
  return listed & paletteOf(draft.spec.deck.commanders.flatMap((commander) => commander.card.identity));
}

/** Refuses an effect if any of some cards is wrong for it. */
type Check = (key: string, wrong: (card: Card) => boolean, cause: string, remedy: string) => void;

function checkCards(draft: Draft, { effect, path, pieces }: Declared): void {
  if (!path || pieces.length === 0) return;
  const among =
    (suspects: readonly number[]): Check =>
    (key, wrong, cause, remedy) => {
      const culprits = suspects.filter((piece) => wrong(draft.cards[piece].card));
      if (culprits.length === 0) return;
      draft.refuse([...path, key], `The effect for ${effect.match} ${cause}: ${draft.mention(culprits)}.`, remedy);
    };
  checkMatched(effect, among(pieces));
  if (effect.to !== "battlefield") return;
  const found = draft.rank(effect.fetch ?? [], (piece) => !draft.isCommander(piece)).order;
  checkArrivals(draft, effect, among(found));
}

function checkMatched(effect: Effect, refuse: Check): void {
  if (effect.adds !== undefined) {
    refuse(
      "adds",
      (card) => card.produces.length === 0,
      "has `adds`, but takes in a card that produces no mana",
      "A card that searches for a land is written with `fetch`.",
    );
  }
  if (effect.on === "activate") {
    refuse(
      "on",
      ({ faces }) => hasType(faces[0], "Creature") || hasType(faces[0], "Land"),
      'is on = "activate", which is not modelled for a creature or a land',
      'Narrow `match`, or write the ability as on = "cast" with the whole `cost`.',
    );
  }
}

/** Refuses a search that would put onto the battlefield something that cannot be modelled there. */
function checkArrivals(draft: Draft, effect: Effect, refuse: Check): void {
  const isLand = (card: Card): boolean => landFace(card) !== undefined;
  if (effect.on === "landdrop" && effect.after === undefined) {
    refuse(
      "fetch",
      (card) => !isLand(card),
      "would fetch to the battlefield, in place of a land, a card that is not a land",
      "Narrow `fetch` to lands. Add -is:dfc if it takes in a back face.",
    );
    return;
  }
  refuse(
    "fetch",
    (card) => !isLand(card) && !isPermanent(card.faces[0]),
    "would put an instant or sorcery onto the battlefield",
    "Narrow `fetch` by adding is:permanent.",
  );
  if (effect.on === "landdrop") {
    const cause = "would put a land onto the battlefield after a wait, and nothing says whether it enters tapped";
    refuse("fetch", isLand, cause, "Add -t:land to `fetch`.");
  } else if (!draft.criteria.land_drop) {
    refuse(
      "fetch",
      isLand,
      "would fetch a land to the battlefield beside the ones you played, and nothing says which those are",
      'Declare them: [land_drop] with prefer = ["t:land"] will do.',
    );
  }
}
