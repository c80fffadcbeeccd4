import type { Game } from "./game.ts";
import { isObject, NOBODY, type Player, type Ref, type Topic } from "./state.ts";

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

const HIDDEN = ["library", "hand", "outside"];

/** Copies of a card in one hand or library are the same choice. They are sorted by name, which hides the library's order. */
export function distinct(game: Game, refs: readonly Ref[]): Ref[] {
  if (!refs.some((ref) => isObject(ref) && HIDDEN.includes(game.object(ref).zone))) return refs.slice();
  const hidden = refs.filter(isObject).map((ref) => game.object(ref));
  const mixed = hidden.some(({ zone, owner }) => zone !== hidden[0].zone || owner !== hidden[0].owner);
  const byName = new Map<string, Ref>();
  const others: Ref[] = [];
  for (const ref of refs) {
    const object = isObject(ref) ? game.object(ref) : undefined;
    if (!object || !HIDDEN.includes(object.zone)) others.push(ref);
    else {
      // The lowest slot, since taking the topmost would change the next draw.
      const key = mixed ? `${object.card.name} ${object.zone} ${object.owner}` : object.card.name;
      byName.set(key, Math.min(ref, byName.get(key) ?? ref));
    }
  }
  return [...others, ...[...byName.keys()].sort().map((key) => byName.get(key) as Ref)];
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
