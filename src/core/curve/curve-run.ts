import { Refusal } from "../refusal.ts";
import type { RunKind } from "../runs/run-kind.ts";
import { cardNotes, playNotes } from "./notes.ts";
import type { Watched } from "./play/castability.ts";
import { Dealer } from "./play/dealer.ts";
import { playGames } from "./play/games.ts";
import { purposeOf } from "./play/purpose.ts";
import { type CardFacts, type CurveReport, type DeckFacts, deckCurve } from "./report.ts";
import { deckSources } from "./sources/shortfalls.ts";
import type { CurveDeck, CurveSpec } from "./spec.ts";
import { addTallies, type Tally } from "./tally.ts";

const BLOCK = 500;
const OPENER = 7;
/** Well within the objects that a game can hold. */
const LARGEST_LIBRARY = 1000;

interface Plan {
  /** For each deck. */
  readonly blocks: number;
}

/** A deck's first block brings its facts, so that the host compiles nothing. */
interface Block {
  readonly tally: Tally;
  readonly facts?: DeckFacts;
}

const decksOf = ({ deck, variants }: CurveSpec): CurveDeck[] => [deck, ...variants];

const dealers = new WeakMap<CurveSpec, Dealer[]>();

function dealerFor(spec: CurveSpec, at: number): Dealer {
  const made = dealers.get(spec) ?? [];
  dealers.set(spec, made);
  made[at] ??= new Dealer(decksOf(spec)[at], spec.settings);
  return made[at];
}

function factsOf(dealer: Dealer, deck: CurveDeck): DeckFacts {
  const listed = [...deck.commanders, ...deck.library];
  const cards = dealer.cards.map((card): CardFacts => {
    const { definition, status } = dealer.model(card);
    const { face, due } = dealer.watched.get(definition) as Watched;
    return {
      name: card.name,
      qty: listed.reduce((total, one) => total + (one.card.name === card.name ? one.qty : 0), 0),
      cost: card.faces[definition.faces.indexOf(face)].manaCost,
      turn: due,
      role: purposeOf(face).role,
      status: Object.hasOwn(deck.sequences, card.name) ? "sequences" : status,
    };
  });
  return { cards, sources: deckSources(deck), notes: cardNotes(dealer, deck) };
}

function checkSize({ name, library }: CurveDeck): void {
  const size = library.reduce((total, { qty }) => total + qty, 0);
  if (size >= OPENER && size <= LARGEST_LIBRARY) return;
  throw new Refusal({
    cause: `Curve plays a library of ${OPENER} to ${LARGEST_LIBRARY} cards, and ${name} has ${size}.`,
  });
}

export const curveRun: RunKind<CurveSpec, Plan, Block, Required<Block>[], CurveReport, never, never> = {
  name: "curve",
  engineVersion: 3,

  plan(spec, folds) {
    if (folds.length > 0) return undefined;
    const decks = decksOf(spec);
    decks.forEach(checkSize);
    const blocks = Math.ceil(spec.settings.games / BLOCK);
    const units = blocks * decks.length;
    return { label: "Playing games", plan: { blocks }, units, small: units <= 2 };
  },

  runUnit(spec, { blocks }, index) {
    const [at, block] = [Math.floor(index / blocks), index % blocks];
    const dealer = dealerFor(spec, at);
    const tally = playGames(dealer, block * BLOCK, Math.min(spec.settings.games, (block + 1) * BLOCK));
    return block === 0 ? { tally, facts: factsOf(dealer, decksOf(spec)[at]) } : { tally };
  },

  fold: (spec, { blocks }, results) =>
    decksOf(spec).map((_, at) => {
      const own = results.slice(at * blocks, (at + 1) * blocks);
      return { tally: addTallies(own.map(({ tally }) => tally)), facts: own[0].facts as DeckFacts };
    }),

  report(spec, [folded]) {
    const { settings, provenance } = spec;
    const decks = decksOf(spec);
    const [first, ...variants] = folded.map(({ tally, facts }, at) => {
      const { name } = decks[at];
      const namesakes = decks.slice(0, at).filter((other) => other.name === name).length;
      const notes = [...facts.notes, ...playNotes(settings, tally)];
      return deckCurve(namesakes > 0 ? `${name} (${namesakes + 1})` : name, facts, tally, notes);
    });
    const { games, agent, onTheDraw, players, seed } = settings;
    return { ...first, variants, method: "sampled", games, agent, on_the_draw: onTheDraw, players, seed, provenance };
  },

  verdict: () => ({ asserted: 0, failed: 0, method: "sampled" }),

  inspect() {
    throw new Refusal({ cause: "A Curve run has nothing beyond its report." });
  },
};
