import type { Game } from "./game.ts";
import { type GameObject, isObject, NOBODY, type Player, type Ref, type Topic } from "./state.ts";

/** Past this, a range of numbers offers only its low end and its top. */
const MOST_NUMBERS = 30;

function range(least: number, most: number): number[] {
  const numbers: number[] = [];
  for (let number = least; number <= most; number++) numbers.push(number);
  return numbers;
}

export function chooseOption(game: Game, player: Player, topic: Topic, source: Ref, labels: readonly string[]): number {
  return labels.length === 1
    ? 0
    : game.ask({ player, topic, source, answers: "options", values: range(0, labels.length - 1), labels });
}

export function confirm(game: Game, player: Player, source: Ref, topic: Topic = "may"): boolean {
  return chooseOption(game, player, topic, source, ["No", "Yes"]) === 1;
}

export function numbersBetween(least: number, most: number): number[] {
  return most - least > MOST_NUMBERS ? [...range(least, least + MOST_NUMBERS - 1), most] : range(least, most);
}

export function chooseNumber(
  game: Game,
  player: Player,
  topic: Topic,
  source: Ref,
  least: number,
  most: number,
): number {
  return game.ask({ player, topic, source, answers: "numbers", values: numbersBetween(least, most) });
}

const isHidden = ({ zone }: GameObject): boolean => zone === "library" || zone === "hand" || zone === "outside";

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Copies of a card in one hand or library are the same choice. They are sorted by name, which hides the library's order. */
export function distinct(game: Game, refs: readonly Ref[]): Ref[] {
  const open: Ref[] = [];
  const hidden: GameObject[] = [];
  for (const ref of refs) {
    const object = isObject(ref) ? game.object(ref) : undefined;
    if (!object || !isHidden(object)) {
      open.push(ref);
      continue;
    }
    const { card, zone, owner } = object;
    const at = hidden.findIndex((one) => one.card.name === card.name && one.zone === zone && one.owner === owner);
    if (at < 0) hidden.push(object);
    // Slots are dealt at random, so the lowest ref says nothing of where a copy lies. The topmost would bias the next draw.
    else if (ref < hidden[at].ref) hidden[at] = object;
  }
  hidden.sort((a, b) => compare(a.card.name, b.card.name) || compare(a.zone, b.zone) || a.owner - b.owner);
  for (const { ref } of hidden) open.push(ref);
  return open;
}

/** Picks one at a time. With too few to choose from, all are taken. */
export function pick(
  game: Game,
  player: Player,
  topic: Topic,
  source: Ref,
  refs: readonly Ref[],
  least: number,
  most: number,
): Ref[] {
  if (refs.length <= least) return refs.slice();
  const chosen: Ref[] = [];
  for (let left = refs; chosen.length < most && left.length > 0; ) {
    const values = chosen.length < least ? distinct(game, left) : [...distinct(game, left), NOBODY];
    const ref = game.ask({ player, topic, source, answers: "things", values });
    if (ref === NOBODY) break;
    chosen.push(ref);
    left = left.filter((other) => other !== ref);
  }
  return chosen;
}

export function arrange(game: Game, player: Player, source: Ref, refs: readonly Ref[]): Ref[] {
  const first = pick(game, player, "order", source, refs, refs.length - 1, refs.length - 1);
  return [...first, ...refs.filter((ref) => !first.includes(ref))];
}
