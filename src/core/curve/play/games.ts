import type { Choice, Ref } from "../../rules/state.ts";
import { count, emptyTally, MOST_MANA, observe, type Tally } from "../tally.ts";
import { type Agent, defaultAgent, naiveAgent } from "./agents.ts";
import { Answerer, best } from "./answers.ts";
import { Castability } from "./castability.ts";
import type { Dealer } from "./dealer.ts";
import { CUT_SHORT, Playout } from "./playout.ts";
import { hasFirstMana, manaAtHand } from "./purse.ts";
import { type Option, Sight } from "./sight.ts";

/** An agent that has found a loop is stopped here. */
export const MOST_ACTIONS = 100;

const isSame = (a: Choice, b: Choice): boolean =>
  a.kind === "activate"
    ? b.kind === "activate" && a.source === b.source && a.ability === b.ability
    : a.kind === "cast" && b.kind === "cast" && a.card === b.card && a.face === b.face && a.way === b.way;

interface Untapped {
  readonly ref: Ref;
  readonly adds: number;
}

/** If the land that is being played enters tapped, the one that would have added the most mana. */
function bestInstead(sight: Sight, played: Option, lands: readonly Option[], mana: number): Untapped | undefined {
  if (lands.length < 2 || !sight.entersTapped(played)) return undefined;
  const others = lands
    .filter((land) => land !== played)
    .map((land) => ({ ref: land.ref, adds: sight.manaFrom(land, mana) }));
  return best(others, ({ adds }) => adds);
}

/** One game, as it is played and measured. */
class MeasuredGame {
  readonly mana: number[] = [];
  readonly spent: number[] = [];
  readonly castability: Castability;
  stopped = false;
  mulliganed = false;
  readonly #answerer: Answerer;
  readonly #agent: Agent;
  readonly playout: Playout;

  constructor(dealer: Dealer, number: number) {
    const [shuffled, random] = dealer.shuffle(number);
    const { settings } = dealer;
    this.#answerer = new Answerer(dealer.subtypes);
    const agent =
      settings.agent === "naive" ? naiveAgent(this.#answerer, random) : defaultAgent(this.#answerer, settings);
    this.#agent = {
      act: agent.act,
      answer: (sight, question) => {
        const answer = agent.answer(sight, question);
        this.mulliganed ||= question.topic === "mulligan" && answer === 1;
        return answer;
      },
    };
    this.playout = new Playout(shuffled, this.#agent);
    this.castability = new Castability(dealer.watched);
  }

  play(turns: number): void {
    this.playout.deal();
    for (let turn = 1; turn <= turns; turn++) {
      this.#answerer.clear();
      this.playout.advance();
      this.#mainPhase(turn);
    }
  }

  /** A turn's mana is what it began with, plus every rise: a land adds 1, Sol Ring 1 and a two-mana rock nothing. */
  #mainPhase(turn: number): void {
    const playout = this.playout;
    let atHand = manaAtHand(playout.game);
    let [mana, spent, isLit] = [atHand, 0, hasFirstMana(playout.game)];
    /** A land that could have been played in place of a tapped one, unless it is played too. */
    let untapped: Untapped | undefined;
    /** Each ability is used once a turn, and what was taken back is not tried again. */
    const done: Choice[] = [];
    const isFresh = ({ choice }: Option): boolean => !done.some((other) => isSame(choice, other));
    this.castability.look(playout.game, turn, atHand, true);
    for (let actions = 0; ; actions++) {
      const forgone = untapped && playout.game.isLive(untapped.ref) ? untapped.adds : 0;
      this.mana[turn - 1] = isLit || forgone > 0 ? mana + forgone : 0;
      this.spent[turn - 1] = spent;
      const sight = new Sight(playout.game);
      const all = sight.options(atHand);
      const options =
        done.length === 0
          ? all
          : { ...all, spells: all.spells.filter(isFresh), abilities: all.abilities.filter(isFresh) };
      const option = this.#agent.act(sight, options, atHand);
      this.stopped ||= option !== undefined && actions === MOST_ACTIONS;
      if (!option || actions === MOST_ACTIONS) return;
      if (option.choice.kind === "play") untapped = bestInstead(sight, option, all.lands, atHand) ?? untapped;
      this.#answerer.clear();
      const paid = playout.act(option.choice);
      if (paid === undefined || option.use) done.push(option.choice);
      if (option.purpose.role === "other") spent += paid ?? 0;
      const { game } = playout;
      const before = atHand;
      atHand = manaAtHand(game);
      mana += Math.max(0, atHand - before);
      isLit ||= hasFirstMana(game);
      this.castability.look(game, turn, atHand, false);
    }
  }
}

/** Plays games `from` up to `to`. */
export function playGames(dealer: Dealer, from: number, to: number): Tally {
  const { turns } = dealer.settings;
  const tally = emptyTally(turns, dealer.cards.length);
  for (let number = from; number < to; number++) {
    const game = new MeasuredGame(dealer, number);
    try {
      game.play(turns);
    } catch (stop) {
      if (stop !== CUT_SHORT) throw stop;
      tally.cutShort++;
    }
    tally.games++;
    tally.lost += Number(game.playout.lost);
    tally.crowded += Number(game.playout.crowded);
    tally.stopped += Number(game.stopped);
    tally.mulligans += Number(game.mulliganed);
    game.castability.record(tally.cards, turns);
    let soFar = 0;
    for (const [at, turn] of tally.turns.entries()) {
      count(turn.mana, Math.min(MOST_MANA, game.mana[at] ?? 0));
      soFar += game.spent[at] ?? 0;
      observe(turn.spent, game.spent[at] ?? 0);
      observe(turn.spentSoFar, soFar);
    }
  }
  return tally;
}
