import type { Card } from "../cards/card.ts";
import type { DeckCard } from "../decks/resolved-deck.ts";
import { CompiledDeck } from "../goldfish/compiled-deck.ts";
import { goldfishSeat } from "../goldfish/opponent.ts";
import { Random } from "../odds/sample/random.ts";
import type { Modelled } from "../rules/link/card.ts";
import type { Definition } from "../rules/program.ts";
import type { House, Seat, Setup } from "../rules/table.ts";
import { Bearing } from "./bearing.ts";
import { type Goal, goalsOf } from "./goals.ts";
import { SPENT } from "./interest-bits.ts";
import { type ListedCard, Matcher } from "./matcher.ts";
import { OPENER_SIZE } from "./properties/opener.ts";
import type { PropertyFile } from "./properties/schema.ts";
import { Horizon } from "./reach/horizon.ts";
import { Referee } from "./referee.ts";
import { hasNode } from "./script-nodes.ts";
import type { Questions, SearchSpec } from "./spec.ts";
import { type Thrift, Tree } from "./tree.ts";

export type Options = NonNullable<PropertyFile["search"]>;

/** A criteria file's mulligan rule is one way to choose, so the search may go as deep and chooses for itself. */
function optionsOf({ kind, file }: Questions): Options {
  if (kind === "properties") return file.search ?? {};
  const free = (file.table?.players ?? 2) > 2 ? 1 : 0;
  return { mulligans: file.mulligan ? OPENER_SIZE - file.mulligan.down_to + free : 0 };
}

const reachesOutside = (model: Modelled): boolean => hasNode(model, ({ zone }) => zone === "outside");

/** A spec made ready to play: its cards compiled, its goals, and each game's deal. */
export class Scenario {
  readonly spec: SearchSpec;
  readonly deck: CompiledDeck;
  readonly options: Options;
  readonly house: House;
  readonly goals: readonly Goal[];
  readonly tree: Tree;
  /** Fixed cards that the deck had no copy left of, and that join the game from outside. */
  readonly added: DeckCard[] = [];
  /** The sideboard is in the game only if something can wish for it. */
  readonly wishes: boolean;
  readonly opposing: readonly DeckCard[];
  readonly listed: ReadonlyMap<Definition, ListedCard>;
  readonly #matchers = new Map<string, Matcher>();
  readonly #seats: readonly [keeping: Seat, mulliganing: Seat, theirs: Seat];

  constructor(spec: SearchSpec, thrift?: Thrift) {
    const { deck, questions, settings, named } = spec;
    this.spec = spec;
    this.deck = new CompiledDeck(deck);
    this.options = optionsOf(questions);
    this.goals = goalsOf(questions);
    const { hand = [], mulligans = 0, shuffle = "fake", opponent_battlefield = [], every_order } = this.options;

    const fixed = [...(settings.opener ?? hand), ...(this.options.battlefield ?? [])].map((name) => named[name]);
    const own = [...deck.library, ...deck.commanders].map(({ card }) => card);
    this.wishes = [...own, ...fixed].some((card) => reachesOutside(this.deck.model(card)));
    this.opposing = opponent_battlefield.map((name) => ({ card: named[name], qty: 1, categories: [] }));
    const keeping = { ...this.#seat(settings.opener ?? hand, this.added), mulligans: settings.opener ? 0 : mulligans };
    const mulliganing = { ...this.#seat([], []), mulliganed: 1, mulligans: Math.max(1, mulligans) };
    this.#seats = [keeping, mulliganing, goldfishSeat(keeping, this.deck.copies(this.opposing))];

    const listed = new Map<Definition, ListedCard>();
    for (const { card, categories } of [
      ...deck.library,
      ...deck.commanders,
      ...deck.sideboard,
      ...this.added,
      ...this.opposing,
    ]) {
      const { definition } = this.deck.model(card);
      listed.set(definition, { card, categories: [...(listed.get(definition)?.categories ?? []), ...categories] });
    }
    this.listed = listed;
    const bearing = new Bearing(
      this.#inReach().map((card) => this.deck.model(card)),
      this.goals,
    );
    const level = thrift ?? (every_order ? "every-order" : "usual");
    // One mana of any colour would pass two such tests at once.
    const asksColours = this.goals.some(({ routes }) =>
      routes.flat().some(({ subject }) => subject.kind === "can-cast"),
    );
    const defers = level === "usual" && !asksColours;
    this.house = {
      players: questions.file.table?.players ?? 2,
      payments: thrift === "plain" || bearing.everything & SPENT ? "all" : defers ? "deferred" : "undominated",
      picks: thrift === "plain" ? "freely" : "in-order",
      shuffle,
      // Odds knows no maximum hand size.
      handLimit: questions.kind === "criteria" ? Number.POSITIVE_INFINITY : OPENER_SIZE,
    };
    const referee = new Referee(this.goals, (query) => this.matcher(query));
    const copies = [keeping.library, keeping.hand, keeping.battlefield, keeping.commanders].flatMap(
      (pile) => pile ?? [],
    );
    const horizon = new Horizon(referee, (query) => this.matcher(query), copies);
    this.tree = new Tree(referee, bearing, horizon, level);
  }

  matcher(query: string): Matcher {
    const matcher = this.#matchers.get(query) ?? new Matcher(query, this.listed);
    this.#matchers.set(query, matcher);
    return matcher;
  }

  /** With `mulliganing`, the settings' opener has been sent back. */
  setup(game: number, mulliganing = false): Setup {
    const { seed, onTheDraw } = this.spec.settings;
    const [keeping, other, theirs] = this.#seats;
    const own = Math.floor(new Random(seed, game).share() * 2 ** 32);
    return { ...this.house, seats: [mulliganing ? other : keeping, theirs], seed: own, first: onTheDraw ? 1 : 0 };
  }

  /** A pilot names a mana's colour as it is made, before seeing what comes next. */
  fairSetup(game: number, mulliganing = false): Setup {
    const { payments } = this.house;
    return { ...this.setup(game, mulliganing), payments: payments === "deferred" ? "undominated" : payments };
  }

  #inReach(): Card[] {
    const { library, commanders, sideboard } = this.spec.deck;
    const cards = [...library, ...commanders, ...this.added, ...this.opposing, ...(this.wishes ? sideboard : [])];
    return cards.map(({ card }) => card);
  }

  #seat(hand: readonly string[], added: DeckCard[]): Seat {
    const { library, commanders, sideboard } = this.deck.seat;
    const [left, leaders] = [[...library], [...(commanders ?? [])]];
    const takeFrom = (pile: Definition[], name: string): Definition[] => {
      const at = pile.indexOf(this.deck.model(this.spec.named[name]).definition);
      return at < 0 ? [] : pile.splice(at, 1);
    };
    const take = (name: string): Definition => {
      const card = this.spec.named[name];
      if (takeFrom(left, name).length === 0) added.push({ card, qty: 1, categories: [] });
      return this.deck.model(card).definition;
    };
    const held = hand.map(take);
    const commandersInPlay: Definition[] = [];
    const battlefield = (this.options.battlefield ?? []).flatMap((name) => {
      const leader = takeFrom(leaders, name);
      commandersInPlay.push(...leader);
      return leader.length > 0 ? [] : take(name);
    });
    return {
      library: left,
      commanders: leaders,
      commandersInPlay,
      hand: held,
      battlefield,
      sideboard: this.wishes ? sideboard : [],
    };
  }
}

const scenarios = new WeakMap<SearchSpec, Scenario>();

/** A worker keeps one spec object for a whole run, so each compiles it once. */
export function scenarioOf(spec: SearchSpec): Scenario {
  const scenario = scenarios.get(spec) ?? new Scenario(spec);
  scenarios.set(spec, scenario);
  return scenario;
}
