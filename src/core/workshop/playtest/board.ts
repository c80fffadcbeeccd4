import { scoreOf } from "../engine/endings.ts";
import { totalCost } from "../engine/formulas.ts";
import type { Card, Zone } from "../engine/rules.ts";
import type { Table } from "../engine/table.ts";
import { seatName } from "./narrator.ts";

/** Copies that lie together and are alike. */
export interface CardsShown {
  readonly name: string;
  readonly count: number;
  /** Its cost, attributes and text. */
  readonly about: string;
  /** The trackers on it that are not at their start: "Damage 2". */
  readonly marks: readonly string[];
  /** The last choice brought one of them here. */
  readonly arrived: boolean;
}

export interface ZoneShown {
  readonly name: string;
  readonly visible: Zone["visible"];
  readonly count: number;
  /** From the top down. */
  readonly cards: readonly CardsShown[];
}

export interface Side {
  readonly name: string;
  readonly status: "choosing" | "won" | "out" | null;
  readonly score: number | null;
  readonly trackers: readonly { readonly name: string; readonly value: number; readonly change: number }[];
  readonly zones: readonly ZoneShown[];
}

function about(table: Table, card: Card): string {
  const { entry } = table.face(card);
  const attributes = Object.entries(entry.attributes ?? {}).filter(([, value]) => typeof value === "number");
  const cost = entry.cost === undefined ? [] : [`cost ${totalCost(entry)}`];
  const facts = [entry.type, ...(entry.families ?? []), ...cost, ...attributes.map((pair) => pair.join(" "))];
  return [facts.join(", "), entry.text].filter(Boolean).join("\n");
}

function zoneShown(table: Table, slot: number, before: Table | undefined): ZoneShown {
  const { zone } = table.rules.slots[slot];
  const groups = new Map<string, CardsShown>();
  let run = 0;
  let previous = "";
  for (const card of zone.piles ? table.all(slot) : table.all(slot).reverse()) {
    const { name, index } = table.face(card);
    const marks = table.rules.cardTrackers
      .filter(({ first, start }) => table.values[first + card] !== start)
      .map((tracker) => `${tracker.name} ${table.values[tracker.first + card]}`);
    const like = `${index} ${marks}`;
    // The order of a face-down zone is what matters about it, so only neighbours are put together.
    if (zone.visible === "none" && like !== previous) run++;
    previous = like;
    const group = groups.get(`${run} ${like}`);
    const arrived = group?.arrived || (before !== undefined && before.slotOf[card] !== slot);
    groups.set(`${run} ${like}`, { name, count: (group?.count ?? 0) + 1, about: about(table, card), marks, arrived });
  }
  return { name: zone.name, visible: zone.visible, count: table.count(slot), cards: [...groups.values()] };
}

/** The whole table, hidden cards too: each seat's side, and then what is shared. */
export function boardOf(table: Table, choosing: number | undefined, before?: Table): Side[] {
  const { players, trackers, zones, ranking } = table.rules;
  const parts = (seat: number, shared: boolean): Pick<Side, "trackers" | "zones"> => ({
    trackers: trackers
      .filter(({ scope }) => scope === (shared ? "shared" : "player"))
      .map(({ name, first }) => {
        const value = table.values[first + seat];
        return { name, value, change: value - (before ?? table).values[first + seat] };
      }),
    zones: zones
      .filter(({ stride }) => (stride === 0) === shared)
      .map(({ first }) => zoneShown(table, first + seat, before)),
  });
  const statusOf = (seat: number): Side["status"] =>
    seat === table.outcome?.winner ? "won" : seat === choosing ? "choosing" : table.isIn(seat) ? null : "out";
  const seats = Array.from({ length: players }, (_, seat): Side => {
    const score = ranking.length > 0 ? scoreOf(table, seat, ranking[0]) : null;
    return { name: seatName(seat), status: statusOf(seat), score, ...parts(seat, false) };
  });
  const shared: Side = { name: "Shared", status: null, score: null, ...parts(0, true) };
  return shared.trackers.length + shared.zones.length > 0 ? [...seats, shared] : seats;
}
