import { type Command, InvalidArgumentError } from "commander";
import { orRefusal, printProblem, Refusal } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import {
  BOTS,
  type BotName,
  DEFAULT_PLAYTEST,
  MAX_GAMES,
  type PlaytestSettings,
} from "../../core/workshop/playtest/spec.ts";
import { openHome } from "../../service/home.ts";
import { MAX_SEED } from "../../service/odds/spec.ts";
import { readTextFile } from "../../service/text-file.ts";
import { interruptSignal } from "../interrupt.ts";
import { withRuns } from "../local-runs.ts";
import { EXIT, printJson, tell } from "../output.ts";
import { addQueueOptions, type QueueOptions } from "../queue-option.ts";
import { refusalFor, seeThrough } from "../run-outcome.ts";
import { wholeNumber } from "../whole-number.ts";

// The engine is imported in each action, since `--help` loads every command's file.

type Options = PlaytestSettings & QueueOptions;

const FILE = "a game's definition, such as one of resources/games";

function botNames(text: string): BotName[] {
  const names = text.split(",").map((name) => BOTS.find((bot) => bot === name.trim()));
  if (names.every((name) => name !== undefined)) return names;
  throw new InvalidArgumentError(`Give ${BOTS.join(" or ")}, or one of them for each seat with commas between.`);
}

async function check(file: string): Promise<void> {
  const { loadGame } = await import("../../core/workshop/check.ts");
  const loaded = orRefusal(() => loadGame(readTextFile(file).text, file));
  if (loaded instanceof Refusal) {
    printJson({ ok: false, problems: loaded.problems, warnings: [] });
    throw loaded;
  }
  const { game, warnings } = loaded;
  printJson({ ok: true, game: game.name, players: game.players, cards: game.card.length, problems: [], warnings });
  for (const warning of warnings) tell(`warning: ${printProblem(warning)}`);
  tell(`${game.name} can be played${warnings.length > 0 ? `, with ${printCount(warnings.length, "warning")}` : ""}.`);
}

async function simulate(file: string, { games, seed, bots, ...queue }: Options): Promise<void> {
  const { playtestOf, startPlaytest } = await import("../../service/playtest/start.ts");
  const playtest = playtestOf(readTextFile(file), { games, seed, bots });
  await withRuns(openHome(), (runs) => seeThrough(runs, startPlaytest(runs, playtest)), queue);
}

async function replay(file: string, { game: number, seed, bots }: Options & { readonly game: number }): Promise<void> {
  const { loadGame } = await import("../../core/workshop/check.ts");
  const { compileGame } = await import("../../core/workshop/engine/compile.ts");
  const { Replay } = await import("../../core/workshop/playtest/replay.ts");
  const played = new Replay(compileGame(loadGame(readTextFile(file).text, file).game), { seed, bots }, number);
  const { line, ...summary } = played.summary;
  const scores = played.board(line).flatMap(({ score }) => score ?? []);
  printJson({ seed, ...summary, scores, setup: played.setup, decisions: played.decisions() });
  tell(played.text());
}

async function compare(before: string, after: string, { games, seed, bots, ...queue }: Options): Promise<void> {
  const { playtestOf, startPlaytest } = await import("../../service/playtest/start.ts");
  const { comparePlaytests, printPlaytestComparison } = await import("../../core/workshop/playtest/compare.ts");
  const playtests = [before, after].map((file) => playtestOf(readTextFile(file), { games, seed, bots }));
  await withRuns(
    openHome(),
    async (runs) => {
      const interrupted = interruptSignal();
      const ids = playtests.map((playtest) => startPlaytest(runs, playtest));
      for (const id of ids) interrupted.addEventListener("abort", () => runs.stop(id));
      const unfinished = (await Promise.all(ids.map((id) => runs.ended(id)))).filter(({ status }) => status !== "done");
      if (unfinished.length > 0) {
        for (const run of unfinished) tell(refusalFor(run).message);
        process.exitCode = interrupted.aborted ? EXIT.interrupted : EXIT.refused;
        return;
      }
      const [old, now] = ids.map((id) => JSON.parse(runs.store.document(id, "report") as string));
      const comparison = comparePlaytests(old, now);
      printJson({ before: ids[0], after: ids[1], ...comparison });
      tell(printPlaytestComparison(comparison));
    },
    queue,
  );
}

export function define(command: Command): void {
  const { games, seed } = DEFAULT_PLAYTEST;
  const playing = (name: string, description: string): Command =>
    command
      .command(name)
      .description(description)
      .option("--seed <number>", "the same seed plays the same games", wholeNumber(0, MAX_SEED), seed)
      .option("--bots <names>", "greedy or random, or one for each seat: greedy,random", botNames, [
        ...DEFAULT_PLAYTEST.bots,
      ]);
  const asRun = (one: Command): void => {
    addQueueOptions(one.option("--games <number>", "games to play", wholeNumber(1, MAX_GAMES), games));
  };

  command.description("check, simulate, replay and compare card games of your own");
  command.command("check").description("find what is wrong with a game").argument("<file>", FILE).action(check);
  asRun(
    playing("simulate", "have bots play it, for balance, length and demand").argument("<file>", FILE).action(simulate),
  );
  playing("replay", "print one game, decision by decision")
    .argument("<file>", FILE)
    .option("--game <number>", "which of the seed's games, from 1", wholeNumber(1, MAX_GAMES), 1)
    .action(replay);
  asRun(
    playing("compare", "simulate two revisions, and give each change with its interval")
      .argument("<before>", FILE)
      .argument("<after>", "another revision of it")
      .action(compare),
  );
}
