import type { Random } from "../odds/sample/random.ts";
import type { Game, Guide } from "../rules/game.ts";
import type { GameState } from "../rules/machine.ts";
import { FACE_DOWN, type GameObject, LOCATED, NONE, PLACED, type Ref, SEEN, slotOf } from "../rules/state.ts";
import { OPEN } from "./reach/horizon.ts";
import type { Spot } from "./tree.ts";

// A world is a position as it might be, for all that the player knows: the same, but for the order of the cards in the
// library that they have not seen, for those that have left it face down, and for what chance has in store.

const nameOf = (state: GameState, ref: Ref): string => state.objects[slotOf(ref)].card.name;

function isSeen(state: GameState, ref: Ref, isTop: boolean): boolean {
  return (state.objects[slotOf(ref)].flags & SEEN) !== 0 || (isTop && state.rule("sees-top", 0));
}

/** How many cards of the library the player knows nothing of. */
export function unknownIn(state: GameState): number {
  const library = state.zone("library", 0);
  let unknown = 0;
  for (const ref of library) if ((state.objects[slotOf(ref)].flags & LOCATED) === 0) unknown++;
  return unknown;
}

/** The player's cards that were exiled face down, and that they have never seen. */
export const unseenInExile = (state: GameState): Ref[] =>
  state.zone("exile", 0).filter((ref) => (state.objects[slotOf(ref)].flags & (FACE_DOWN | SEEN)) === FACE_DOWN);

/** Changes whenever the player learns something that a world had guessed at. */
export function knowledgeOf(state: GameState): string {
  const library = state.zone("library", 0);
  const unseen = library.filter((ref, at) => !isSeen(state, ref, at === library.length - 1));
  return `${state.seed} ${[...unseen, ...unseenInExile(state)].sort((a, b) => a - b)}`;
}

export interface World {
  readonly spot: Spot;
  /** The cards that it guesses at, those in exile first and then from the top. */
  readonly guess: readonly string[];
}

function shuffleInPlace(refs: Ref[], random: Random): Ref[] {
  for (let at = refs.length - 1; at > 0; at--) {
    const other = random.below(at + 1);
    [refs[at], refs[other]] = [refs[other], refs[at]];
  }
  return refs;
}

/** A card, and the slot whose object is to be it. */
type Swap = readonly [slot: number, card: GameObject["card"]];

/**
 * Takes the exiled cards off the top of the pile. Other objects refer to those in exile, so they stay where they are and
 * trade cards with the ones taken, which stand in for them in the pile.
 */
function drawExiled(state: GameState, exiled: readonly Ref[], pile: Ref[]): Swap[] {
  const taken = pile.splice(0, exiled.length);
  const spare = taken.filter((ref) => !exiled.includes(ref));
  const swaps = exiled.map((ref, at): Swap => [slotOf(ref), state.object(taken[at]).card]);
  pile.forEach((ref, at) => {
    if (!exiled.includes(ref)) return;
    pile[at] = spare.pop() as Ref;
    swaps.push([slotOf(pile[at]), state.object(ref).card]);
  });
  return swaps;
}

function recast(game: Game, swaps: readonly Swap[]): void {
  for (const [slot, card] of swaps) game.put({ ...game.objects[slot], card, face: card.resting });
  // The table lists by slot the cards that work from a graveyard or exile.
  const withSwaps = (slots: readonly number[]): number[] => [...new Set([...slots, ...swaps.map(([slot]) => slot)])];
  const { usableAway, watchers } = game.table;
  game.table = { ...game.table, usableAway: withSwaps(usableAway), watchers: withSwaps(watchers) };
}

/**
 * Makes worlds for a spot. `share`, from 0 to 1, picks the top card from the unknown ones in order of name, so that
 * worlds can cover them evenly.
 */
export function imagining(spot: Spot, random: Random): (share: number) => World {
  const { state } = spot;
  const library = state.zone("library", 0);
  const groupOf = (ref: Ref, at: number): "seen" | "placed" | "unknown" =>
    isSeen(state, ref, at === library.length - 1) ? "seen" : state.object(ref).flags & PLACED ? "placed" : "unknown";
  const groups = library.map(groupOf);
  const byName = (a: Ref, b: Ref): number => {
    const [one, other] = [nameOf(state, a), nameOf(state, b)];
    return one < other ? -1 : one > other ? 1 : a - b;
  };
  const exiled = unseenInExile(state);
  const placed = library.filter((_, at) => groups[at] === "placed").sort(byName);
  const unknown = [...library.filter((_, at) => groups[at] === "unknown"), ...exiled].sort(byName);
  return (share) => {
    const rest = [...unknown];
    const top = rest.splice(Math.floor(share * rest.length), 1);
    const piles = { placed: shuffleInPlace([...placed], random), unknown: [...top, ...shuffleInPlace(rest, random)] };
    const guess = piles.unknown.map((ref) => nameOf(state, ref));
    const swaps = exiled.length > 0 ? drawExiled(state, exiled, piles.unknown) : NONE;
    const order = library.map((ref, at) => (groups[at] === "seen" ? ref : (piles[groups[at]].pop() as Ref)));
    const seed = random.below(2 ** 31);
    const veil = (game: Game): void => {
      game.setZone("library", 0, order);
      game.seed = seed;
      if (swaps.length > 0) recast(game, swaps);
    };
    return { spot: { ...spot, state: veiled(state, veil), forecast: state.asking ? OPEN : undefined }, guess };
  };
}

/** In the middle of an action, the true game is replayed up to the question, and the world begins with its answer. */
function veiled(state: GameState, veil: (game: Game) => void): GameState {
  const world = state.fork(NONE);
  veil(world);
  if (!state.asking) return world;
  const { guide: inner, answers } = state.asking;
  const guide: Guide = (game, question) => {
    const isNext = game.answered === answers.length;
    const answer = inner ? inner(game, question) : game.await(question);
    if (isNext && game.answered > answers.length) veil(game);
    return answer;
  };
  world.asking = { ...state.asking, guide };
  return world;
}
