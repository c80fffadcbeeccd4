import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { hasType, landFace } from "../src/core/cards/card.ts";
import { DEFAULT_SETTINGS } from "../src/core/odds/spec.ts";
import type { Change } from "../src/core/what-if/changes.ts";
import { addDeck } from "../src/service/decks/deck-changes.ts";
import { STARTER_FILE } from "../src/service/decks/file-names.ts";
import { resolveStoredDeck } from "../src/service/decks/stored-deck.ts";
import { openHome } from "../src/service/home.ts";
import { oddsSpec } from "../src/service/odds/spec.ts";
import { startOdds } from "../src/service/odds/stored-run.ts";
import { Service } from "../src/service/service.ts";
import { readTextFile } from "../src/service/text-file.ts";
import { workerThreads } from "../src/service/workers/threads.ts";
import { type Figure, type Measurement, poolHome, ROOT, SHARED, scratchFolder, timeCommand } from "./measurement.ts";

const DECKS = join(SHARED, "data/decks");
const WHAT_IF_TARGET = { atMost: 200 };

function homeWithPool(): string {
  const home = openHome(scratchFolder());
  copyFileSync(openHome(poolHome()).indexFile, home.indexFile);
  return home.folder;
}

function measureBatch(): Figure[] {
  const home = homeWithPool();
  // The lists that are newer than the pool are refused, for which the command exits 2.
  const batch = (...args: string[]): ReturnType<typeof timeCommand> => timeCommand(["batch", ...args], home, [2]);
  const { seconds, stdout } = batch(DECKS);
  const { id, cells }: { id: string; cells: { status: string; source: string }[] } = JSON.parse(stdout);
  const wrong = cells.filter(({ status, source }) => status !== (source.includes("newer") ? "failed" : "done"));
  const again = batch("rerun", id);
  return [
    {
      name: `a batch of ${cells.length} real decks with starter suites`,
      value: seconds,
      unit: "s",
      target: { atMost: 20 },
      fault: wrong.length > 0 ? `${wrong[0].source} ended as ${wrong[0].status}` : undefined,
    },
    {
      name: "running it again with nothing changed",
      value: again.seconds,
      unit: "s",
      baseline: { name: "the batch", value: seconds },
    },
  ];
}

/** A land for a spell, which changes every class of a starter suite. `copies` makes it one that has not been met. */
function landForSpell(service: Service, deckId: string, copies: number): Change[] {
  const { library } = resolveStoredDeck(service.decks, deckId, service.cards.get());
  const lands = library.filter(({ card }) => landFace(card));
  const land = lands.find(({ card }) => hasType(card.faces[0], "Basic")) ?? lands[0];
  const spells = library.filter((line) => !lands.includes(line)).slice(0, copies);
  return [{ name: land.card.name, by: copies }, ...spells.map(({ card }) => ({ name: card.name, by: -1 }))];
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** With the deck's What if tab open, so that its saved list has been answered. The median of three changes. */
async function timeWhatIf(service: Service, deckId: string): Promise<number> {
  const asking = { deckId, file: STARTER_FILE, settings: DEFAULT_SETTINGS };
  await service.whatIf.compare(asking, []);
  const times: number[] = [];
  for (const changes of [1, 2, 3].map((copies) => landForSpell(service, deckId, copies))) {
    const compare = async (): Promise<void> => {
      const { after } = await service.whatIf.compare(asking, changes);
      if (!after?.answers.length) throw new Error(`What-if had no answers for ${deckId}.`);
    };
    times.push(await timed(compare));
  }
  return times.sort((a, b) => a - b)[1];
}

function timeRun({ decks, cards, runs }: Service, deckId: string): Promise<number> {
  return timed(() => {
    const [list, questions] = [decks.readList(deckId), decks.readQuestions(deckId, STARTER_FILE)];
    return runs.ended(
      startOdds(runs, oddsSpec({ list, questions, catalogue: cards.get(), settings: DEFAULT_SETTINGS }), deckId),
    );
  });
}

async function measureWhatIf(kind: string): Promise<Figure[]> {
  const service = new Service(openHome(homeWithPool()), workerThreads(join(ROOT, "out/main/worker.js")));
  try {
    const names = readdirSync(join(DECKS, kind));
    const ids = names.map((name) =>
      addDeck(service.decks, name, readTextFile(join(DECKS, kind, name)), service.cards.get()),
    );
    await service.history.flush();
    const times: { id: string; ms: number }[] = [];
    for (const id of ids) times.push({ id, ms: await timeWhatIf(service, id) });
    times.sort((a, b) => b.ms - a.ms);
    const figure = async (which: string, { id, ms }: (typeof times)[number]): Promise<Figure> => ({
      name: `what-if on a starter suite, ${which} of ${ids.length} ${kind} decks`,
      value: ms,
      unit: "ms",
      target: WHAT_IF_TARGET,
      baseline: { name: "a run of the suite", value: await timeRun(service, id) },
      note: id,
    });
    return [await figure("median", times[times.length >> 1]), await figure("slowest", times[0])];
  } finally {
    await service.close();
  }
}

export const measurements: Measurement[] = [
  { name: "decks", measure: measureBatch },
  ...["commander", "constructed"].map((kind) => ({ name: `what-if ${kind}`, measure: () => measureWhatIf(kind) })),
];
