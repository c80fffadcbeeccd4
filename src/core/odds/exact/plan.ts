import type { Trigger } from "../criteria/schema.ts";
import type { Source } from "../mana/pool.ts";
import type { Search } from "../model/model.ts";
import type { Ages, Layout } from "./layout.ts";
import { libraryGroups, type Scope } from "./scope.ts";

interface GroupSource {
  readonly group: number;
  readonly source: Source;
}

interface PlacedSource extends GroupSource {
  readonly ages: Ages;
}

/** The model's lists cut down to one class's groups, so that the rules never loop over what is not there. */
export interface Plan {
  readonly library: readonly number[];
  readonly line: readonly number[];
  readonly drops: readonly number[];
  readonly dredge: readonly number[];
  readonly triggers: Readonly<Record<Exclude<Trigger, "cast" | "cycle">, readonly number[]>>;
  /** Each search's groups, one list for each entry of its priority. */
  readonly searches: ReadonlyMap<Search, readonly (readonly number[])[]>;
  /** By group. */
  readonly searched: readonly boolean[];
  /** With no declared drop: the lands that make mana, which stay in hand. */
  readonly handLands: readonly GroupSource[];
  /** Those of them that make mana for a few turns only. */
  readonly sagas: readonly GroupSource[];
  readonly lands: readonly PlacedSource[];
  readonly rocks: readonly PlacedSource[];
  /** The lands and rocks that, once they make mana, always will. */
  readonly lasting: readonly PlacedSource[];
  readonly ages: readonly Ages[];
  /** With no declared drop: pairs of cells, lands waiting and lands in play. */
  readonly waiting: readonly (readonly [number, number])[];
  /** Copies of lands that make more than one mana. */
  readonly largeLands: number;
  /** The most that a turn can add to the mana available. */
  readonly mostEachTurn: number;
  /** No spell of the line can be paid for before this turn. */
  readonly firstSpellTurn: number;
}

export function planOf(scope: Scope, layout: Layout): Plan {
  const { model, roles, groupOf, groups } = scope;
  const own = (pieces: readonly number[] = []): number[] => pieces.filter((piece) => groupOf[piece] === piece);
  const triggered = (on: Trigger): number[] =>
    own(on === "landdrop" ? model.landDrop?.order : model.line).filter((group) => roles.ability[group]?.on === on);
  const placed = (sources: readonly (Source | undefined)[], cells: readonly (Ages | undefined)[]): PlacedSource[] =>
    groups.flatMap((group) => {
      const [source, ages] = [sources[group], cells[group]];
      return source && ages ? [{ group, source, ages }] : [];
    });
  const byEntry = ({ wanted }: Search, found: readonly number[]): number[][] =>
    [...new Set(found.map((group) => wanted.tier[group]))].map((tier) =>
      found.filter((group) => wanted.tier[group] === tier),
    );
  const searched = new Set([...scope.reach.values()].flat());
  const line = own(model.line).filter((group) => roles.played[group]);
  const largest = Math.max(1, ...roles.landSource.map((source) => source?.amount ?? 0));
  const [lands, rocks] = [placed(roles.landSource, layout.lands), placed(roles.spellSource, layout.rocks)];
  const handLands = groups.flatMap((group) => {
    const source = roles.landSource[group];
    return source && !model.landDrop ? [{ group, source }] : [];
  });
  return {
    library: libraryGroups(scope),
    line,
    drops: own(model.landDrop?.order).filter((group) => roles.dropped[group]),
    dredge: own(roles.dredge),
    triggers: {
      landdrop: triggered("landdrop"),
      activate: triggered("activate"),
      attack: triggered("attack"),
      landfall: triggered("landfall"),
      upkeep: triggered("upkeep"),
    },
    searches: new Map([...scope.reach].map(([search, found]) => [search, byEntry(search, own(found))])),
    searched: model.pieces.map((_, piece) => searched.has(piece)),
    handLands,
    sagas: handLands.filter(({ source }) => Number.isFinite(source.lasts)),
    lands,
    rocks,
    lasting: [...lands, ...rocks].filter(({ source, ages }) => ages.lasting && source.waits < ages.length),
    ages: [...layout.lands, ...layout.rocks, ...layout.timers].filter((ages) => ages !== undefined),
    waiting: [...layout.waiting].filter(([, at]) => at).map(([reading, at]) => [at, layout.counter.get(reading) ?? 0]),
    largeLands: model.pieces.reduce(
      (total, { qty, landSource }) => total + ((landSource?.amount ?? 0) > 1 ? qty : 0),
      0,
    ),
    mostEachTurn: rocks.length > 0 || layout.arriving.some(Boolean) ? Number.MAX_SAFE_INTEGER : largest,
    firstSpellTurn: Math.ceil(Math.min(...line.map((group) => model.pieces[group].spell?.price.total ?? 0)) / largest),
  };
}
