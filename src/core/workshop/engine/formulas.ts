import { compileLogic, type Reader, type Value, variablesIn } from "../definition/logic.ts";
import { type Entry, type Logic, PLAYERS } from "../definition/schema.ts";
import { withId } from "./layout.ts";
import { type Card, type Formula, type Layout, NO_CARD, type Secret, type Which, type Whose } from "./rules.ts";
import { NOBODY, type Table } from "./table.ts";

type Field = (table: Table, card: Card) => Value;
type Measure = (table: Table, slots: readonly number[]) => Value;

const WHICH = ["card", "this", "last"];
const NO_IDS: readonly string[] = [];
/** Anyone can count a zone's cards. */
const OPEN_MEASURES = ["count", "empty_piles"];
/** These do not go through the cards. */
const QUICK_MEASURES = [...OPEN_MEASURES, "top", "bottom"];

function sizeOf(rule: Logic): number {
  return typeof rule === "object" ? Object.values(rule).reduce<number>((sum, part) => sum + sizeOf(part), 0) : 1;
}

function valueIn<Held>(table: Readonly<Record<string, Held>> | undefined, key: string): Held | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function totalCost({ cost = 0 }: Entry<"card">): number {
  return typeof cost === "number" ? cost : Object.values(cost).reduce((sum, part) => sum + part, 0);
}

/** Turns the checked rules of one game into formulas. */
export class Formulas {
  readonly #layout: Layout;
  readonly #readers = new Map<string, Reader<Table>>();
  readonly #attributes = new Map<string, Field>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  compile(rule: Logic): Formula {
    const variables = variablesIn(rule).map((variable) => variable.split("."));
    const worked = variables.map((words) => this.#secretsBehind(words));
    return {
      read: compileLogic(rule, (variable) => this.#reader(variable)),
      fixed: Number.isInteger(rule) ? (rule as number) : undefined,
      size: sizeOf(rule),
      secrets: [...variables.flatMap((words) => this.#secrets(words)), ...worked.flat()],
      // An attribute's own rule is read as the card's owner, who is known here only if that is `me`.
      blind: variables.some(([first], at) => first === "last" || (first !== "me" && worked[at].length > 0)),
    };
  }

  #secrets([first, place, measure]: readonly string[]): Secret[] {
    const whose = first === "shared" ? "me" : PLAYERS.find((player) => player === first);
    if (!whose || measure === undefined || OPEN_MEASURES.includes(measure)) return [];
    const zone = place === "owned" ? undefined : withId(this.#layout.zones, place);
    return zone?.visible === "all" ? [] : [{ whose, zone }];
  }

  /** Those of the rules that work out an attribute which the variable ends in. */
  #secretsBehind(words: readonly string[]): Secret[] {
    const { attribute, card } = this.#layout.game;
    const id = words[words.length - 1];
    if (!attribute.some((one) => one.id === id)) return [];
    const variables = new Set(card.flatMap(({ attributes }) => variablesIn(valueIn(attributes, id) ?? 0)));
    return [...variables].flatMap((variable) => this.#secrets(variable.split(".")));
  }

  #reader(variable: string): Reader<Table> {
    const reader = this.#readers.get(variable) ?? this.#variable(variable.split("."));
    this.#readers.set(variable, reader);
    return reader;
  }

  #variable([first, ...rest]: readonly string[]): Reader<Table> {
    const { zones, trackers, game } = this.#layout;
    if (first === "turn") return (table) => table.turn;
    if (first === "round") return (table) => table.round;
    if (first === "paid") return (table) => table.paid;
    if (first === "players") return () => game.players;
    const [second, ...words] = rest;
    if (first === "last" && second === "count") return (table) => table.lastCount;
    if (WHICH.includes(first)) {
      const field = this.#field(rest);
      return (table) => field(table, table.cardAs(first as Which));
    }
    const whose: Whose = PLAYERS.find((player) => player === first) ?? "me";
    if (second === "seat") return (table) => table.seatOf(whose) + 1;
    if (second === "turns") return (table) => table.turns[table.seatOf(whose)];
    if (words.length === 0) {
      const tracker = withId(trackers, second);
      return (table) => table.values[table.cell(tracker, whose, table.card)] ?? 0;
    }
    const within = second === "owned" ? zones.filter(({ stride }) => stride === 1) : [withId(zones, second)];
    const slots = Array.from({ length: game.players }, (_, seat) => within.map((one) => one.first + seat * one.stride));
    const measure = this.#measure(words);
    if (QUICK_MEASURES.includes(words[0])) return (table) => measure(table, slots[table.seatOf(whose)]);
    return (table) => {
      const measured = slots[table.seatOf(whose)];
      for (let at = 0; at < measured.length; at++) table.looks += table.cards[measured[at]].length;
      return measure(table, measured);
    };
  }

  #byFace<Held extends Value>(none: Held, of: (card: Entry<"card">) => Held): (table: Table, card: Card) => Held {
    const { faceOf, game } = this.#layout;
    const values = game.card.map(of);
    return (_, card) => (card === NO_CARD ? none : values[faceOf[card]]);
  }

  #field([word, part]: readonly string[]): Field {
    switch (word) {
      case "id":
      case "type":
        return this.#byFace<string>("", (card) => card[word]);
      case "family":
        return this.#byFace<string>("", ({ families }) => families?.[0] ?? "");
      case "families":
      case "behaviours":
        return this.#byFace(NO_IDS, (card) => card[word] ?? NO_IDS);
      case "cost":
        if (part === undefined) return this.#byFace(0, totalCost);
        return this.#byFace(0, ({ cost }) => (typeof cost === "object" && valueIn(cost, part)) || 0);
    }
    if (this.#layout.game.attribute.some(({ id }) => id === word)) return this.#attribute(word);
    const tracker = withId(this.#layout.trackers, word);
    return (table, card) => table.values[table.cell(tracker, "me", card)] ?? 0;
  }

  /** By face: an attribute's value, or NaN where a rule works it out. */
  #printed(id: string): Float64Array {
    return Float64Array.from(this.#layout.game.card, ({ attributes }) => {
      const rule = valueIn(attributes, id) ?? 0;
      return typeof rule === "object" ? Number.NaN : Number(rule);
    });
  }

  #attribute(id: string): Field {
    const known = this.#attributes.get(id);
    if (known) return known;
    const { faceOf, game } = this.#layout;
    const rules = game.card.map(({ attributes }) => valueIn(attributes, id) ?? 0);
    const fixed = this.#printed(id);
    const worked = rules.map((rule) => (typeof rule === "object" ? this.compile(rule) : undefined));
    const field: Field = (table, card) => {
      if (card === NO_CARD) return 0;
      const formula = worked[faceOf[card]];
      if (formula === undefined) return fixed[faceOf[card]];
      const { me, card: picked, self } = table;
      if (table.owner(card) !== NOBODY) table.me = table.owner(card);
      table.card = table.self = card;
      table.looks += formula.size;
      const value = Math.floor(formula.read(table) as number) || 0;
      table.me = me;
      table.card = picked;
      table.self = self;
      return value;
    };
    this.#attributes.set(id, field);
    return field;
  }

  #measure([word, ...rest]: readonly string[]): Measure {
    const [id] = rest;
    const having = (test: (card: Entry<"card">) => boolean | undefined): Measure =>
      summing(Float64Array.from(this.#layout.game.card, (card) => (test(card) ? 1 : 0)));
    const familiesOf = this.#byFace(NO_IDS, ({ families = NO_IDS }) => families);
    const listed = (table: Table, slots: readonly number[]): Card[] =>
      slots.length === 1 ? table.cards[slots[0]] : slots.flatMap((slot) => table.cards[slot]);
    switch (word) {
      case "count":
        return counting;
      case "distinct":
        return (table, slots) => new Set(listed(table, slots).map((card) => table.rules.faceOf[card])).size;
      case "empty_piles":
        return (table, [slot]) => Math.max(0, table.mostPiles[slot] - table.cards[slot].length);
      case "families":
        return (table, slots) => {
          const found: string[] = [];
          for (const card of listed(table, slots)) for (const family of familiesOf(table, card)) found.push(family);
          return found;
        };
      case "allies":
        return (table, slots) => {
          const self = table.self === NO_CARD ? table.card : table.self;
          const own = familiesOf(table, self);
          let allies = 0;
          for (const card of listed(table, slots)) {
            if (overlap(own, familiesOf(table, card))) allies += table.height[card] - (card === self ? 1 : 0);
          }
          return allies;
        };
      case "type":
        return having(({ type }) => type === id);
      case "card":
        return having((card) => card.id === id);
      case "family":
        return having(({ families }) => families?.includes(id));
      case "behaviour":
        return having(({ behaviours }) => behaviours?.includes(id));
      case "sum":
        return summing(this.#printed(id), this.#attribute(id));
      case "max":
      case "min": {
        const [field, extreme] = [this.#attribute(id), Math[word]];
        return (table, slots) => {
          const values = listed(table, slots).map((card) => field(table, card) as number);
          return values.length === 0 ? 0 : extreme(...values);
        };
      }
      default: {
        const [field, end] = [this.#field(rest), word === "top" ? -1 : 0];
        return (table, [slot]) => field(table, table.cards[slot].at(end) ?? NO_CARD);
      }
    }
  }
}

function counting(table: Table, slots: readonly number[]): number {
  let count = 0;
  for (const slot of slots) count += table.count(slot);
  return count;
}

function overlap(first: readonly string[], second: readonly string[]): boolean {
  for (const id of first) for (const other of second) if (id === other) return true;
  return false;
}

/** `field` is asked only about the faces whose weight is NaN. */
function summing(weights: Float64Array, field?: Field): Measure {
  return (table, slots) => {
    const { cards, height, rules } = table;
    let sum = 0;
    for (let at = 0; at < slots.length; at++) {
      const held = cards[slots[at]];
      for (let place = 0; place < held.length; place++) {
        const card = held[place];
        const weight = weights[rules.faceOf[card]];
        if (weight !== 0) sum += (Number.isNaN(weight) ? (field?.(table, card) as number) : weight) * height[card];
      }
    }
    return sum;
  };
}
