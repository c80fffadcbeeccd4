import type { GameState } from "../rules/machine.ts";
import { countBits } from "../rules/traits.ts";
import { type Bookmark, bookmarkOf, spotAt } from "./bookmark.ts";
import type { Bug, Path } from "./detail.ts";
import { Frontier } from "./frontier.ts";
import { type Habit, habitsAfter, isRepeat, shortOfLethal } from "./habits.ts";
import { OWN_LIFE } from "./interest-bits.ts";
import { appealOf, outlookOf } from "./outlook.ts";
import { decisionAt, gainfulChoice, markOf, type Round } from "./rounds.ts";
import type { Order } from "./spec.ts";
import { Trail } from "./trail.ts";
import type { Spot, Tree, Witness } from "./tree.ts";
import { Visited } from "./visited.ts";

/** What is known of a game so far. Each goal is one bit. */
export interface Finds {
  /** One line meets every goal. */
  readonly joint: boolean;
  readonly met: number;
  /** By goal: the first turn on which some line meets it, or -1. */
  readonly earliest: readonly number[];
}

export interface Aim {
  readonly order: Order;
  /** `joint` asks only for a line that meets every goal. `all` also asks about each goal, and how early it can be met. */
  readonly wants: "joint" | "all";
  readonly known?: Finds;
  readonly witness?: Witness;
  /** Told of each position that is ruled out, and how many more cards of the library that took knowing. */
  readonly foresaw?: (state: GameState, cards: number) => void;
  /** How many spots may wait whole. It changes memory and speed, and no result. */
  readonly crowd?: number;
}

export interface Limits {
  readonly states: number;
  readonly isLate?: () => boolean;
}

interface Waiting {
  /** Either may be absent, but not both. */
  spot: Spot | undefined;
  readonly bookmark: Bookmark | undefined;
  readonly node: number;
  /** Under `best`, how often the line has strayed from the likeliest choice. Under `breadth`, its length. */
  readonly rank: number;
  /** Choices made in this turn, since it last came nearer to lethal. */
  readonly run: number;
  readonly outlook: number;
  readonly habits: Habit | undefined;
  readonly rounds: Round | undefined;
  /** The nearest that this turn has come to lethal, in life. */
  readonly nearest: number;
}

interface Child extends Pick<Waiting, "node" | "outlook" | "habits"> {
  readonly spot: Spot;
  readonly appeal: number;
}

export const MOST_BUGS = 3;
/** Past this many waiting, a spot is kept as a bookmark, which may be one choice longer for each as many again. */
const CROWD = 10_000;
const LONGEST_BOOKMARK = 8;
/** A turn with more choices than this may be a loop, so each further one counts as straying a little. */
const LONG_TURN = 60;
/** A line that has missed a goal waits for those that have not, so that an early goal is settled before a late one. */
const MISSED = 1000;
/** Added to a choice's appeal. A repeated answer outweighs only a small gain, a gainful loop most, and a lethal attack comes before anything. */
const [REPEAT, AGAIN, LETHAL] = [1, 10, 100];
const FAR = Number.POSITIVE_INFINITY;

/** One search of the lines from a spot. */
export class Exploration implements Finds {
  joint: boolean;
  met: number;
  readonly earliest: number[];
  readonly trail: Trail = new Trail();
  readonly bugs: Bug[] = [];
  bugCount = 0;
  /** Some line ended in a bound of the engine's, so nothing is known of what lay beyond it. */
  bounded = false;
  readonly #tree: Tree;
  readonly #aim: Aim;
  readonly #visited = new Visited();
  #frontier = new Frontier<Waiting>();
  #best = { node: -1, goals: 0 };
  #newest = 0;

  constructor(tree: Tree, root: Spot, aim: Aim) {
    this.#tree = tree;
    this.#aim = aim;
    this.joint = aim.known?.joint ?? false;
    this.met = aim.known?.met ?? 0;
    this.earliest = [...(aim.known?.earliest ?? root.metOn.map(() => -1))];
    if (!this.#arrive(root, 0)) return;
    const outlook = this.#outlook(root);
    this.#frontier.add(
      {
        spot: root,
        bookmark: undefined,
        node: 0,
        rank: 0,
        run: 0,
        outlook,
        habits: undefined,
        rounds: undefined,
        nearest: FAR,
      },
      0,
    );
  }

  get states(): number {
    return this.trail.size;
  }

  /** The line that meets the most goals. */
  get line(): Path | null {
    return this.#best.node < 0 ? null : this.trail.pathTo(this.#best.node);
  }

  /** Returns what stopped it, or nothing when no line that could matter is left. */
  run({ states, isLate }: Limits): "states" | "time" | undefined {
    while (!(this.joint && this.#aim.wants === "joint")) {
      const next = this.#next();
      if (!next) break;
      // Asked every time, since one state on a board of thousands can take seconds.
      const late = isLate?.();
      if (late || this.states >= states) {
        this.#frontier.add(next, next.rank);
        return late ? "time" : "states";
      }
      this.#expand(next);
    }
    return undefined;
  }

  /**
   * Opens the tree level by level until enough spots wait, and keeps only this part's share of them. Neighbours go
   * together, since they have the most positions in common.
   */
  keepPart(part: number, parts: number, wanted: number): void {
    let level = this.#drain();
    while (level.length > 0 && level.length < wanted) {
      level = level.flatMap((waiting) => {
        if (this.#matters(waiting)) this.#expand(waiting);
        return this.#drain();
      });
    }
    const own = level.filter((_, at) => Math.floor((at * parts) / level.length) === part);
    for (const waiting of level)
      if (this.trail.fates[waiting.node] === "waiting" && !own.includes(waiting))
        this.trail.fates[waiting.node] = "elsewhere";
    for (const waiting of own.reverse()) this.#frontier.add(waiting, waiting.rank);
  }

  #drain(): Waiting[] {
    const all = Array.from({ length: this.#frontier.size }, () => this.#frontier.take() as Waiting);
    this.#frontier = new Frontier();
    return all;
  }

  #next(): Waiting | undefined {
    for (let next = this.#frontier.take(); next; next = this.#frontier.take()) if (this.#matters(next)) return next;
    return undefined;
  }

  #spotOf(waiting: Waiting): Spot {
    waiting.spot ??= spotAt(this.#tree, waiting.bookmark as Bookmark);
    return waiting.spot;
  }

  #matters(waiting: Waiting): boolean {
    const { node } = waiting;
    if (this.trail.fates[node] !== "waiting") return false;
    const spot = this.#spotOf(waiting);
    if (!this.#isViable(spot, 0)) this.trail.fates[node] = "pruned";
    else if (this.#isHopeless(spot)) this.trail.fates[node] = "hopeless";
    return this.trail.fates[node] === "waiting";
  }

  /**
   * It could still improve the joint verdict, some goal's own, or how early one is met, even if it meets none of the
   * `barred` goals before the next turn.
   */
  #isViable(spot: Spot, barred: number): boolean {
    const { referee, horizon, thrift } = this.#tree;
    const open = referee.open(spot);
    const lost = open & barred & horizon.due(spot.turn);
    if ((!this.joint && (spot.missed | lost) === 0) || thrift === "plain") return true;
    if (this.#aim.wants === "joint") return false;
    if (open & ~lost & ~this.met) return true;
    for (let goal = 0; goal < this.earliest.length; goal++) {
      const soonest = spot.turn + ((barred >> goal) & 1);
      if (open & ~lost & (1 << goal) && soonest < this.earliest[goal] && referee.goals[goal].kind === "by") return true;
    }
    return false;
  }

  /** A forecast is asked for only where the worst would rule the spot out. */
  #isHopeless(spot: Spot): boolean {
    if (this.#isViable(spot, this.#tree.referee.everyGoal)) return false;
    const { barred, seen } = this.#tree.forecastAt(spot);
    if (barred === 0 || this.#isViable(spot, barred)) return false;
    this.#aim.foresaw?.(spot.state, seen);
    return true;
  }

  #outlook(spot: Spot): number {
    return this.#aim.order === "breadth" ? 0 : outlookOf(this.#tree, spot);
  }

  #expand(parent: Waiting): void {
    const { bookmark, node, rank, run, outlook, habits, rounds, nearest } = parent;
    const spot = this.#spotOf(parent);
    const { order, witness, crowd = CROWD } = this.#aim;
    const first = this.trail.expand(node, spot.choices.length);
    const short = habits && this.#tree.damageAt(spot) !== "harmful" ? shortOfLethal(spot.state) : FAR;
    const decision = decisionAt(spot);
    const again = gainfulChoice(rounds, decision, outlook);
    const children: Child[] = [];
    for (let index = 0; index < spot.choices.length; index++) {
      let child: Spot;
      try {
        child = this.#tree.child(spot, index, witness);
      } catch (error) {
        this.#noteBug(first + index, error);
        continue;
      }
      if (!this.#arrive(child, first + index)) continue;
      const after = this.#outlook(child);
      const choice = spot.choices[index];
      const given = habitsAfter(spot.state, choice, habits);
      const appeal =
        appealOf(spot, choice, child, outlook, after) +
        (given && given !== habits && isRepeat(given) ? REPEAT : 0) +
        (markOf(choice) === again ? AGAIN : 0) +
        (short === 0 && choice.kind === "pass" ? LETHAL : 0);
      let at = children.length;
      for (; at > 0 && children[at - 1].appeal < appeal; at--) children[at] = children[at - 1];
      children[at] = { spot: child, node: first + index, outlook: after, habits: given, appeal };
    }
    // Breadth-first order comes back to every spot that waits, and the others to ever fewer.
    const longest = order === "breadth" ? 1 : Math.min(LONGEST_BOOKMARK, Math.floor(this.#frontier.size / crowd));
    for (let at = children.length - 1; at >= 0; at--) {
      const child = children[at];
      const isSameTurn = child.spot.turn === spot.turn;
      const choice = markOf(spot.choices[child.node - first]);
      const isDraining = choice === again && child.spot.state.players[1].life < spot.state.players[1].life;
      const made = isSameTurn && short >= nearest && !isDraining ? run + 1 : 0;
      const strayed =
        (at > 0 ? 1 : 0) + (made > LONG_TURN ? 0.25 : 0) + (child.spot.missed === spot.missed ? 0 : MISSED);
      const own = order === "best" ? rank + strayed : order === "breadth" ? rank + 1 : 0;
      const isCrowded = this.#frontier.size >= crowd;
      const waiting = {
        spot: !isCrowded || (at === 0 && order !== "breadth") ? child.spot : undefined,
        bookmark: isCrowded ? bookmarkOf(spot, bookmark, child.node - first, longest) : undefined,
        node: child.node,
        rank: own,
        run: made,
        outlook: child.outlook,
        habits: isSameTurn ? child.habits : undefined,
        rounds: isSameTurn ? { decision, choice, outlook, earlier: rounds } : undefined,
        nearest: isSameTurn ? Math.min(short, nearest) : FAR,
      };
      this.#frontier.add(waiting, own);
    }
  }

  /** Notes what the line has met. False if there is no need to go on from it. */
  #arrive(spot: Spot, node: number): boolean {
    const { trail } = this;
    if (spot.met !== 0) this.#noteMet(spot, node);
    if (spot.choices.length === 0) {
      this.bounded ||= spot.state.outcome?.kind === "bound";
      trail.fates[node] = "ended";
    } else if (!this.#isViable(spot, 0)) trail.fates[node] = "pruned";
    else if (!spot.state.asking && this.#tree.thrift !== "plain") this.#merge(spot, node);
    if (trail.fates[node] === "waiting" && this.#isHopeless(spot)) trail.fates[node] = "hopeless";
    return trail.fates[node] === "waiting";
  }

  #merge(spot: Spot, node: number): void {
    const { key, bearing, thrift } = this.#tree;
    const [{ life: ours }, { life: theirs }] = spot.state.players;
    const damage = this.#tree.damageAt(spot);
    // Where nothing reads a life total, more of it is never worse. Otherwise it is part of the key.
    const isRead = thrift !== "usual" || (bearing.everything & OWN_LIFE) !== 0;
    const exact = Math.imul(isRead ? ours : 0, 0x9e3779b1) ^ (damage === "unclear" ? theirs : 0);
    key.read(spot.state, spot);
    this.#newest = node;
    const score = damage === "helpful" ? -theirs : theirs;
    const standIn = this.#visited.visit(key.low ^ exact, key.high ^ exact, ours, score, node, this.#outdo);
    if (standIn >= 0) this.trail.merge(node, standIn, "merged");
  }

  readonly #outdo = (node: number): void => {
    if (this.trail.fates[node] === "waiting") this.trail.merge(node, this.#newest, "outdone");
  };

  #noteMet({ met, metOn }: Spot, node: number): void {
    this.met |= met;
    this.joint ||= met === this.#tree.referee.everyGoal;
    let sooner = false;
    for (let goal = 0; goal < metOn.length; goal++) {
      if (metOn[goal] < 0 || (this.earliest[goal] >= 0 && this.earliest[goal] <= metOn[goal])) continue;
      this.earliest[goal] = metOn[goal];
      sooner = true;
    }
    const goals = countBits(met);
    if (goals > this.#best.goals || (goals === this.#best.goals && sooner)) this.#best = { node, goals };
  }

  #noteBug(node: number, error: unknown): void {
    this.trail.fates[node] = "ended";
    const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
    if (this.bugCount++ < MOST_BUGS) this.bugs.push({ path: this.trail.pathTo(node), message, stack });
  }
}
