import type { Random } from "../odds/sample/random.ts";
import type { GameState } from "../rules/machine.ts";
import type { Path } from "./detail.ts";
import { Exploration } from "./exploration.ts";
import { appealOf, outlookOf } from "./outlook.ts";
import type { Spot, Tree, Witness } from "./tree.ts";
import { imagining, knowledgeOf, unknownIn, unseenInExile } from "./worlds.ts";

/** How hard the pilot thinks each time that it learns something, in worlds and states. */
const EFFORT = { mostWorlds: 32, leastWorlds: 8, inAll: 8000, inAWorld: 1200, rivals: 3 };
/** No honest game has this many choices, so the pilot is going round a loop. */
const MOST_CHOICES = 1500;

/** A world in which a line that meets every goal is known. */
interface Hope {
  readonly spot: Spot;
  readonly plan: Path;
  /** How many of the worlds drawn it stands for. */
  weight: number;
}

interface Solution {
  readonly plan: Path | undefined;
  /** How many of the cards guessed at the search saw. Endless if it used chance in any other way. */
  readonly depth: number;
}

/** 0, ½, ¼, ¾ and so on, so that however many are taken they are spread evenly. */
function spread(index: number): number {
  let share = 0;
  for (let [left, place] = [index, 0.5]; left > 0; left >>= 1, place /= 2) share += (left & 1) * place;
  return share;
}

/**
 * A player who cannot see the library. It searches worlds that fit what it knows, and takes the choice that still wins
 * in the most of them. It reads a true spot only to imagine worlds from it, and to see whether it has learnt anything.
 */
export class Pilot {
  states = 0;
  readonly #tree: Tree;
  readonly #random: Random;
  #knowledge = "";
  #hopes: Hope[] = [];

  constructor(tree: Tree, random: Random) {
    this.#tree = tree;
    this.#random = random;
  }

  /** Plays on the true library, and returns where the line ends. Nothing if a card threw. */
  play(root: Spot, isLate?: () => boolean): Spot | undefined {
    let spot: Spot | undefined = root;
    for (let made = 0; spot?.choices.length && spot.missed === 0 && made < MOST_CHOICES && !isLate?.(); made++)
      spot = this.#child(spot, this.choose(spot));
    return spot;
  }

  /** Each call must be for the spot that the last one's choice led to. */
  choose(spot: Spot): number {
    const knowledge = knowledgeOf(spot.state);
    const fits = ({ spot: { choices }, plan }: Hope): boolean =>
      choices.length === spot.choices.length && plan.length > 0;
    if (knowledge !== this.#knowledge || !this.#hopes.every(fits)) this.#hopes = this.#survey(spot);
    this.#knowledge = knowledge;
    return this.#hopes.length > 0 ? this.#vote() : this.#guess(spot);
  }

  #solve(spot: Spot): Solution {
    const [{ seed }, unknown] = [spot.state, unknownIn(spot.state)];
    const exiled = unseenInExile(spot.state).length;
    let depth = 0;
    const foresaw = (state: GameState, cards: number): void => {
      depth = state.seed === seed ? Math.max(depth, unknown - unknownIn(state) + cards) : Number.POSITIVE_INFINITY;
    };
    const witness: Witness = (_, after) => foresaw(after, 0);
    const search = new Exploration(this.#tree, spot, { order: "best", wants: "joint", witness, foresaw });
    search.run({ states: EFFORT.inAWorld });
    this.states += search.states;
    return { plan: search.joint ? (search.line as Path) : undefined, depth: exiled + depth };
  }

  #survey(spot: Spot): Hope[] {
    const solved: { seen: readonly string[]; hope: Hope | undefined }[] = [];
    const hopes: Hope[] = [];
    const imagine = imagining(spot, this.#random);
    const [start, offset] = [this.states, this.#random.share() / EFFORT.mostWorlds];
    for (let index = 0; index < EFFORT.mostWorlds; index++) {
      if (index >= EFFORT.leastWorlds && this.states - start > EFFORT.inAll) break;
      const { spot: world, guess } = imagine(spread(index) + offset);
      // Worlds that agree as deep as a search saw are the same world to it.
      const same = solved.find(({ seen }) => seen.every((name, at) => name === guess[at]));
      if (same?.hope) same.hope.weight++;
      if (same) continue;
      const { plan, depth } = this.#solve(world);
      const hope = plan && { spot: world, plan, weight: 1 };
      if (hope) hopes.push(hope);
      if (depth < guess.length) solved.push({ seen: guess.slice(0, depth), hope });
    }
    return hopes;
  }

  #vote(): number {
    const weightOf = (hopes: readonly Hope[]): number => hopes.reduce((sum, { weight }) => sum + weight, 0);
    const votesFor = (choice: number): number => weightOf(this.#hopes.filter(({ plan }) => plan[0] === choice));
    const rivals = [...new Set(this.#hopes.map(({ plan }) => plan[0]))].sort((a, b) => votesFor(b) - votesFor(a));
    const all = weightOf(this.#hopes);
    let best = { choice: rivals[0], hopes: [] as Hope[], weight: 0 };
    for (const choice of rivals.slice(0, EFFORT.rivals)) {
      const hopes: Hope[] = [];
      let possible = all;
      for (const hope of this.#hopes) {
        if (possible <= best.weight) break;
        const after = this.#after(hope, choice);
        if (after) hopes.push(after);
        else possible -= hope.weight;
      }
      if (possible > best.weight) best = { choice, hopes, weight: possible };
    }
    this.#hopes = best.hopes;
    return best.choice;
  }

  #after({ spot: before, plan: own, weight }: Hope, choice: number): Hope | undefined {
    const spot = this.#child(before, choice);
    const plan = spot && (own[0] === choice ? own.slice(1) : this.#solve(spot).plan);
    return spot && plan && { spot, plan, weight };
  }

  /** With no hope in sight, it does what looks best and waits to learn more. */
  #guess(spot: Spot): number {
    const { spot: world } = imagining(spot, this.#random)(this.#random.share());
    if (world.state.asking?.question.topic === "mulligan") return 1;
    const before = outlookOf(this.#tree, world);
    const appeals = world.choices.map((choice, index) => {
      const child = this.#child(world, index);
      const isDeadEnd = !child || child.state.barred.length > 0;
      return isDeadEnd
        ? Number.NEGATIVE_INFINITY
        : appealOf(world, choice, child, before, outlookOf(this.#tree, child));
    });
    return appeals.indexOf(Math.max(...appeals));
  }

  /** A card that throws only closes that choice. The hindsight search is what reports it. */
  #child(spot: Spot, choice: number): Spot | undefined {
    this.states++;
    try {
      return this.#tree.child(spot, choice);
    } catch {
      return undefined;
    }
  }
}
