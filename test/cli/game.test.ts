import { expect, it } from "vitest";
import { textOf } from "../core/workshop/games.ts";
import { foretellWith } from "./foretell.ts";

const PICNIC = textOf("picnic");

it("simulates a game as a stored run, replays one of its games, and compares two revisions", async () => {
  const foretell = foretellWith({ "a.toml": PICNIC, "b.toml": PICNIC.replace("count = 7", "count = 5") });
  const report = await foretell.json("game", "simulate", "a.toml", "--games", "30", "--seed", "4");
  expect(report).toMatchObject({ games: 30, end_reasons: { all_taken: 30 }, mean_turns: 21, dead_cards: [] });
  expect(report.seats.reduce((sum, { win_rate }) => sum + win_rate, report.draws / 30)).toBeCloseTo(1);
  expect(report.cards[0]).toMatchObject({ name: "cake", demand: expect.any(Number) });

  const replay = await foretell.json("game", "replay", "a.toml", "--seed", "4", "--game", "2");
  expect(replay).toMatchObject(report.examples[1]);
  expect(replay.decisions[0]).toMatchObject({ turn: 1, seat: 1, phase: "pick" });

  const comparison = await foretell.json("game", "compare", "a.toml", "b.toml", "--games", "30");
  expect(comparison.mean_turns.difference).toMatchObject({ value: -6, direction: "down" });
  expect(await foretell.json("runs", "compare", comparison.before, comparison.after)).toEqual(comparison);
});

it("refuses a broken game with its line, and the wrong number of bots", async () => {
  const foretell = foretellWith({ "a.toml": PICNIC, "b.toml": PICNIC.replace('zone = "larder"', 'zone = "lardr"') });
  const line = PICNIC.split("\n").indexOf('zone = "larder"') + 1;
  const { code, stdout, stderr } = await foretell.run("game", "check", "b.toml");
  expect([code, JSON.parse(stdout)]).toMatchObject([2, { ok: false, problems: [{ file: "b.toml", line }] }]);
  expect(stderr).toContain(`b.toml:${line}: There is no zone called "lardr".`);
  expect(await foretell.run("game", "simulate", "a.toml", "--bots", "greedy,random")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("3 seats, and 2 bots"),
  });
});
