import { expect, it } from "vitest";
import { printGame } from "../../../../src/core/workshop/definition/game-file.ts";
import { comparePlaytests } from "../../../../src/core/workshop/playtest/compare.ts";
import { layOutLengths } from "../../../../src/core/workshop/playtest/length-chart.ts";
import { playtestRun } from "../../../../src/core/workshop/playtest/playtest-run.ts";
import { playtestPresenter } from "../../../../src/core/workshop/playtest/presenter.ts";
import { addTallies, playGames } from "../../../../src/core/workshop/playtest/tally.ts";
import { playing, rulesOf, textOf, tiny, v } from "../games.ts";

const json = (value) => JSON.parse(JSON.stringify(value));

function simulate(text, games, bots = ["greedy"]) {
  const provenance = { tool_version: "1", definition_sha256: text };
  const spec = { source: { file: "g", text }, settings: { games, seed: 5, bots }, warnings: [], provenance };
  const { units } = playtestRun.plan(spec, []);
  const results = Array.from({ length: units }, (_, index) => json(playtestRun.runUnit(spec, null, index)));
  const folds = [json(playtestRun.fold(spec, null, results))];
  return { report: playtestRun.report(spec, folds), inspect: (request) => playtestRun.inspect(spec, folds, request) };
}

const shop = (cost) =>
  printGame(
    tiny({
      scoring: { score: v("me.owned.sum.power") },
      ending: [{ id: "constructor", when: { ">": [v("turn"), 1] }, check: "turn", result: "score" }],
      action: [{ id: "buy", preset: "buy", bind: { from: "market", to: "discard", currency: "life" } }],
      card: [
        { id: "gem", cost, attributes: { power: 5 }, copies: { market: 3 } },
        { id: "junk", cost: 1, attributes: { power: -1 }, copies: { market: 3 } },
        { id: "crown", cost: 99, copies: { market: 1 } },
        { id: "tool", copies: { hand: 1 } },
      ],
    }),
  );

it("reports a game whose every figure can be worked out by hand", () => {
  const { report } = simulate(shop(5), 150);
  expect(report).toMatchObject({
    games: 150,
    seats: [{ win_rate: 1 }, { win_rate: 0 }],
    draws: 0,
    end_reasons: { constructor: 150 },
    mean_turns: 2,
    dead_cards: ["junk", "crown"],
    cards: [
      { name: "gem", demand: 3, offered: 1 },
      { demand: 0, dead: "passed over" },
      { offered: 0, dead: "never offered" },
      { demand: 0, played: 2, dead: null },
    ],
  });
  expect(report.seats[0].interval[0]).toBeCloseTo(0.975, 3);
});

const reportOn = (parts) => simulate(printGame(tiny(parts)), 4).report;
const held = { id: "held", copies: { hand: 1 } };

it("calls dead neither a card that a step plays, nor one that acts by itself", () => {
  const steps = [
    { do: "select", from: "market", steps: [{ do: "fire", event: "shown" }] },
    { do: "move", from: "hand", to: "table", pick: "choose" },
  ];
  const omen = { id: "omen", copies: { market: 1 }, abilities: [{ on: "shown", steps: [] }] };
  const game = tiny({ phase: [{ id: "main", steps }], card: [held, omen, { id: "buried", copies: { deck: 1 } }] });
  const { cards, dead_cards } = simulate(printGame({ ...game, action: [] }), 4).report;
  expect([cards[0].demand, dead_cards]).toEqual([2, ["buried"]]);
});

it("names no dead cards in a game where none is ever chosen, and says why", () => {
  const report = reportOn({
    phase: [{ id: "main", steps: [{ do: "move", from: "hand", to: "table" }] }],
    card: [held],
  });
  expect([report.dead_cards, report.notes[0].code]).toEqual([[], "no-card-choices"]);
});

it("counts a discard as no play, and an ability that is used in a shared zone as no taking", () => {
  const { cards } = reportOn({
    action: [
      { id: "drop", preset: "discard", bind: { from: "hand", to: "discard" } },
      { id: "use", preset: "activate", bind: { from: "market" } },
    ],
    phase: [{ id: "main", actions: ["drop", "use"], must: true }],
    card: [held, { id: "well", copies: { market: 1 }, abilities: [{ on: "use", steps: [] }] }],
  });
  expect(cards).toMatchObject([
    { played: 0, dead: "never offered" },
    { taken: 0, played: 10 },
  ]);
});

it("leaves room above the demand for a card that was taken only once", () => {
  const text = shop(5);
  const spec = { source: { file: "g", text }, settings: { games: 100, seed: 5, bots: ["greedy"] }, warnings: [] };
  const tally = playtestRun.runUnit(spec, null, 0);
  tally.taken[1] = tally.takenSquared[1] = 1;
  // The exact 95% interval for one in a hundred ends at 0.0545.
  expect(playtestRun.report(spec, [tally]).cards[1].demand_interval[1]).toBeCloseTo(0.0545, 3);
});

it("does not call a lone player's loss a draw", () => {
  expect(playtestPresenter.print(reportOn({ players: 1 }))).toMatch(/^ *Not won .*100/m);
});

it("compares neither lengths that a bound cut short, nor cards taken with cards played", () => {
  const stopped = reportOn({ max_turns: 1, card: [{ id: "gem", copies: { hand: 1 } }] });
  const { mean_turns, cards } = comparePlaytests(simulate(shop(5), 4).report, stopped);
  expect([mean_turns.difference, cards.find(({ name }) => name === "gem").difference]).toEqual([null, null]);
  expect(playtestPresenter.print(stopped)).toMatch(/Turns +at least 1/);
});

it("counts the same however the games are split into blocks", () => {
  const [rules, settings] = [rulesOf("picnic"), { seed: 2, bots: ["random"] }];
  const blocks = [
    [1, 7],
    [8, 30],
    [31, 60],
  ].map(([first, last]) => playGames(rules, settings, first, last));
  expect(addTallies(blocks)).toEqual(playGames(rules, settings, 1, 60));
});

it("keeps games that were stopped apart from wins and draws, and says so", () => {
  const { report } = simulate(printGame(tiny({ card: [playing("echo", { do: "fire", event: "play" })] })), 3);
  expect(report).toMatchObject({ draws: 0, unfinished: 3, end_reasons: { "bound:loop": 3 } });
  expect(report.notes[0].text).toContain("In 3 of 3 games, play was stopped at a bound");
});

it("says when the cap on choices was hit", () => {
  const card = Array.from({ length: 51 }, (_, at) => ({ id: `c${at}`, copies: { hand: 1 } }));
  const { report } = simulate(printGame(tiny({ card })), 2);
  // Each seat meets it with 51 cards and with 50, since the pass takes a place.
  expect(report.choice_cap).toEqual({ limit: 50, hits: 8, games: 2 });
  expect(report.notes.map(({ code }) => code)).toContain("choice-cap");
});

it("replays the very games that it counted, to the end of their lines", () => {
  const { report, inspect } = simulate(textOf("picnic"), 120, ["greedy", "random", "greedy"]);
  for (const row of report.examples) expect(inspect({ what: "summary", game: row.game })).toMatchObject(row);
  const { line, winner, result } = inspect({ what: "summary", game: 1 });
  const { children } = inspect({ what: "children", game: 1, paths: [line.slice(0, -1), line] });
  expect([children[0][line.at(-1)].end.why, children[1]]).toEqual([result, []]);
  const board = inspect({ what: "board", game: 1, path: line });
  expect(board.findIndex(({ status }) => status === "won") + 1).toBe(winner);
  expect(inspect({ what: "text", game: 1, path: line }).match(/^Turn \d+, Seat \d: /gm)).toHaveLength(line.length);
  expect(() => inspect({ what: "board", game: 1, path: [99] })).toThrow("no such line");
});

it("tells a move once when there was no other card to choose", () => {
  const phase = [{ id: "main", steps: [{ do: "move", from: "hand", to: "table", pick: "choose" }] }];
  const { inspect } = simulate(printGame(tiny({ phase, card: [held] })), 1);
  expect(inspect({ what: "text", game: 1, path: [] }).match(/held to table/g)).toHaveLength(2);
});

it("finds a change between revisions, and none between a game and itself", () => {
  const [cheap, dear] = [5, 10].map((cost) => simulate(shop(cost), 50).report);
  const { seats, draws, cards, mean_turns } = comparePlaytests(cheap, dear);
  expect(
    [seats[0], draws, cards[0], mean_turns].map(({ difference }) => [difference.value, difference.direction]),
  ).toEqual([
    [-1, "down"],
    [1, "up"],
    [-1, "down"],
    [0, "unclear"],
  ]);
  expect(comparePlaytests(cheap, cheap).seats[0].difference.direction).toBe("unclear");
});

it("puts long games into wider bars", () => {
  const lengths = [
    { turns: 20, games: 1 },
    { turns: 21, games: 2 },
    { turns: 70, games: 1 },
  ];
  const { readings } = layOutLengths({ lengths, games: 4 }, 600);
  expect([readings.length, readings[0].text]).toEqual([26, expect.stringContaining("20 to 21 turns: ≈ 75.0%")]);
});
