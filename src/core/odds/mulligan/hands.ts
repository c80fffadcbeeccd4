/** A count for each group. */
export type Hand = readonly number[];

function choose(from: number, take: number): number {
  let ways = 1;
  for (let taken = 0; taken < take; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

export function sizeOf(hand: Hand): number {
  return hand.reduce((total, cards) => total + cards, 0);
}

export function without(hand: Hand, part: Hand): Hand {
  return hand.map((cards, group) => cards - part[group]);
}

/** Every way to take `take` cards from `pile` at random, with its chance. */
export function subsets(pile: Hand, take: number): { hand: Hand; share: number }[] {
  const found: { hand: Hand; share: number }[] = [];
  const counts = pile.map(() => 0);
  const all = choose(sizeOf(pile), take);
  const fill = (group: number, left: number, ways: number): void => {
    if (left === 0) found.push({ hand: [...counts], share: ways / all });
    if (left === 0 || group === pile.length) return;
    for (let cards = Math.min(left, pile[group]); cards >= 0; cards--) {
      counts[group] = cards;
      fill(group + 1, left - cards, ways * choose(pile[group], cards));
    }
  };
  fill(0, take, 1);
  return found;
}

/** How many hands `subsets` would list. */
export function countSubsets(pile: Hand, take: number): number {
  let bySize = Array.from({ length: take + 1 }, (_, size) => +(size === 0));
  for (const cards of pile) bySize = bySize.map((_, size) => sizeOf(bySize.slice(Math.max(0, size - cards), size + 1)));
  return bySize[take];
}
