import { goldfishAnswer, goldfishPlay } from "../../goldfish/opponent.ts";
import { type Game, type Guide, ILLEGAL, OVER } from "../../rules/game.ts";
import { open } from "../../rules/opening.ts";
import { take } from "../../rules/priority.ts";
import { settle } from "../../rules/settle.ts";
import { resolveTop } from "../../rules/stack.ts";
import { type Choice, NO_COUNTERS, NONE, slotOf, TOKEN } from "../../rules/state.ts";
import { nextStep } from "../../rules/turn.ts";
import type { Agent } from "./agents.ts";
import { ME } from "./purse.ts";
import { Sight } from "./sight.ts";

/** Thrown when the game has met one of the engine's bounds. */
export const CUT_SHORT: object = {};

const GOLDFISH = 1;
/** Tokens that make tokens double with each land, and one such game would take as long as thousands of others. */
export const CROWD = 80;

/** Nothing can happen between the first main phase and the cleanup step. */
function isQuiet({ board, table, lingering }: Game): boolean {
  const waitsForStep = board.watchers.has("step") || table.watchedElsewhere.has("step");
  return !waitsForStep && lingering.length === 0 && board.rulesOf("must-attack").length === 0;
}

/**
 * One game against the goldfish, in which the player acts only in their first main phase. Nobody responds and every
 * question is answered as it is asked, so one position is changed in place where `apply` would make hundreds.
 */
export class Playout {
  game: Game;
  /** By the rules, the player would have lost. */
  lost = false;
  /** A token's trigger was dropped from a crowded board. */
  crowded = false;
  readonly #guide: Guide;

  /** `laidOut` has its libraries in order, and nothing dealt. */
  constructor(laidOut: Game, agent: Agent) {
    this.#guide = (game, question) =>
      question.player === ME ? agent.answer(new Sight(game), question) : goldfishAnswer(game, question);
    this.game = laidOut.fork(NONE, this.#guide);
  }

  deal(): void {
    this.#do(open);
    this.#resolve();
  }

  /** Passes until the player's next first main phase, with nothing on the stack. */
  advance(): void {
    do {
      const land = this.game.active === GOLDFISH ? goldfishPlay(this.game) : undefined;
      if (land) this.act(land);
      if (this.game.step === "main1" && isQuiet(this.game)) this.game.step = "end";
      this.#do(nextStep);
      this.#resolve();
    } while (this.game.active !== ME || this.game.step !== "main1");
  }

  /** Returns the mana spent if it was a spell, or nothing if it could not be finished and was taken back. */
  act(choice: Choice): number | undefined {
    const before = this.game;
    if (choice.kind !== "play") this.game = before.fork(NONE, this.#guide);
    this.game.priority = this.game.active;
    // A fake shuffle reads the seed and leaves it, so the next would put a card back where this one did.
    this.game.random(1);
    try {
      take(this.game, choice);
    } catch (stop) {
      if (stop !== ILLEGAL || choice.kind === "play") this.#recover(stop);
      else {
        this.game = before;
        return undefined;
      }
    }
    let spent = 0;
    if (choice.kind === "cast") for (const mana of this.game.objects[slotOf(choice.card)].memory.spent) spent += mana;
    this.#do(settle);
    this.#resolve();
    return spent;
  }

  #resolve(): void {
    const { game } = this;
    while (game.stack.length > 0) {
      const { kind, frame } = game.stack[game.stack.length - 1];
      if (game.battlefield.length > CROWD && kind === "triggered" && game.object(frame.source).flags & TOKEN) {
        game.stack = game.stack.slice(0, -1);
        this.crowded = true;
      } else this.#do(resolveTop);
    }
    game.priority = game.active;
  }

  #do(step: (game: Game) => void): void {
    try {
      step(this.game);
      settle(this.game);
    } catch (stop) {
      this.#recover(stop);
      this.#do(settle);
    }
  }

  /** Whoever is beaten gets up again, since a game that ends early still has a curve. */
  #recover(stop: unknown): void {
    const { game } = this;
    if (stop !== OVER && stop !== ILLEGAL) throw stop;
    const { outcome } = game;
    if (!outcome || outcome.kind === "bound") throw CUT_SHORT;
    game.outcome = game.batch = game.guise = undefined;
    const life = game.table.startingLife;
    for (const player of [ME, GOLDFISH] as const) {
      if (outcome.kind === "won" && outcome.winner === player) continue;
      this.lost ||= player === ME;
      const counters = { ...game.players[player].counters, poison: 0 };
      game.updatePlayer(player, { life, lost: false, counters, commanderDamage: NO_COUNTERS });
    }
  }
}
