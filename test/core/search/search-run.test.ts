import { expect, test } from "vitest";
import { GameLedger } from "../../../src/core/search/ledger.ts";
import { PASS_STATES } from "../../../src/core/search/passes.ts";
import { DEFAULT_SEARCH } from "../../../src/core/search/spec.ts";
import { file, run, specOf } from "./searching.ts";

const BURN = "14 Mountain, 8 Bolt, 4 Goblin, 4 Monk, 10 Wurm";
const SIX = 'by 2: stat = "opponent_life", max = 14';
const codesOf = ({ notes }) => notes.map(({ code }) => code);

test("a report agrees with its games", () => {
  const { report, inspect } = run(specOf(BURN, file({}, SIX, 'by 3: cast = "t:monk", min = 1'), { games: 30 }));
  const rows = inspect({ what: "games" });
  const share = (test) => rows.filter(test).length / 30;
  expect(report).toMatchObject({
    games: 30,
    rate: share(({ verdict }) => verdict === "met"),
    timed_out: 0,
    fair_rate: null,
  });
  expect(report.rate_max).toBe(report.rate);
  expect(report.interval[0]).toBeLessThan(report.rate);
  expect(report.properties[1].rate).toBe(share(({ properties }) => properties[1] === "met"));
  expect(report.properties[1].earliest).toEqual(
    [0, 1, 2, 3].map((turn) => share(({ earliest }) => earliest[1] === turn)),
  );
  expect(report.properties[0].rate).toBeGreaterThan(report.rate);
  expect(report.winning_cards.slice(0, 3)).toEqual([
    { name: "Bolt", share: 1 },
    { name: "Monk", share: 1 },
    { name: "Mountain", share: 1 },
  ]);
});

test("a game that is cut short is unknown, so the rate is a range and no bound passes on it", () => {
  const text = file({}, SIX).replace("by =", "at_most = 0.5\nby =");
  const { report, inspect } = run(specOf(BURN, text, { games: 10, maxStates: 5 }));
  expect(report).toMatchObject({ rate: 0, ok: false, failed: 1 });
  expect(report.rate_max).toBe(report.timed_out / 10);
  expect(report.timed_out).toBeGreaterThan(5);
  expect(inspect({ what: "games" })).toContainEqual(
    expect.objectContaining({ verdict: "unknown", cutShort: "states" }),
  );
  expect(codesOf(report)).toContain("cut-short");
});

test("a run that meets its timeout says that it may not reproduce", () => {
  let clock = 0;
  const { report } = run(
    specOf(BURN, file({}, 'at 5: stat = "life", min = 21'), { timeout: 1 }),
    () => (clock += 2000),
  );
  expect(report).toMatchObject({ timed_out: 1, rate: 0, rate_max: 1 });
  expect(codesOf(report)).toContain("timeout");
});

test("every way to bottom is a root, and the winning line's hand is the one shown", () => {
  const { inspect } = run(specOf(BURN, file({ mulligans: 1 }, 'at 0: query = "t:wurm", max = 0'), { games: 30 }));
  const mulliganed = inspect({ what: "games" }).filter(({ mulligans }) => mulligans === 1);
  expect(mulliganed.length).toBeGreaterThan(5);
  for (const { opener } of mulliganed) expect([opener.length, opener.includes("Wurm")]).toEqual([6, false]);
});

test("a commander is cast from the command zone, at 40 life, and its damage wins", () => {
  const text = file(
    { hand: ["Mountain"], battlefield: ["Mountain"] },
    'by 2: stat = "won", min = 1; stat = "opponent_life", min = 18',
  );
  expect(run(specOf("2 Mountain, 20 Wurm", text, {}, "Leader")).report.rate).toBe(1);
});

test("on the draw, and at a table of four, there is a card on turn 1", () => {
  const text = file({}, 'by 1: stat = "cards_drawn", min = 1');
  const rates = [
    specOf(BURN, text),
    specOf(BURN, text, { onTheDraw: true }),
    specOf(BURN, `[table]\nplayers = 4\n${text}`),
  ];
  expect(rates.map((spec) => run(spec).report.rate)).toEqual([0, 1, 1]);
});

test("cards that are not modelled are listed, and a property that needs one is refused with its line", () => {
  const { report } = run(specOf(`${BURN}, 2 Enigma`, file({}, 'by 1: cast = "t:creature", min = 1')));
  expect(report.unmodelled).toMatchObject([{ name: "Enigma", qty: 2, status: "unsupported" }]);
  expect(() => run(specOf(`${BURN}, 2 Enigma`, file({}, 'by 1: cast = "t:sphinx", min = 1')))).toThrow(
    /test.toml:5: .*needs Enigma/,
  );
  expect(() => run(specOf(BURN, file({ opponent_battlefield: ["Enigma"] }, SIX)))).toThrow(
    /test.toml:2: .*cannot play Enigma/,
  );
  expect(() => run(specOf(BURN, file({ battlefield: ["Bolt"] }, SIX)))).toThrow(/Bolt is not a permanent/);
  expect(() => run(specOf(BURN, file({}, SIX), { opener: Array(7).fill("Monk") }))).toThrow(/more copies of Monk/);
});

test("warns of a fixed card that the deck lacks, and of a query that matches nothing", () => {
  const { report } = run(specOf(BURN, file({ hand: ["Opt"] }, 'by 1: cast = "t:dragon", min = 1')));
  expect(codesOf(report)).toEqual(expect.arrayContaining(["added-cards", "empty-query"]));
});

test("a criterion that names a mishap is left out, since a search would seek it", () => {
  const stuck =
    '[[criterion]]\nname = "stuck"\nat_most = 0.1\nrequire = [{ turn = 2, zone = "battlefield", query = "t:land", max = 1 }]\n';
  const { report } = run(
    specOf(BURN, `${stuck}[[criterion]]\nname = "land"\nrequire = [{ turn = 1, query = "t:land", min = 1 }]`),
  );
  expect(report.properties.map(({ name }) => name)).toEqual(["land"]);
  expect(report.notes).toContainEqual(expect.objectContaining({ code: "ceilings", items: ["stuck"] }));
  expect(() => run(specOf(BURN, stuck))).toThrow(/test.toml:1: Every criterion has only at_most/);
});

test("a hard game is split, is missed only when every part is done, and stops at the first part that wins", () => {
  const short = { joint: false, met: 0, earliest: [-1], stopped: "states", states: 9, ms: 1, bugCount: 0, bugs: [] };
  const [done, won] = [
    { ...short, stopped: undefined },
    { ...short, joint: true, met: 1, earliest: [2] },
  ];
  const after = (...results) => {
    const ledger = new GameLedger({ ...DEFAULT_SEARCH, maxStates: 4 * PASS_STATES }, 0, short);
    for (const [at, pass] of ledger.nextParts(results.length).entries()) ledger.add(pass, results[at]);
    return [ledger.findingOf(), ledger.total("states"), ledger.nextParts(9).map(({ part }) => part.index)];
  };
  expect(after()).toEqual(["unknown", 9, [0, 1, 2]]);
  expect(after(done, done)).toEqual(["unknown", 27, [2]]);
  expect(after(done, done, done)).toEqual(["missed", 36, []]);
  expect(after(done, short, done)).toEqual(["unknown", 36, []]);
  expect(after(done, won, short)).toEqual(["met", 27, []]);
});
