import { type Card, hasType, landFace } from "../cards/card.ts";
import { type Model, testsOf } from "../odds/model/model.ts";
import { Refusal } from "../refusal.ts";
import { addChanges, type Change } from "./changes.ts";

export const MAX_SWEEP_REACH = 15;

export interface LandCount {
  readonly lands: number;
  readonly changes: readonly Change[];
}

interface Held {
  readonly card: Card;
  readonly qty: number;
}

/**
 * The deck with each number of lands within `reach` of its own, at its own size. Basics come and go in proportion,
 * so that the colours stay as they were, in trade for the spells that matter least to the questions.
 */
export function landCounts(model: Model, reach: number): LandCount[] {
  const lands = model.pieces.filter(({ card, commander }) => !commander && landFace(card));
  const spells = spareSpells(model);
  if (lands.length === 0 || spells.length === 0) {
    throw new Refusal({ cause: "A sweep trades lands for spells, so the deck needs some of each." });
  }
  const basics = lands.filter(({ card }) => hasType(card.faces[0], "Basic"));
  const others = lands.filter((land) => !basics.includes(land));
  const added = inProportion(basics.length > 0 ? basics : others, reach);
  // A fetchland makes what it can find, so the last of each basic goes only after every other land.
  const spare = basics.map(({ card, qty }) => ({ card, qty: qty - 1 }));
  const cut = [spare, others]
    .flatMap((held) => inProportion(held, Math.min(reach, copiesIn(held).length)))
    .slice(0, reach);
  const dropped = copiesIn(spells).slice(0, reach);
  const now = copiesIn(lands).length;
  const trade = (gain: readonly string[], loss: readonly string[]): Change[] =>
    addChanges(
      gain.map((name) => ({ name, by: 1 })),
      loss.map((name) => ({ name, by: -1 })),
    );
  const fewer = cut.map((_, at) => ({
    lands: now - at - 1,
    changes: trade(Array(at + 1).fill(dropped[0]), cut.slice(0, at + 1)),
  }));
  const more = dropped.map((_, at) => ({
    lands: now + at + 1,
    changes: trade(added.slice(0, at + 1), dropped.slice(0, at + 1)),
  }));
  return [...fewer.toReversed(), { lands: now, changes: [] }, ...more];
}

function copiesIn(held: readonly Held[]): string[] {
  return held.flatMap(({ card, qty }) => Array<string>(qty).fill(card.name));
}

/** Sainte-Laguë's order, in which every beginning is as near to the proportions as it can be. */
function inProportion(held: readonly Held[], copies: number): string[] {
  return held
    .flatMap(({ card, qty }) => Array.from({ length: copies }, (_, had) => ({ card, claim: qty / (2 * had + 1) })))
    .sort((a, b) => b.claim - a.claim)
    .slice(0, copies)
    .map(({ card }) => card.name);
}

/** Those that no line plays and the fewest questions count come first, and then the dearest. */
function spareSpells({ pieces, questions }: Model): Held[] {
  const counted = questions.flatMap(testsOf).flatMap((test) => (test.kind === "count" ? [test.reading.members] : []));
  return pieces
    .map((piece, at) => ({ ...piece, played: Number(!!piece.spell), counts: counted.filter((one) => one[at]).length }))
    .filter(({ card, commander }) => !commander && !landFace(card))
    .sort((a, b) => a.played - b.played || a.counts - b.counts || b.card.manaValue - a.card.manaValue);
}
