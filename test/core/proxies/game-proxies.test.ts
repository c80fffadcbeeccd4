import { expect, it } from "vitest";
import { gameNotes } from "../../../src/core/proxies/game-proxies.ts";
import { parseGame } from "../../../src/core/workshop/definition/game-file.ts";
import { playing, SHIPPED, textOf, tiny, v } from "../workshop/games.ts";

it("names the cards that would be printed without their rules, and those that are left out", () => {
  const card = [
    playing("mute"),
    { ...playing("worded"), text: "Does nothing." },
    { id: "worked", copies: { hand: 1 }, attributes: { power: v("me.gold") } },
    { id: "plain", copies: { hand: 1 }, attributes: { power: 2 } },
    { ...playing("spare"), copies: {} },
  ];
  expect(gameNotes(tiny({ card }))).toMatchObject([
    { code: "no-text", items: ["mute", "worked"] },
    { code: "no-copies", items: ["spare"] },
  ]);
});

it.each(SHIPPED)("prints every card of %s with its rules", (id) => {
  expect(gameNotes(parseGame(textOf(id), id))).toEqual([]);
});
