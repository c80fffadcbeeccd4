import type { Sift } from "../model/model.ts";
import { entryOf, type Position } from "./position.ts";
import { fromLibrary, toBottom } from "./zones.ts";

// Each card is placed as soon as its fate is sure, so that a state remembers only the best cards so far and those
// that will stay on top.

export function siftCard(position: Position, sift: Sift, group: number): void {
  const { cells } = position;
  const { seen } = position.layout;
  if (sift.forced[group]) fromLibrary(position, group, "hand");
  else if (sift.wanted.tier[group] < 0 && sift.route[group] !== "top") sendAway(position, sift, group);
  else {
    cells[position.append(seen)] = group;
    for (let index = cells[seen.at] - 1; index >= 0; index--) {
      const one = cells[entryOf(seen, index)];
      if (sift.route[one] === "top" || isKept(position, sift, index)) continue;
      position.remove(seen, index);
      sendAway(position, sift, one);
    }
  }
}

export function finishSift(position: Position, sift: Sift): void {
  const { cells } = position;
  const { seen, top } = position.layout;
  for (let index = cells[seen.at] - 1; index >= 0; index--) {
    const group = cells[entryOf(seen, index)];
    if (isKept(position, sift, index)) fromLibrary(position, group, "hand");
    else cells[position.append(top)] = group;
  }
  position.clear(seen);
}

function sendAway(position: Position, sift: Sift, group: number): void {
  if (sift.route[group] === "graveyard") fromLibrary(position, group, "graveyard");
  else toBottom(position, group);
}

/** Whether fewer than `keep` of the cards seen are wanted more. Of two copies, the first seen is. */
function isKept({ cells, layout }: Position, { wanted, keep }: Sift, index: number): boolean {
  const rank = wanted.order.indexOf(cells[entryOf(layout.seen, index)]);
  if (rank < 0) return false;
  let ahead = 0;
  for (let other = 0; other < cells[layout.seen.at]; other++) {
    const otherRank = wanted.order.indexOf(cells[entryOf(layout.seen, other)]);
    if (otherRank >= 0 && (otherRank < rank || (otherRank === rank && other < index))) ahead++;
  }
  return ahead < keep;
}
