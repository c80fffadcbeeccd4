import type { Game } from "./game.ts";
import { plus } from "./lists.ts";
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

const isBefore = (a: GameObject, b: GameObject): boolean =>
  a.card.name !== b.card.name ? a.card.name < b.card.name : a.zone !== b.zone ? a.zone < b.zone : a.owner < b.owner;

/** Copies of a card in one hand or library are the same choice. They are sorted by name, which hides the library's order. */
export function distinct(game: Game, refs: readonly Ref[]): Ref[] {
  const open: Ref[] = [];
  const hidden: GameObject[] = [];
  for (const ref of refs) {
    const object = isObject(ref) ? game.object(ref) : undefined;
    if (object && isHidden(object)) sortIn(hidden, object);
    else open.push(ref);
  }
  for (const { ref } of hidden) open.push(ref);
  return open;
}

function sortIn(sorted: GameObject[], object: GameObject): void {
  let at = sorted.length - 1;
  while (at >= 0 && !areCopies(sorted[at], object)) at--;
  if (at < 0) {
    for (at = sorted.length; at > 0 && isBefore(object, sorted[at - 1]); at--) sorted[at] = sorted[at - 1];
    sorted[at] = object;
  }
  // Slots are dealt at random, so the lowest ref says nothing of where a copy lies. The topmost would bias the next draw.
  else if (object.ref < sorted[at].ref) sorted[at] = object;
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
  let chosen: Ref[] = [];
  for (let left = refs; chosen.length < most && left.length > 0; ) {
    const values = distinct(game, left);
    if (chosen.length >= least) values.push(NOBODY);
    const ref = game.ask({ player, topic, source, answers: "things", values });
    if (ref === NOBODY) break;
    chosen = plus(chosen, ref);
    if (chosen.length < most) left = left.filter((other) => other !== ref);
  }
  return chosen;
}

/** Each pick comes after the last in one fixed order, so that every set is reached once. */
function pickInOrder(
  game: Game,
  { player, topic, source, values: refs }: Question,
  least: number,
  most: number,
): Ref[] {
  const ordered = withCopiesTogether(game, refs);
  const chosen: Ref[] = [];
  for (let from = 0; chosen.length < most && from < ordered.length; ) {
    const owed = least - chosen.length;
    const values: Ref[] = [];
    for (let at = from; at < ordered.length - Math.max(0, owed - 1); at++)
      if (at === from || !isCopy(game, ordered[at - 1], ordered[at])) values.push(ordered[at]);
    if (owed <= 0) values.push(NOBODY);
    const ref = game.ask({ player, topic, source, answers: "things", values });
    if (ref === NOBODY) break;
    chosen.push(ref);
    from = ordered.indexOf(ref, from) + 1;
  }
  return chosen;
}

const isCopy = (game: Game, a: Ref, b: Ref): boolean =>
  a === b || (isObject(a) && isObject(b) && areCopies(game.object(a), game.object(b)));

/** In the order of `distinct`, and among copies the lowest ref first. */
function withCopiesTogether(game: Game, refs: readonly Ref[]): Ref[] {
  const firsts = distinct(game, refs);
  if (firsts.length === refs.length) return firsts;
  const ordered: Ref[] = [];
  for (const first of firsts) {
    const start = ordered.length;
    for (const ref of refs) {
      if (!isCopy(game, first, ref)) continue;
      let at = ordered.length;
      for (; at > start && ordered[at - 1] > ref; at--) ordered[at] = ordered[at - 1];
      ordered[at] = ref;
    }
  }
  return ordered;
}

export function arrange(game: Game, player: Player, source: Ref, refs: readonly Ref[], topic: Topic = "order"): Ref[] {
  const first = pick(game, player, topic, source, refs, refs.length - 1, refs.length - 1);
  return [...first, ...refs.filter((ref) => !first.includes(ref))];
}
