import { type Flaw, quote } from "../toml/document.ts";
import { seatsFor } from "./bots/seats.ts";
import { seatsMeeting } from "./engine/endings.ts";
import { playInPlace } from "./engine/machine.ts";
import { STOPPED, type STOPS } from "./engine/play.ts";
import type { Rules } from "./engine/rules.ts";
import { Table } from "./engine/table.ts";
import { setUp } from "./engine/turn.ts";
import { BOTS, botsBySeat } from "./playtest/spec.ts";

const GAMES_FOR_EACH_BOT = 3;

const STOPPED_BECAUSE: Readonly<Record<keyof typeof STOPS, Flaw>> = {
  "bound:loop": {
    path: ["phase", 0],
    cause: "a turn loops",
    remedy: "Look for a free action with no limit, an ability that fires itself, or a rule that reads very many cards.",
  },
  "bound:turns": {
    path: ["ending", 0],
    cause: "no ending was met by the turn limit",
    remedy: "The game may never end. Check its endings, or raise max_turns.",
  },
  "bound:steps": {
    path: ["ending", 0],
    cause: "it took too many steps",
    remedy: "The game may never end. Check its endings.",
  },
};

interface Trial {
  readonly end: Table;
  /** The ending that already held after the setup, and ended the game at its first chance. */
  readonly premature: number | undefined;
}

function tryOnce(rules: Rules, bot: (typeof BOTS)[number], game: number): Trial {
  const { dice, bots } = seatsFor(rules, botsBySeat({ bots: [bot] }, rules.players), 0, game);
  const end = playInPlace(rules, dice, bots);
  const at = rules.endings.findIndex(({ id }) => id === end.outcome?.reason);
  if (at < 0 || end.round > 1) return { end, premature: undefined };
  if (end.turn === 0) return { end, premature: at };
  // An ending that is tested only after a turn or a round can hold from the start all the same.
  const start = new Table(rules, dice);
  start.chooser = () => 0;
  const ending = rules.endings[at];
  const wasFirstChance = ending.check === "round" || end.turn === 1;
  try {
    setUp(start);
    return { end, premature: wasFirstChance && seatsMeeting(start, ending) !== 0 ? at : undefined };
  } catch (thrown) {
    if (thrown !== STOPPED) throw thrown;
    return { end, premature: undefined };
  }
}

/** What only playing shows. It plays a few games with each bot. */
export function tryGame(rules: Rules): { errors: Flaw[]; warnings: Flaw[] } {
  const trials = BOTS.flatMap((bot, first) =>
    Array.from({ length: GAMES_FOR_EACH_BOT }, (_, game) => tryOnce(rules, bot, first * GAMES_FOR_EACH_BOT + game)),
  );
  const share = (count: number): string => `In ${count} of ${trials.length} trial games`;
  const [errors, warnings]: Flaw[][] = [[], []];
  const over = trials.flatMap(({ premature }) => premature ?? []);
  if (over.length > 0) {
    const always = over.length === trials.length;
    const start = always ? "The game is over at setup" : `${share(over.length)}, the game was over at setup`;
    (always ? errors : warnings).push({
      path: ["ending", over[0], "when"],
      cause: `${start}: the ending ${quote(rules.endings[over[0]].id)} holds before anyone has played.`,
      remedy: "Check what the decks and the setup put in place, and what the trackers start at.",
    });
  }
  if (trials.every(({ end }) => end.turn === 0 && end.outcome?.kind === "stopped")) {
    return { errors: [{ path: ["setup"], cause: "The setup loops, and was stopped at a bound." }], warnings };
  }
  for (const [reason, { path, cause, remedy }] of Object.entries(STOPPED_BECAUSE)) {
    const count = trials.filter(({ end }) => end.outcome?.reason === reason).length;
    if (count > 0) warnings.push({ path, cause: `${share(count)}, play was stopped at a bound: ${cause}.`, remedy });
  }
  if (over.length === 0 && trials.every(({ end }) => end.decisions === 0)) {
    warnings.push({ path: ["phase", 0], cause: `${share(trials.length)}, no player ever had a choice to make.` });
  }
  return { errors, warnings };
}
