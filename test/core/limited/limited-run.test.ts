import { describe, expect, it } from "vitest";
import { countPods } from "../../../src/core/limited/counts.ts";
import { playGame } from "../../../src/core/limited/game.ts";
import { limitedRun } from "../../../src/core/limited/limited-run.ts";
import { dealPod } from "../../../src/core/limited/pod.ts";
import { limitedPresenter } from "../../../src/core/limited/presenters.ts";
import { total } from "../../../src/core/limited/ratings.ts";
import { playPod } from "../../../src/core/limited/tally.ts";
import { compiledToy, idOf, ids, runThrough, TOY } from "./toy-set.ts";

const specOf = (settings, set = TOY) => ({
  set,
  settings: { format: "draft", pods: 10, games: 123, rounds: 2, seed: 1, ...settings },
  provenance: {},
});

describe("a finished run", () => {
  const spec = specOf();
  const { folds, report } = runThrough(limitedRun, spec);
  const inspect = (request) => limitedRun.inspect(spec, folds, request);
  const card = (name) => report.cards.find((one) => one.name === name);

  it("counts the last round only, and as its listed games went", () => {
    const pods = Array.from({ length: 10 }, (_, pod) => inspect({ what: "pod", pod }));
    const games = pods.flatMap((pod) => pod.games.map((game) => ({ ...game, decks: pod.decks })));
    expect([report.games, games.length, report.bugs, report.cut_short, report.draws]).toEqual([123, 123, 0, 0, 0]);
    expect(report.on_play).toBe(games.filter(({ first, ending }) => first === ending).length / 123);
    expect(report.length.mean).toBe(total(games.map(({ turns }) => turns)) / 123);
    const sides = games.flatMap(({ seats, ending, decks }) =>
      seats.map((seat, player) => ({ ...decks[seat], won: player === ending })),
    );
    for (const { pair, games: played, win_rate } of report.pairs) {
      const own = sides.filter((side) => side.pair === pair);
      expect([played, win_rate]).toEqual([
        own.length,
        own.length ? own.filter(({ won }) => won).length / own.length : null,
      ]);
    }
    const holding = sides.filter(({ cards }) => cards.includes("Red Bear")).length;
    expect(card("Red Bear").gih_games).toBeGreaterThan(0);
    expect(card("Red Bear").gih_games).toBeLessThan(holding);
  });

  it("finds that dragons win and go early, and calls out only what clears the mean", () => {
    const dragons = report.cards.filter(({ name }) => name.endsWith("Dragon"));
    const won =
      total(dragons.map(({ gih_wr, gih_games }) => gih_wr * gih_games)) /
      total(dragons.map(({ gih_games }) => gih_games));
    expect(won).toBeGreaterThan(report.mean_gih_wr + 0.03);
    expect(card("Red Dragon").average_pick).toBeLessThan(card("Red Nap").average_pick - 4);
    for (const {
      call,
      gih_interval: [low, high],
    } of report.cards.filter(({ gih_interval }) => gih_interval))
      expect(call).toBe(low > report.mean_gih_wr ? "above" : high < report.mean_gih_wr ? "below" : null);
  });

  it("gives an unsupported card no rate, and says so", () => {
    expect(card("Gurgler")).toMatchObject({
      status: "unsupported",
      gih_wr: null,
      gih_games: 0,
      decks: 0,
      average_pick: null,
    });
    expect(limitedPresenter.print(report)).toMatch(/WARNING: These cards cannot be played[^-]*- Gurgler/);
    expect(limitedPresenter.exports.csv({ report })).toContain("\nGurgler,common,,unsupported,,,,0,,");
  });

  it("lets real rates change nothing but the comparison with them", () => {
    const cards = report.cards.map(({ name }, at) => ({
      name,
      gih_wr: 0.3 + at / 200,
      gih_games: 900,
      average_pick: at,
    }));
    const tiny = specOf({ pods: 2, games: 8 });
    const [plain, { trust, ...rest }] = [tiny, { ...tiny, real: { cards, pairs: [] } }].map(
      (one) => runThrough(limitedRun, one).report,
    );
    expect(rest).toEqual(plain);
    expect(trust.real_cards).toBe(57);
  });

  it("refuses to replay a game that would now end on another turn", () => {
    const games = folds.at(-1).games.map(({ endings, turns }) => ({ endings, turns: turns.map((turn) => turn + 1) }));
    const older = [...folds.slice(0, -1), { ...folds.at(-1), games }];
    expect(() => limitedRun.inspect(spec, older, { what: "game", pod: 0, game: 0, viewer: 0 })).toThrow(
      "The bots have changed",
    );
  });

  it("replays a game to its result from either seat, and hides the other hand", () => {
    const { games } = inspect({ what: "pod", pod: 2 });
    for (const game of [0, 5]) {
      for (const viewer of [0, 1]) {
        const moments = inspect({ what: "game", pod: 2, game, viewer });
        const told = moments.flatMap(({ lines }) => lines).join("\n");
        expect(moments.at(-1).lines).toEqual([games[game].ending === viewer ? "You win" : "The opponent wins"]);
        expect(moments[0].lines.at(-1)).toBe(
          games[game].first === viewer ? "You start the game" : "The opponent starts the game",
        );
        expect(told).toMatch(/^You draw [A-Z]/m);
        expect(told).toMatch(/^The opponent casts [A-Z]/m);
        expect(told).not.toMatch(/^The opponent draws (?!a card)/m);
        expect(moments.flatMap(({ view }) => view.players[1 - viewer].hand).filter(Boolean)).toEqual([]);
      }
    }
    expect(() => inspect({ what: "game", pod: 2, game: 13, viewer: 0 })).toThrow("This pod has no game 14.");
    expect(() => inspect({ what: "pod", pod: 10 })).toThrow("This run has no pod 11.");
  });
});

it("drafts each round by what the earlier ones showed, which are the cheaper", () => {
  const spec = specOf({ pods: 200, games: 30_000, rounds: 3 });
  const read = limitedRun.runUnit(spec, null, 0);
  const [pup, bear] = [idOf("Red Pup"), idOf("Red Bear")];
  const games = TOY.cards.map((_, id) => (id === bear ? 10 : 2000));
  const drawn = { games, wins: games.map((count, id) => count * (id === pup || id === bear ? 0.7 : 0.5)) };
  const plans = [[read], [read, drawn], [read, drawn, drawn]].map((folds) => limitedRun.plan(spec, folds).plan);
  expect(plans.map((plan) => plan.games)).toEqual([4500, 4500, 30_000]);
  const [first, second, third] = plans.map(({ ratings }) => ratings);
  expect(first[pup]).toBeLessThan(first[idOf("Red Dragon")]);
  expect(second[pup]).toBeGreaterThan(14);
  expect(third[pup]).toBeGreaterThan(second[pup]);
  expect(Math.abs(second[bear] - first[bear])).toBeLessThan(1);
});

it("counts a game that throws, and scores it for nobody", () => {
  const set = compiledToy();
  const broken = new Proxy(
    {},
    {
      get: () => {
        throw new Error("A broken card.");
      },
    },
  );
  const round = { format: "draft", seed: 1, number: 0, ratings: set.startingRatings(), pods: 1, games: 16 };
  const [faulty] = dealPod(set, round, 0).builds[0].spells;
  const definitions = set.definitions.map((one, id) => (id === faulty ? broken : one));
  const counts = countPods([playPod({ ...set, definitions }, round, 0)]);
  expect(counts.unscored.bug).toBeGreaterThan(0);
  expect(counts.bugs).toMatchObject([{ pod: 0, message: "A broken card." }]);
  expect(counts.onPlay.games + counts.unscored.bug).toBe(16);
  expect(total(counts.pairs.map(({ games }) => games))).toBe(2 * counts.onPlay.games);
  expect(counts.cards[faulty].games).toBe(0);
});

it("gives no winner to a game that goes on and on", () => {
  const lands = ids({ Plains: 90 });
  expect(playGame(compiledToy(), [lands, lands], { seed: 1, first: 0 }).ending).toBe("cut-short");
});

it("refuses settings that cannot be played, and a set that is mostly blanks", () => {
  expect(() => limitedRun.plan(specOf({ games: 9 }), [])).toThrow("9 games cannot be shared among 10 pods.");
  expect(() => limitedRun.plan(specOf({ games: 30_000 }), [])).toThrow("Ask for at least 15 pods.");
  const gurgles = { texts: ["This permanent gurgles."], leavesOut: [], author: "user" };
  const overrides = Object.fromEntries(TOY.cards.slice(5, 45).map(({ card }) => [card.name, gurgles]));
  expect(() => runThrough(limitedRun, specOf({}, { ...TOY, overrides }))).toThrow(
    "Only 9 of TOY's 46 commons and uncommons",
  );
});
