import { expect, test } from "vitest";
import { hashOf } from "../../../src/core/rules/hash.ts";
import { apply } from "../../../src/core/rules/machine.ts";
import { TestGame } from "./game.ts";

const BOLT = "Bolt | {R} | Instant | | Bolt deals 3 damage to any target.";
const BEAR = "Bear | {1}{G} | Creature — Bear | 2/2";

test("a spell asks for its target, waits on the stack, and resolves when both players pass", () => {
  const game = new TestGame({ hand: [BOLT], battlefield: ["Mountain"] }, { battlefield: [BEAR] });
  expect(game.choose("cast Bolt").options).toEqual(["them", "you", "Bear"]);
  expect(game.choose("Bear", "pass").names("battlefield", 1)).toEqual(["Bear"]);
  expect(game.choose("pass").names("graveyard", 1)).toEqual(["Bear"]);
  expect(game.permanent("Mountain").tapped).toBe(true);
});

test("a position is unchanged by whatever is played from it", () => {
  const game = new TestGame({ hand: [BOLT], battlefield: ["Mountain"] }, { battlefield: [BEAR] }).choose("cast Bolt");
  const { state } = game;
  const before = hashOf(state);
  expect(game.resolve("them").life).toEqual([20, 17]);
  expect(hashOf(state)).toBe(before);
  game.state = state;
  expect(game.resolve("you").life).toEqual([17, 20]);
});

test("a choice that is not open is refused", () => {
  const game = new TestGame({ hand: [BOLT], battlefield: ["Mountain"] });
  expect(() => apply(game.state, { kind: "answer", value: 0 })).toThrow("not open");
  expect(() => apply(game.choose("cast Bolt").state, { kind: "pass" })).toThrow("not open");
});

test("a loop that nobody stops ends in a reported bound", () => {
  const game = new TestGame({
    hand: ["Echo | {0} | Enchantment | | When Echo enters, exile Echo, then return it to the battlefield."],
  });
  expect(game.do("cast Echo").state.outcome).toEqual({ kind: "bound", reason: "more than 5000 resolutions in a turn" });
});

test("a power that keeps doubling ends in a reported bound", () => {
  const game = new TestGame({
    battlefield: ["Hydra | {0} | Creature — Hydra | 1/1 | {0}: ~ gets +X/+0 until end of turn, where X is its power."],
  });
  for (let doubled = 0; doubled < 17; doubled++) game.do("activate Hydra");
  expect(game.state.outcome).toEqual({ kind: "bound", reason: "a number above 100000" });
});
