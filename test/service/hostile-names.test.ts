import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createRouterClient } from "@orpc/server";
import { parse } from "csv-parse/sync";
import { expect, it, onTestFinished } from "vitest";
import { quoteValue } from "../../src/core/cards/query/tokens.ts";
import { loadReader, parseDeck } from "../../src/core/decks/parse.ts";
import { exportKind } from "../../src/core/runs/export.ts";
import { printInline } from "../../src/core/toml/print.ts";
import { router } from "../../src/service/api/router.ts";
import { openHome } from "../../src/service/home.ts";
import { Service } from "../../src/service/service.ts";
import { scratchFolder } from "../scratch.ts";

/** Each means something to a page, a spreadsheet, SQL, a pattern or a plain object, and is a legal name for a card. */
const CARDS = [
  "=1+cmd|' C calc'!A0",
  "<img src=x onerror=alert(1)>",
  `Bob'); DROP TABLE runs -- "x"`,
  "$& \\d+ (a",
  "constructor",
  "__proto__",
];
/** These mean something to a file system or to git too. */
const DECKS = ["../../up", ".git", "CON", "-o x\nCommitter: me", "_cards", "C:\\a\u202e", ...CARDS];

function open() {
  const outer = scratchFolder();
  const service = new Service(openHome(join(outer, "a/home")));
  onTestFinished(() => service.close());
  return { outer, service, api: createRouterClient(router, { context: { service } }) };
}

async function addCards(api: ReturnType<typeof open>["api"]) {
  const text = (name: string) =>
    `name = ${printInline(name)}\ncost = "R"\ntype = "Instant"\ntext = "~ deals 2 damage to any target."`;
  for (const name of CARDS) await api.customCards.save({ text: text(name) });
  return `cards = ${printInline([...CARDS.map((name) => ({ name, qty: 4 })), { name: "Mountain", qty: 16 }])}`;
}

it("keeps a name out of every path and git header, and gives it back from the list and its exports", async () => {
  const { outer, service, api } = open();
  const text = await addCards(api);
  const ids: string[] = [];
  for (const name of DECKS) ids.push((await api.decks.create({ name, text })).id);
  expect((await api.decks.list()).map(({ name }) => name)).toEqual(expect.arrayContaining(DECKS));

  await service.history.flush();
  const git = (...args: string[]) => execFileSync("git", args, { cwd: service.home.decksFolder, encoding: "utf8" });
  expect(git("fsck", "--strict") + git("status", "--porcelain")).toBe("");
  expect(git("log", "--format=%cn")).not.toMatch(/^me/m);
  const paths = git("ls-files", "-z").split("\0").filter(Boolean);
  expect(
    paths.filter(
      (path) => !/^(_cards|[a-z\d][a-z\d-]*)\/[a-z\d][a-z\d.-]*\.toml$/.test(path) || /(^|\/)con[./]/.test(path),
    ),
  ).toEqual([]);
  expect(paths.filter((path) => path.startsWith("_cards/"))).toHaveLength(CARDS.length);
  expect([readdirSync(outer), readdirSync(join(outer, "a"))]).toEqual([["a"], ["home"]]);

  for (const format of ["text", "archidekt", "cockatrice", "toml"] as const) {
    const exported = (await api.decks.export({ id: ids[0], format })).text;
    await loadReader(exported);
    expect(
      parseDeck(exported, format)
        .entries.map(({ name }) => name)
        .sort(),
    ).toEqual([...CARDS, "Mountain"].sort());
  }
});

it("keeps a name as text through every engine, the database, and the HTML and CSV reports", async () => {
  const { service, api } = open();
  const deckName = `${CARDS[0]}${CARDS[1]}${CARDS[2]}`;
  const { id: deckId } = await api.decks.create({ name: deckName, text: await addCards(api) });
  const asked = CARDS.map((name) => ({ name, require: [{ turn: 1, query: `!${quoteValue(name)}`, min: 1 }] }));
  const file = "names.criteria.toml";
  service.decks.writeQuestions(deckId, file, `criterion = ${printInline(asked)}`);
  const subject = { deckId, file, seat: "play" } as const;
  const started = [
    await api.runs.startOdds(subject),
    await api.search.start({
      ...subject,
      text: service.decks.readQuestions(deckId, file).text,
      settings: { games: 2 },
    }),
    await api.curve.start({ deckId, settings: { games: 20, turns: 3 } }),
  ];
  await Promise.all(started.map(({ id }) => service.runs.ended(id)));
  const [odds, search, curve] = await Promise.all(started.map((run) => api.runs.get(run)));
  expect([odds, search, curve].map(({ run }) => [run.status, run.deckName])).toEqual(Array(3).fill(["done", deckName]));
  // 1 − C(36, 7) / C(40, 7).
  expect(odds.report.criteria).toMatchObject(CARDS.map((name) => ({ name, probability: expect.closeTo(0.55225, 4) })));
  expect(search.report.properties.map(({ name }) => name)).toEqual(CARDS);
  const onTime = new Map(curve.report.cards.map(({ name, on_time }) => [name, on_time]));
  for (const name of CARDS) expect(onTime.get(name)).toBeGreaterThan(0.5);

  for (const stored of [odds, search]) {
    const presented = { ...stored, inspect: (request) => api.runs.inspect({ id: stored.run.id, request }) };
    const [csv, html] = await Promise.all(
      (["csv", "html"] as const).map((format) => exportKind(stored.run.kind, presented, format)),
    );
    expect([csv.name, html.name].join(" ")).toMatch(/^[a-z\d-]+\.csv [a-z\d-]+\.html$/);
    const cells: string[] = parse(csv.text, { bom: true }).flat();
    expect(cells.filter((cell) => /^[-=+@\t\r]/.test(cell))).toEqual([]);
    expect(cells).toEqual(expect.arrayContaining([`'${CARDS[0]}`, ...CARDS.slice(1)]));
    expect(html.text).toContain("&#x3C;img src=x");
    expect(html.text.replace(/ [\w-]+="[^"]*"/g, "")).not.toContain("<img");
  }
});
