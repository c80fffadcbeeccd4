import { readFileSync } from "node:fs";
import { join } from "node:path";
import { printProblem } from "../../../src/core/refusal.ts";
import { seatsFor } from "../../../src/core/workshop/bots/seats.ts";
import { checkGame, loadGame } from "../../../src/core/workshop/check.ts";
import { parseGame, printGame } from "../../../src/core/workshop/definition/game-file.ts";
import { compileGame } from "../../../src/core/workshop/engine/compile.ts";
import { apply, newGame, playInPlace } from "../../../src/core/workshop/engine/machine.ts";
import { labelOf } from "../../../src/core/workshop/playtest/narrator.ts";

export const SHIPPED = ["drift-armada", "market-town", "ember-vigil", "four-winds"];

export function textOf(id) {
  const folder = id === "picnic" ? import.meta.dirname : join(import.meta.dirname, "../../../resources/games");
  return readFileSync(join(folder, `${id}.game.toml`), "utf8");
}

export const rulesOf = (id) => compileGame(parseGame(textOf(id), id));

export function play(rules, names, game, witness?) {
  const { dice, bots } = seatsFor(rules, names, 1, game);
  return playInPlace(rules, dice, bots, witness);
}

/** The share of games that a greedy bot wins against random ones, going round the seats. */
export function greedyShare(rules, games) {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const seat = game % rules.players;
    const names = Array.from({ length: rules.players }, (_, at) => (at === seat ? "greedy" : "random"));
    if (play(rules, names, game).outcome.winner === seat) wins++;
  }
  return wins / games;
}

/** Whether each card that the decks list is in just one place, which is where the table says that it is. */
export function conservesCards(table) {
  const { game, slots, faceOf } = table.rules;
  const perDeck = (id) =>
    game.zone.find((zone) => zone.id === game.deck.find((deck) => deck.id === id).zone).scope === "shared"
      ? 1
      : game.players;
  const left = game.card.map(({ copies = {} }) =>
    Object.entries(copies).reduce((sum, [id, n]) => sum + n * perDeck(id), 0),
  );
  const seen = new Set();
  for (let slot = 0; slot < slots.length; slot++) {
    const cards = table.all(slot);
    if (cards.length !== table.count(slot)) return false;
    for (const card of cards) {
      if (seen.has(card) || table.slotOf[card] !== slot) return false;
      seen.add(card);
      left[faceOf[card]]--;
    }
  }
  return left.every((count) => count === 0);
}

/** The turn on which one player, who buys only Counties, Sovereigns and Shillings, gets a fourth County. */
export function moneyTurns(rules, dice) {
  let counties = 0;
  let turns = 0;
  const buyer = ({ choices }, view) => {
    const offered = (name) => choices.findIndex(({ kind, card }) => kind === "action" && view.face(card).name === name);
    return ["County", "Sovereign", "Shilling"].map(offered).find((at) => at >= 0) ?? choices.length - 1;
  };
  playInPlace(rules, dice, [buyer, ({ choices }) => choices.length - 1], {
    chose(table, { kind, card }) {
      if (kind === "action" && table.face(card).name === "County" && ++counties === 4) turns = table.turns[0];
    },
  });
  return turns;
}

export const v = (path) => ({ var: path });

/** A two-player game in which each plays cards from a hand, with `parts` added to its lists or put over the rest. */
export function tiny(parts = {}) {
  const base = {
    name: "Tiny",
    players: 2,
    tracker: [{ id: "gold" }, { id: "life", start: 10 }],
    zone: [
      { id: "deck", visible: "none", reshuffle_from: "discard" },
      { id: "hand", visible: "owner" },
      { id: "table" },
      { id: "discard" },
      { id: "market", scope: "shared" },
    ],
    ending: [{ id: "time", when: { ">=": [v("round"), 5] }, check: "round", result: "draw" }],
    attribute: [{ id: "power" }],
    card_type: [{ id: "plain", attributes: ["power"] }],
    deck: ["deck", "hand", "table", "discard", "market"].map((id) => ({ id, zone: id, shuffle: false })),
    action: [{ id: "play", preset: "play", bind: { from: "hand", to: "table" } }],
  };
  const lists = Object.entries(parts).map(([key, value]) => [
    key,
    Array.isArray(base[key]) ? [...base[key], ...value] : value,
  ]);
  const game = { ...base, ...Object.fromEntries(lists) };
  game.phase ??= [{ id: "main", actions: game.action.map(({ id }) => id) }];
  game.card = game.card?.map((card) => ({ type: "plain", ...card }));
  return parseGame(printGame(game), "tiny");
}

export const playing = (id, ...steps) => ({ id, copies: { hand: 1 }, abilities: [{ on: "play", steps }] });

/** Each error of a game as the command line prints it. */
export function errorsOf(text) {
  try {
    loadGame(text, "g");
    return [];
  } catch (error) {
    if (!error.problems) throw error;
    return error.problems.map(printProblem);
  }
}

/** A game that a test plays by the words of its choices. */
export class Sitting {
  position;

  constructor(game, dice = 1) {
    const { errors } = checkGame(game);
    if (errors.length > 0) throw new Error(JSON.stringify(errors));
    this.position = newGame(compileGame(game), dice);
  }

  get table() {
    return this.position.table;
  }

  get chooser() {
    return this.position.asking.question.player + 1;
  }

  get choices() {
    return this.position.asking?.question.choices.map((choice) => labelOf(this.table, choice)) ?? [];
  }

  choose(...labels) {
    for (const label of labels) {
      if (!this.choices.includes(label)) throw new Error(`No "${label}" among: ${this.choices.join("; ")}`);
      this.position = apply(this.position, this.position.asking.question.choices[this.choices.indexOf(label)]);
    }
    return this;
  }

  /** From the top down. */
  zone(id, seat = 1) {
    const { first, stride } = this.table.rules.zones.find((zone) => zone.id === id);
    return this.table
      .all(first + (seat - 1) * stride)
      .map((card) => this.table.face(card).name)
      .reverse();
  }

  value(id, seat = 1) {
    return this.table.values[this.table.rules.trackers.find((tracker) => tracker.id === id).first + seat - 1];
  }
}
