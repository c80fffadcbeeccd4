import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { parseOverrides } from "../src/core/abilities/overrides.ts";
import { readBack } from "../src/core/abilities/standing.ts";
import { parseQuery } from "../src/core/cards/query/parse.ts";
import { parseCardFile } from "../src/core/custom-cards/parse.ts";
import { diffDecks } from "../src/core/decks/diff.ts";
import { planImport } from "../src/core/decks/import/folder.ts";
import { loadReader, parseDeck } from "../src/core/decks/parse.ts";
import { reviewDeck } from "../src/core/decks/review.ts";
import { printWithComments } from "../src/core/decks/toml/comments.ts";
import { parseCriteria } from "../src/core/odds/criteria/parse.ts";
import { orRefusal, Refusal } from "../src/core/refusal.ts";
import { parseQuestions } from "../src/core/search/properties/parse.ts";
import { checkGame } from "../src/core/workshop/check.ts";
import { parseGame } from "../src/core/workshop/definition/game-file.ts";
import { CardIndex } from "../src/service/cards/card-index.ts";
import { parseCollectionCsv } from "../src/service/collection/csv.ts";
import { mergeLists } from "../src/service/decks/merge-lists.ts";
import { parseRatingsCsv } from "../src/service/limited/ratings-csv.ts";
import { readPicture } from "../src/service/scan/picture-file.ts";
import { readTextFile } from "../src/service/text-file.ts";
import { reportOn } from "../test/service/odds-report.ts";
import { type Figure, type Measurement, ROOT, scratchFolder } from "./measurement.ts";

const FILE = "file";
const index = CardIndex.starter();
const folder = scratchFolder();

const many = (count: number, print: (at: number) => string, between = "\n"): string =>
  Array.from({ length: count }, (_, at) => print(at)).join(between);

const named = (at: number): string => `Card ${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)])}`;

/** A list of this many different cards. */
const DECKS = {
  text: (count) => many(count, (at) => `1 ${named(at)} (XLN) ${at} [Ramp]`),
  TOML: (count) => `cards = [\n${many(count, (at) => `# Why.\n{ name = "${named(at)}" },`)}\n]`,
  CSV: (count) => `Board,Qty,Name\n${many(count, (at) => `main,1,${named(at)}`)}`,
  XML: (count) => `<Deck>\n${many(count, (at) => `<Cards Quantity="1" Name="${named(at)}"/>`)}\n</Deck>`,
  JSON: (count) =>
    `{"cards": [${many(count, (at) => `{"quantity": 1,\n"card": {"oracleCard": {"name": "${named(at)}"}}}`, ",\n")}]}`,
} satisfies Record<string, (count: number) => string>;

const criteria = (count: number, turn = 3): string =>
  many(count, (at) => `[[criterion]]\nname = "q${at}"\nrequire = [{ turn = ${turn}, query = "t:land", min = 3 }]`);
const properties = (count: number, turn = 3): string =>
  many(count, (at) => `[[property]]\nname = "p${at}"\nby = { turn = ${turn} }\nrequire = [{ stat = "won", min = 1 }]`);
const collection = (count: number): string => `Count,Name,Edition\n${many(count, (at) => `1,${named(at)},xln`)}`;
const ratings = (count: number): string => `Name,# GIH,GIH WR\n${many(count, (at) => `${named(at)},100,55%`)}`;
const card = (text: string, name = "Ember"): string =>
  `name = "${name}"\ntype = "Instant"\ntext = ${JSON.stringify(text)}`;
const nested = (depth: number): string => `${"(t:land or ".repeat(depth)}o:draw${")".repeat(depth)}`;
const game = (cards: number): string =>
  readTextFile(join(ROOT, "resources/games/market-town.game.toml")).text +
  many(
    cards,
    (at) =>
      `\n[[card]]\nid = "extra${at}"\ntype = "money"\ncopies = { supply = 1 }\nabilities = [{ on = "play", steps = [{ do = "earn", amount = 1 }] }]`,
  );

function fileOf(name: string, content: Uint8Array, size = content.length): string {
  writeFileSync(join(folder, name), content);
  truncateSync(join(folder, name), size);
  return join(folder, name);
}

const png = (width: number, height: number): Buffer => PNG.sync.write(new PNG({ width, height }));

/** Makes its input, which is not timed, and gives the work to be timed. */
type Case = () => () => unknown;
const on =
  <Input>(make: () => Input, work: (input: Input) => unknown): Case =>
  () => {
    const input = make();
    return () => work(input);
  };
const deck = (text: string): unknown => parseDeck(text, FILE);
const asks = (text: string): unknown => parseCriteria(text, FILE);

/** Each is as large as the limit on bytes allows, unless that is the limit it is over. */
const PAST_A_LIMIT: readonly (readonly [name: string, says: RegExp, input: Case])[] = [
  ["a file of 4 GB", /over the limit/, on(() => fileOf("vast", Buffer.from("1 Opt"), 4e9), readTextFile)],
  ["a list of 400,000 lines", /lines/, on(() => "\n".repeat(400_000), deck)],
  ["a list of 9,000 cards", /lines of cards/, on(() => DECKS.text(9_000), deck)],
  ["a TOML deck of 14,000 cards", /lines of cards/, on(() => DECKS.TOML(14_000), deck)],
  ["a CSV deck of 400,000 rows", /lines/, on(() => DECKS.CSV(1) + "\n1".repeat(400_000), deck)],
  ["an XML deck of 24,000 cards", /lines of cards/, on(() => DECKS.XML(24_000), deck)],
  ["a JSON deck of 15,000 cards", /lines of cards/, on(() => DECKS.JSON(15_000), deck)],
  ["a deck of a billion copies", /at most/, on(() => "1000000000 Island", deck)],
  ["a line of a million letters, as TOML", /not TOML/, on(() => `${"a ".repeat(490_000)}=`, asks)],
  ["TOML nested 400,000 deep", /nest/, on(() => `a = ${"[".repeat(400_000)}${"]".repeat(400_000)}`, asks)],
  ["TOML of 450,000 values", /values/, on(() => `a = [${"1,".repeat(450_000)}]`, asks)],
  ["4,000 criteria", /at most 500/, on(() => criteria(4_000), asks)],
  ["a criterion on turn 1,000,000", /turn/, on(() => criteria(1, 1e6), asks)],
  [
    "a property on turn 1,000,000",
    /turn/,
    on(
      () => properties(1, 1e6),
      (text) => parseQuestions(text, FILE),
    ),
  ],
  [
    "2,000 properties",
    /at most 30/,
    on(
      () => properties(2_000),
      (text) => parseQuestions(text, FILE),
    ),
  ],
  ["a query nested 400 deep", /nests/, on(() => nested(400), parseQuery)],
  ["a query of a million letters", /limit/, on(() => nested(80_000), parseQuery)],
  [
    "a collection of a million rows",
    /at most/,
    on(
      () => collection(1e6),
      (text) => parseCollectionCsv(text, FILE),
    ),
  ],
  [
    "ratings of 400,000 rows",
    /rows/,
    on(
      () => ratings(1) + "\na".repeat(400_000),
      (text) => parseRatingsCsv(text, FILE),
    ),
  ],
  [
    "a game of 2,500 cards",
    /values/,
    on(
      () => game(2_500),
      (text) => parseGame(text, FILE),
    ),
  ],
  [
    "a card that names itself 2,000 times",
    /longer/,
    on(
      () => card("~".repeat(2_000), "a".repeat(150)),
      (text) => parseCardFile(text, FILE),
    ),
  ],
  [
    "a picture of 900 megapixels",
    /megapixels/,
    on(() => fileOf("vast.png", png(1, 1).fill(Buffer.from([0, 0, 0x75, 0x30]), 16, 24)), readPicture),
  ],
];

/** The smaller size is at or above real use, and ten times it is within the limit. */
const GROWING: readonly (readonly [name: string, size: number, input: (size: number) => Case])[] = [
  ...Object.entries(DECKS).map(
    ([format, print]) => [`cards of a ${format} deck`, 200, (size: number) => on(() => print(size), deck)] as const,
  ),
  [
    "cards reviewed",
    200,
    (size) =>
      on(
        () =>
          parseDeck(
            many(size, (at) => `1 Opt [C${at}]`),
            FILE,
          ),
        (list) => reviewDeck(list, index),
      ),
  ],
  [
    "cards compared",
    200,
    (size) =>
      on(
        () => [size, size - 9].map((count) => parseDeck(DECKS.text(count), FILE)),
        ([a, b]) => diffDecks(a, b),
      ),
  ],
  [
    "cards saved with a comment each",
    200,
    (size) =>
      on(
        () => ({ text: DECKS.TOML(size), deck: parseDeck(DECKS.TOML(size), FILE) }),
        (old) => printWithComments(old.deck, old),
      ),
  ],
  [
    "cards merged",
    200,
    (size) =>
      on(
        () => ({ base: DECKS.TOML(size - 2), ours: DECKS.TOML(size), theirs: DECKS.TOML(size - 9) }),
        (three) => mergeLists(three, index, () => "ours"),
      ),
  ],
  [
    "files of a folder",
    100,
    (size) => on(() => many(size / 2, (at) => `d${at}/a.txt\nd${at}/a.criteria.toml`).split("\n"), planImport),
  ],
  [
    "copies in a deck, for Odds",
    100,
    (size) =>
      on(
        () => `${size * 0.4} Island\n${size * 0.6} Opt`,
        (list) => reportOn(list, criteria(5)),
      ),
  ],
  [
    "turns, for Odds",
    10,
    (size) =>
      on(
        () => criteria(5, size),
        (text) => reportOn("80 Island\n120 Opt", text),
      ),
  ],
  ["criteria read", 50, (size) => on(() => criteria(size), asks)],
  [
    "faults placed in a criteria file",
    50,
    (size) =>
      on(
        () => criteria(size, -1),
        (text) => orRefusal(() => asks(text)),
      ),
  ],
  [
    "properties read",
    3,
    (size) =>
      on(
        () => properties(size),
        (text) => parseQuestions(text, FILE),
      ),
  ],
  [
    "levels of a query",
    3,
    (size) =>
      on(
        () => nested(size),
        (text) => index.search(parseQuery(text)),
      ),
  ],
  [
    "overrides",
    200,
    (size) =>
      on(
        () => many(size, (at) => `[[override]]\ncard = "${named(at)}"\ntext = ""`),
        (text) => parseOverrides(text, FILE, "user", index),
      ),
  ],
  [
    "sentences compiled",
    6,
    (size) => on(() => parseCardFile(card(many(size, () => "You gain 2 life.", " ")), FILE), readBack),
  ],
  [
    "custom cards",
    200,
    (size) =>
      on(
        () => Array.from({ length: size }, (_, at) => ({ file: `${at}`, text: card("Draw a card.", named(at)) })),
        (files) => index.with(files),
      ),
  ],
  [
    "cards of a game",
    98,
    (size) =>
      on(
        () => game(size),
        (text) => checkGame(parseGame(text, FILE)),
      ),
  ],
  [
    "rows of a collection",
    5_000,
    (size) =>
      on(
        () => collection(size),
        (text) => parseCollectionCsv(text, FILE),
      ),
  ],
  [
    "rows of ratings",
    200,
    (size) =>
      on(
        () => ratings(size),
        (text) => parseRatingsCsv(text, FILE),
      ),
  ],
  ["thousand pixels decoded", 600, (size) => on(() => fileOf(`${size}.png`, png(1000, size)), readPicture)],
];

function milliseconds(work: () => unknown): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** The best of five rounds, each long enough for the clock. They take turns, so that a slow spell falls on both. */
function costsOf(works: readonly (() => unknown)[]): number[] {
  const rounds = works.map((work) => {
    work();
    const times = Math.ceil(40 / Math.max(0.02, milliseconds(work)));
    const round = (): void => {
      for (let time = 0; time < times; time++) work();
    };
    return (): number => milliseconds(round) / times;
  });
  const timed = Array.from({ length: 5 }, () => rounds.map((round) => round()));
  return works.map((_, at) => Math.min(...timed.map((costs) => costs[at])));
}

async function ready(): Promise<void> {
  for (const print of Object.values(DECKS)) await loadReader(print(1));
}

async function measureRefusals(): Promise<Figure[]> {
  await ready();
  return PAST_A_LIMIT.map(([name, says, input]) => {
    const work = input();
    let outcome: unknown;
    const value = milliseconds(() => {
      outcome = orRefusal(work);
    });
    const said = outcome instanceof Refusal ? outcome.message : "It was accepted.";
    return {
      name: `refuse ${name}`,
      value,
      unit: "ms",
      target: { atMost: 1000 },
      fault: says.test(said) ? undefined : said.slice(0, 200),
    };
  });
}

async function measureGrowth(): Promise<Figure[]> {
  await ready();
  const growth = GROWING.map(([name, size, input]): Figure => {
    const [large, small] = costsOf([size * 10, size].map((count) => input(count)()));
    return {
      name: `${size} to ${size * 10} ${name}`,
      value: large / small,
      unit: "×",
      target: { atMost: 20 },
      baseline: { name: "in proportion", value: 10 },
      note: `${small.toPrecision(3)} ms to ${large.toPrecision(3)} ms`,
    };
  });
  // Questions that share an enumeration cost by the square of their number, so the limit is what bounds them.
  const [most, tenth] = costsOf([500, 50].map((count) => () => reportOn("24 Island\n36 Opt", criteria(count))));
  const baseline = { name: "ten times the cost of 50", value: 10 * tenth };
  return [
    ...growth,
    { name: "answer 500 criteria together", value: most, unit: "ms", target: { atMost: 1000 }, baseline },
  ];
}

export const measurements: Measurement[] = [
  { name: "refusals", measure: measureRefusals },
  { name: "growth", measure: measureGrowth },
];
