import type { Game } from "./game.ts";
import { type GameObject, isObject, NOBODY, type Player, type Question, type Ref, type Topic } from "./state.ts";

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

const areCopies = (a: GameObject, b: GameObject): boolean =>
  a.card.name === b.card.name && a.zone === b.zone && a.owner === b.owner && isHidden(a);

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
    let at = hidden.length - 1;
    while (at >= 0 && !areCopies(hidden[at], object)) at--;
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
  if (most > 1 && game.table.picks === "in-order" && !topic.endsWith("order"))
    return pickInOrder(game, { player, topic, source, answers: "things", values: refs }, least, most);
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

/** Each pick comes after the last in one fixed order, so that every set is reached once. */
function pickInOrder(game: Game, question: Question, least: number, most: number): Ref[] {
  const refs = question.values;
  const isCopy = (a: Ref, b: Ref): boolean =>
    a === b || (isObject(a) && isObject(b) && areCopies(game.object(a), game.object(b)));
  let left = distinct(game, refs).flatMap((first) => refs.filter((ref) => isCopy(first, ref)).sort((a, b) => a - b));
  const chosen: Ref[] = [];
  while (chosen.length < most && left.length > 0) {
    const owed = least - chosen.length;
    const early = owed > 1 ? left.slice(0, 1 - owed) : left;
    const values = early.filter((ref, at) => at === 0 || !isCopy(early[at - 1], ref));
    const ref = game.ask({ ...question, values: owed > 0 ? values : [...values, NOBODY] });
    if (ref === NOBODY) break;
    chosen.push(ref);
    left = left.slice(left.indexOf(ref) + 1);
  }
  return chosen;
}

export function arrange(game: Game, player: Player, source: Ref, refs: readonly Ref[], topic: Topic = "order"): Ref[] {
  const first = pick(game, player, topic, source, refs, refs.length - 1, refs.length - 1);
  return [...first, ...refs.filter((ref) => !first.includes(ref))];
}
