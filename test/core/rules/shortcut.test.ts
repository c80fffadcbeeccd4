import { expect, test } from "vitest";
import { TestGame } from "./game.ts";

const DRUID =
  "Druid | {1}{G} | Creature — Elf | 0/2 | {T}: Add {G}. | Put a -1/-1 counter on this creature: Untap this creature.";
const HEALER =
  "Healer | {1}{W} | Creature — Cleric | 2/1 | If one or more -1/-1 counters would be put on a creature you control, that many -1/-1 counters minus one are put on it instead.";
const SINK = "Sink | {X}{G} | Sorcery | | Sink deals X damage to any target.";

test("a loop that only makes mana is one choice", () => {
  const game = new TestGame({ hand: [SINK], battlefield: [DRUID, HEALER] }).do("loop Druid");
  expect(game.do("cast Sink", 1000, "them").state.outcome).toEqual({ kind: "won", winner: 0 });
});

test("there is no shortcut when going round changes anything else", () => {
  const watcher = "Watcher | {1} | Enchantment | | Whenever a creature you control becomes untapped, you lose 1 life.";
  expect(new TestGame({ battlefield: [DRUID] }).options).not.toContain("loop Druid");
  expect(new TestGame({ battlefield: [DRUID, HEALER, watcher] }).options).not.toContain("loop Druid");
});

test("the opponent can break it up", () => {
  const them = { hand: ["Shock | {R} | Instant | | Shock deals 2 damage to any target."], battlefield: ["Mountain"] };
  const game = new TestGame({ battlefield: [DRUID, HEALER] }, them)
    .choose("loop Druid", "pass")
    .do("cast Shock", "Healer");
  expect(game.view.players[0].mana).toBe("");
});
