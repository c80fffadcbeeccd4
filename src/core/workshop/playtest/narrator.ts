import { printCount } from "../../runs/figures.ts";
import { type Choice, type Outcome, type Question, STOPS, type Witness } from "../engine/play.ts";
import { type Card, NO_CARD, type Tracker } from "../engine/rules.ts";
import type { Table } from "../engine/table.ts";

/** Of what follows one choice, which in a loop is thousands of things. */
const MOST_TOLD = 60;
const MOST_NAMED = 8;

export const seatName = (seat: number): string => `Seat ${seat + 1}`;

function placeName(table: Table, slot: number): string {
  const { zone, seat } = table.rules.slots[slot];
  return zone.stride === 0 || seat === table.active ? zone.name : `${seatName(seat)}'s ${zone.name}`;
}

/** `table` is the one at which the choice is open. */
export function labelOf(table: Table, choice: Choice): string {
  const card = choice.card === NO_CARD ? "" : table.face(choice.card).name;
  switch (choice.kind) {
    case "pass":
      return table.depth === 0 ? `End ${table.rules.phases[table.phase].name}` : "No more";
    case "action": {
      const { action, ability } = choice.offer;
      const label = `${action.name} ${card}`.trim();
      return ability?.text ? `${label}: ${ability.text}` : label;
    }
    case "card": {
      const { deed } = choice;
      const source = deed.picking?.from.length === 1 ? "" : ` from ${placeName(table, table.slotOf[choice.card])}`;
      return deed.do === "move" ? `${card}${source} to ${deed.to.name}` : `Pick ${card}${source}`;
    }
    case "option":
      return choice.option.text;
    case "player":
      return `Choose ${seatName(choice.seat)}`;
  }
}

export function askingOf(table: Table, { player, choices: [{ kind }] }: Question): string {
  const what = { action: "an action", pass: "an action", card: "a card", option: "an option", player: "a player" }[
    kind
  ];
  const source = kind === "action" || table.self === NO_CARD ? "" : ` for ${table.face(table.self).name}`;
  return `${seatName(player)} chooses ${what}${source}`;
}

export function printOutcome({ rules }: Table, outcome: Outcome): string {
  if (outcome.kind === "stopped") return `${STOPS[outcome.reason]}.`;
  const result = outcome.winner === undefined ? "Nobody wins" : `${seatName(outcome.winner)} wins`;
  return `${result}: ${rules.endings.find(({ id }) => id === outcome.reason)?.name}.`;
}

/** Puts what happens into words. It sees every card, as the designer of a game wants to. */
export class Narrator implements Witness {
  /** Cards that go the same way one after another share a line. */
  readonly #told: { readonly text: string; readonly cards?: string[] }[] = [];

  get lines(): string[] {
    const lines = this.#told.slice(0, MOST_TOLD).map(({ text, cards }) => {
      if (!cards) return text;
      return `${cards.length > MOST_NAMED ? printCount(cards.length, "card") : cards.join(", ")} ${text}`;
    });
    const untold = this.#told.length - lines.length;
    return untold > 0 ? [...lines, `And ${printCount(untold)} more`] : lines;
  }

  began({ turn, active }: Table): void {
    this.#told.push({ text: `Turn ${turn}, ${seatName(active)}` });
  }

  chose(table: Table, choice: Choice, forced: boolean): void {
    // The move is told when it is made, and a second line would read as a second card.
    const isMove = choice.kind === "card" && choice.deed.do === "move";
    if (forced && !isMove) this.#told.push({ text: labelOf(table, choice) });
  }

  moved(table: Table, card: Card): void {
    const [text, { name }] = [`to ${placeName(table, table.slotOf[card])}`, table.face(card)];
    const last = this.#told.at(-1);
    if (last?.cards && last.text === text) last.cards.push(name);
    else this.#told.push({ text, cards: [name] });
  }

  shuffled(table: Table, slot: number): void {
    this.#told.push({ text: `${placeName(table, slot)} is shuffled` });
  }

  changed(table: Table, { name, scope, first }: Tracker, cell: number, before: number): void {
    const isOwn = scope === "shared" || (scope === "player" && cell - first === table.active);
    const owner = isOwn ? "" : `${scope === "card" ? table.face(cell - first).name : seatName(cell - first)}'s `;
    this.#told.push({ text: `${owner}${name} ${before} → ${table.values[cell]}` });
  }

  lost(_: Table, seat: number): void {
    this.#told.push({ text: `${seatName(seat)} is out` });
  }
}
