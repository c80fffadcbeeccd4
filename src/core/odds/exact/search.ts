import type { Ability, Search } from "../model/model.ts";
import { replacesDrop } from "../model/reach.ts";
import type { Position } from "./position.ts";
import { fromLibrary, knownOnTop } from "./zones.ts";

/** The group that a search would find, or -1. Within one entry, a card on top or on the bottom is found last. */
export function find(position: Position, wanted: Search): number {
  const { cells, layout } = position;
  for (const entry of position.plan.searches.get(wanted) ?? []) {
    for (const group of entry) if (cells[layout.library[group]] > 0) return group;
    const onTop = Math.max(...entry.map((group) => knownOnTop(position, group)));
    if (onTop >= 0) return cells[layout.top.at + 1 + onTop];
    for (const group of entry) if (cells[layout.bottom[group]] > 0) return group;
  }
  return -1;
}

export function search(position: Position, searcher: number, ability: Ability): void {
  const { cells, layout } = position;
  const wanted = ability.search;
  for (let left = wanted?.count ?? 0; wanted && left > 0; left--) {
    const group = find(position, wanted);
    if (group < 0) return;
    if (cells[layout.library[group]] > 0) cells[layout.library[group]]--;
    else if (knownOnTop(position, group) >= 0) position.remove(layout.top, knownOnTop(position, group));
    else {
      cells[layout.bottom[group]]--;
      position.add(layout.under, -1);
    }
    fromLibrary(position, group, wanted.to);
    if (replacesDrop(ability)) position.count(position.tallies.battlefield[searcher], -1);
  }
}
