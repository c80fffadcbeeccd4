import type { Card } from "../../cards/card.ts";
import { CompiledDeck } from "../../goldfish/compiled-deck.ts";
import { goldfishSeat } from "../../goldfish/opponent.ts";
import { Random } from "../../odds/sample/random.ts";
import type { Game } from "../../rules/game.ts";
import type { Modelled } from "../../rules/link/card.ts";
import { withSequences } from "../../rules/link/sequences.ts";
import { numberOf, scramble } from "../../rules/lots.ts";
import { layOut } from "../../rules/opening.ts";
import type { Definition } from "../../rules/program.ts";
import { NONE, type Ref } from "../../rules/state.ts";
import { LAND, type Traits } from "../../rules/traits.ts";
import { dueTurn } from "../due.ts";
import type { CurveDeck, CurveSettings } from "../spec.ts";
import type { Watched } from "./castability.ts";
import { ME } from "./purse.ts";

/** The default agent goes down to five cards. */
const MOST_MULLIGANS = 2;

/** The front face or, of a split card, the cheaper half. Nothing for a land, or a card with no mana cost. */
function watchedFace({ faces, layout }: Definition): Traits | undefined {
  const [face] = layout === "split" ? faces.toSorted((a, b) => a.manaValue - b.manaValue) : faces;
  return face.cost && (face.types & LAND) === 0 ? face : undefined;
}

/** A deck made ready for many games, with its sequences in place of the cards that have them. */
export class Dealer extends CompiledDeck {
  readonly settings: CurveSettings;
  readonly watched = new Map<Definition, Watched>();
  /** In the order of their tallies. */
  readonly cards: Card[] = [];
  readonly subtypes = new Map<string, number>();
  readonly #sequences: CurveDeck["sequences"];
  readonly #sequenced = new Map<string, Modelled>();
  readonly #laidOut: Game;
  /** A number for each copy of each card, in the order of the library as it was laid out. */
  readonly #tickets: Float64Array;

  constructor(deck: CurveDeck, settings: CurveSettings) {
    super(deck);
    this.settings = settings;
    this.#sequences = deck.sequences;
    for (const { card, qty } of [...deck.commanders, ...deck.library]) {
      const { definition } = this.model(card);
      for (const type of definition.resting.subtypes) this.subtypes.set(type, (this.subtypes.get(type) ?? 0) + qty);
      const face = watchedFace(definition);
      if (!face?.cost || this.watched.has(definition)) continue;
      this.watched.set(definition, { index: this.cards.length, face, due: dueTurn(face.cost) });
      this.cards.push(card);
    }
    const { agent, players, onTheDraw } = settings;
    const mulligans = agent === "naive" ? 0 : MOST_MULLIGANS + (players > 2 ? 1 : 0);
    const { seat } = this;
    this.#laidOut = layOut({
      seats: [seat, goldfishSeat(seat)],
      seed: 0,
      first: onTheDraw ? 1 : 0,
      players,
      mulligans,
      // No agent sees the order, so a library that is random already needs only its known cards mixed back in.
      shuffle: "fake",
    });
    const names = this.#laidOut.zone("library", ME).map((ref) => this.#laidOut.object(ref).card.name);
    const copyAt = (at: number): number => names.slice(0, at).filter((name) => name === names[at]).length;
    this.#tickets = Float64Array.from(names, (name, at) => scramble(numberOf(name) + copyAt(at)));
  }

  /** By lots, as the engine shuffles, so that variants get nearly the same games. The names are hashed only once. */
  #inOrder(salt: number): Ref[] {
    const library = this.#laidOut.zone("library", ME);
    const lots = this.#tickets.map((ticket, at) => (scramble(ticket ^ salt) >>> 0) * library.length + at).sort();
    const ordered: Ref[] = [];
    for (const lot of lots) ordered.push(library[lot % library.length]);
    return ordered;
  }

  override model(card: Card): Modelled {
    if (!Object.hasOwn(this.#sequences, card.name)) return super.model(card);
    const model = this.#sequenced.get(card.name) ?? withSequences(card, this.#sequences[card.name]);
    this.#sequenced.set(card.name, model);
    return model;
  }

  /** A game's cards, shuffled and not yet dealt, and the rest of its random stream. Both depend on the seed and its number alone. */
  shuffle(game: number): [Game, Random] {
    const random = new Random(this.settings.seed, game);
    const shuffled = this.#laidOut.fork(NONE);
    shuffled.seed = random.below(2 ** 31);
    shuffled.setZone("library", ME, this.#inOrder(shuffled.seed));
    return [shuffled, random];
  }
}
