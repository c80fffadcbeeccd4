import { expect, test } from "vitest";
import { BEAR, BotGame, GIANT, OGRE, RAT } from "./table.ts";

function dealt(lands) {
  const hand = [`${lands} Forest`, `${7 - lands} ${BEAR}`];
  return new BotGame({ hand }, {}, { stacked: false, mulligans: 0 });
}

function keeps(lands) {
  const game = dealt(lands);
  const question = { player: 0, topic: "mulligan", source: -1, answers: "options", values: [0, 1] };
  return game.bot.answer(game.state, question, undefined) === 0;
}

test("keeps two to five lands", () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7].filter(keeps)).toEqual([2, 3, 4, 5]);
});

test("discards a land when it is flooded, and its dearest spell when it is short", () => {
  const rot = "Rot | {B} | Sorcery | | Target opponent discards a card.";
  function discarded(lands) {
    const game = new BotGame(
      { hand: ["Island", OGRE, GIANT], battlefield: [`${lands} Plains`] },
      { hand: [rot], battlefield: ["Swamp"] },
    );
    game.until("upkeep").through(2, "cast Rot");
    return game.names("graveyard");
  }
  expect(discarded(7)).toEqual(["Island"]);
  expect(discarded(1)).toEqual(["Giant"]);
});

test("scries a land away only when it has enough", () => {
  const seer = "Seer | {G} | Creature — Elf | 1/1 | When Seer enters, scry 1.";
  function top(lands) {
    const game = new BotGame({ hand: [seer], battlefield: [`${lands} Forest`], library: ["Forest", OGRE] });
    game.through(1);
    return game.names("library")[0];
  }
  expect(top(2)).toBe("Forest");
  expect(top(7)).toBe("Ogre");
});

test("sacrifices its worst creature", () => {
  const edict = "Edict | {B} | Sorcery | | Target opponent sacrifices a creature.";
  const game = new BotGame({ battlefield: [GIANT, RAT, BEAR] }, { hand: [edict], battlefield: ["Swamp"] });
  game.until("upkeep").through(2, "cast Edict");
  expect(game.names("graveyard")).toEqual(["Rat"]);
});

test("shares combat damage so that both blockers die", () => {
  const game = new BotGame({ battlefield: [GIANT] }, { battlefield: [BEAR, "Imp | {B} | Creature — Imp | 1/3"] });
  game.through(1, "Bear", "Imp");
  expect(game.names("graveyard", 1)).toEqual(["Bear", "Imp"]);
});
