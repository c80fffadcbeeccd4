// Writes this release's home, as a zip because it holds a git repository, and beside it what a later release must find
// in it. It needs a build.
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, hostname, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { unzipSync } from "fflate";
import type { Api } from "../../../src/service/api/router.ts";
import { VERSION } from "../../../src/service/installation.ts";
import { finished, furnish, KINDS, RUN_FILES, runOne } from "../../safety/run-commands.ts";
import { Site } from "../../safety/site.ts";
import { inventoryOf } from "./inventory.ts";

const CARD =
  'name = "Ember Adept"\ncost = "1R"\ntype = "Creature - Wizard"\ntext = "Haste"\npower = 2\ntoughness = 1\n';
const RATINGS = "Name,GIH WR,# GIH\nForest Beast A,61.5%,900\nSwamp Beast B,52.0%,700\n";

async function liveIn(api: Api) {
  for (const { id } of await api.decks.list()) if (id !== "red-burn") await api.decks.delete({ id });
  await api.customCards.save({ text: CARD });
  const { id: deckId } = await api.decks.create({ name: "Rôle & Élan", text: RUN_FILES["deck.txt"] });
  const file = "lands.criteria.toml";
  await api.questions.create({ deckId, file, text: RUN_FILES["easy.toml"] });
  await api.decks.replaceList({ id: deckId, text: "24 Mountain\n4 Ember Adept\n32 Lightning Bolt\n" });
  const holding = { name: "Opt", set: "", number: "", finish: "foil", guessed: false, qty: 3 } as const;
  await api.collection.change({ holdings: [holding] });
  await api.abilities.saveOverride({ name: "Opt", texts: ["Draw a card."], leavesOut: ["Scry 1."] });
  await api.settings.change({ workers: 3, theme: "dark", keep_awake: false });

  const game = await api.gameFiles.copyShipped({ id: "market-town" });
  await api.gameFiles.revisions({ id: game });
  await api.gameFiles.save({ id: game, text: `${await api.gameFiles.read({ id: game })}\n# To try: a sixth pile.\n` });

  const odds = await api.runs.startOdds({ deckId, file, seat: "draw" });
  await finished(api, odds);
  await api.runs.inspect({ ...odds, request: { what: "charts" } });
  const long = await api.runs.startOdds({ deckId, file, seat: "play", settings: { method: "simulate", trials: 1e9 } });
  while ((await api.runs.get(long)).run.unitsDone === 0) await sleep(100);
  await api.runs.stop(long);
  const batch = await api.batches.start({
    decks: [{ deckId }],
    questions: ["own"],
    seats: ["play", "draw"],
    plans: true,
  });
  while ((await api.batches.get(batch)).batch.status === "running") await sleep(100);
}

function refuseLocalNames(zip: string) {
  const local = [tmpdir(), homedir(), resolve(import.meta.dirname, "../../.."), `@${hostname()}`];
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    const found = local.find((name) => Buffer.from(bytes).includes(name));
    if (found) throw new Error(`${path} mentions ${found}.`);
  }
}

const target = join(import.meta.dirname, VERSION);
if (existsSync(`${target}.zip`)) throw new Error(`Release ${VERSION} has its home already.`);

await Site.use(async (site) => {
  await site.app(liveIn);
  for (const kind of KINDS) {
    console.log(`Running ${kind}`);
    await furnish(site, kind);
    await runOne(site, kind);
    rmSync(join(site.home, "cards.sqlite"), { force: true });
  }
  await furnish(site, "limited");
  await site.app((api) => api.limited.importReal({ code: "TST", file: "ratings.csv", text: RATINGS }));
  rmSync(join(site.home, "cards.sqlite"));

  const { result } = await site.app(async (api) => [await inventoryOf(api), await api.settings.backUp()] as const);
  refuseLocalNames(result[1].file);
  copyFileSync(result[1].file, `${target}.zip`);
  writeFileSync(`${target}.json`, `${JSON.stringify(result[0], null, 2)}\n`);
});
