import { describe, expect, test } from "vitest";
import { BEAR, BotGame, creature, GIANT, OGRE, RAT } from "./table.ts";

const BIRD = creature("Bird", "2/1", "Flying");
const WALL = creature("Wall", "0/5");

const attackers = (mine, theirs, lives = [20, 20]) =>
  new BotGame({ battlefield: mine }, { battlefield: theirs })
    .setLife(...lives)
    .through(1)
    .map((line) => line.replace("attackers: attack with ", ""))
    .sort();

function blocks(mine, theirs, life = 20) {
  const game = new BotGame({ battlefield: mine }, { battlefield: theirs }).setLife(life, 20).until("upkeep");
  const log = game.through(2, ...game.names("battlefield", 1).map(() => "you"));
  return log.map((line) => line.replace("their blockers: block ", "")).sort();
}

describe("attacks", () => {
  test("with what cannot be blocked well, and not with what would be eaten", () => {
    expect(attackers([BEAR, BIRD, GIANT], [OGRE])).toEqual(["Bird", "Giant"]);
  });

  test("with everything when enough gets through to win", () => {
    expect(attackers([`3 ${BEAR}`], [GIANT], [20, 4])).toEqual(["Bear", "Bear", "Bear"]);
    expect(attackers([`3 ${BEAR}`], [`2 ${GIANT}`], [20, 4])).toEqual([]);
  });

  test("goes round a wall with numbers", () => {
    expect(attackers([`3 ${BEAR}`], [WALL])).toHaveLength(3);
  });

  test("keeps a blocker at home when the attack back would kill it", () => {
    expect(attackers([BIRD], [GIANT], [20, 20])).toEqual(["Bird"]);
    expect(attackers([BIRD], [GIANT], [5, 20])).toEqual([]);
    expect(attackers([BIRD], [GIANT], [5, 2])).toEqual(["Bird"]);
  });

  test("brings down a planeswalker", () => {
    const walker = "Sage | {3}{U} | Legendary Planeswalker — Sage | 2 | +1: Draw a card.";
    const game = new BotGame({ battlefield: [`2 ${BEAR}`] }, { battlefield: [walker] });
    game.through(1);
    expect([game.names("graveyard", 1), game.life[1]]).toEqual([["Sage"], 18]);
  });
});

describe("blocks", () => {
  test("where it kills and survives", () => {
    expect(blocks([OGRE], [BEAR, GIANT])).toEqual(["Bear with Ogre"]);
  });

  test("to trade up, but not down", () => {
    expect(blocks([creature("Adder", "1/1", "Deathtouch")], [GIANT])).toEqual(["Giant with Adder"]);
    expect(blocks([GIANT], [creature("Adder", "1/1", "Deathtouch")])).toEqual([]);
  });

  test("to chump only when life is short", () => {
    expect(blocks([BEAR], [GIANT])).toEqual([]);
    expect(blocks([BEAR, RAT], [GIANT], 5)).toEqual(["Giant with Rat"]);
  });

  test("with two, to kill a big one or stop one with menace", () => {
    expect(blocks([`2 ${OGRE}`], [GIANT])).toEqual(["Giant with Ogre", "Giant with Ogre"]);
    expect(blocks([OGRE, WALL, RAT], [creature("Thug", "2/2", "Menace")])).toEqual([
      "Thug with Ogre",
      "Thug with Wall",
    ]);
  });

  test("not into first strike", () => {
    expect(blocks([BEAR], [BEAR])).toEqual(["Bear with Bear"]);
    expect(blocks([BEAR], [creature("Knight", "2/2", "First strike")])).toEqual([]);
  });

  test("the attacker whose damage it can stop, when trample would kill it", () => {
    const trampler = creature("Mammoth", "5/5", "Trample");
    expect(blocks([RAT], [trampler, OGRE], 6)).toEqual(["Ogre with Rat"]);
  });
});
