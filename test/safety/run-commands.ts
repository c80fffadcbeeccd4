import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "../../src/service/api/router.ts";
import { RESOURCES_FOLDER } from "../../src/service/installation.ts";
import { FILES } from "../cli/odds-files.ts";
import { burn, burning } from "../cli/search-files.ts";
import { jsonLines, record } from "../service/cards/bulk-data.ts";
import type { Site } from "./site.ts";

const BASICS = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" };

/** The set TST: twenty plain creatures of each colour, and the basic lands. */
const INVENTED_SET = Object.entries(BASICS).flatMap(([colour, land], place) => [
  ...Array.from({ length: 20 }, (_, n) =>
    record(`${land} Beast ${String.fromCharCode(65 + n)}`, {
      ...{ mana_cost: `{${1 + (n % 4)}}{${colour}}`, cmc: 2 + (n % 4), colors: [colour], color_identity: [colour] },
      ...{ power: `${2 + (n % 4)}`, toughness: `${1 + (n % 3)}`, collector_number: `${1 + 20 * place + n}` },
      rarity: n < 10 ? "common" : n < 16 ? "uncommon" : n < 19 ? "rare" : "mythic",
    }),
  ),
  record(land, {
    ...{ mana_cost: "", cmc: 0, colors: [], color_identity: [colour], collector_number: `${101 + place}` },
    ...{ type_line: `Basic Land — ${land}`, oracle_text: `({T}: Add {${colour}}.)`, produced_mana: [colour] },
  }),
]);

export const RUN_FILES = {
  ...FILES,
  "burn.txt": burn(20),
  "burn.toml": burning(),
  "my.game.toml": readFileSync(join(RESOURCES_FOLDER, "games/four-winds.game.toml"), "utf8"),
  "set.jsonl": jsonLines(INVENTED_SET),
};

/** A short run of several units for each kind that has a command. */
export const RUN_COMMANDS: Record<string, string[]> = {
  odds: ["test", "deck.txt", "easy.toml", "--simulate", "--trials", "200000"],
  search: ["search", "burn.txt", "burn.toml", "--games", "12"],
  curve: ["curve", "burn.txt", "--games", "600", "--turns", "4"],
  limited: ["limited", "TST", "--pods", "2", "--games", "8", "--rounds", "2"],
  playtest: ["game", "simulate", "my.game.toml", "--games", "300", "--bots", "random"],
};

export const BATCH_COMMAND = ["batch", "deck.txt", "burn.txt", "--seat", "both", "-q", "easy.toml", "hard.toml"];

const build = (land: string) => ({
  file: `${land}.txt`,
  text: `17 ${land}\n${[..."ABCDEF"].map((letter, n) => `${n === 0 ? 3 : 4} ${land} Beast ${letter}\n`).join("")}`,
});

/** And for each that only the app starts. */
const APP_RUNS: Record<string, (api: Api) => Promise<{ id: string }>> = {
  builds: (api) =>
    api.limited.compare({
      code: "TST",
      lists: [build("Forest"), build("Swamp")],
      settings: { format: "draft", games: 40, seed: 1 },
    }),
};

export const KINDS = [...Object.keys(RUN_COMMANDS), ...Object.keys(APP_RUNS)];

/** Gives a site what a run of this kind reads. For Limited, the invented set takes the starter cards' place. */
export async function furnish(site: Site, kind?: string) {
  site.write(RUN_FILES);
  if (kind === "limited" || kind === "builds") await site.json("sync", "--from", "set.jsonl");
}

export async function finished(api: Api, run: { id: string }) {
  while ((await api.runs.get(run)).run.status === "running") await sleep(100);
}

export async function runOne(site: Site, kind: string) {
  if (kind in RUN_COMMANDS) await site.json(...RUN_COMMANDS[kind]);
  else await site.app(async (api) => finished(api, await APP_RUNS[kind](api)));
}
