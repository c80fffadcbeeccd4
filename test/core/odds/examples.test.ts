import { describe, expect, it } from "vitest";
import { countOf } from "./formulas.ts";
import { battlefield, cast, graveyard, hand, refusalOf, run, specOf } from "./table.ts";

function examples(list, declared, ...require) {
  const { inspect } = run(specOf(list, { ...declared, criterion: [{ name: "asked", require }] }));
  return inspect({ what: "examples", criterion: 0 });
}

const cardsOf = (turns, ...actions) =>
  turns.flatMap(({ events }) => events.filter(({ action }) => actions.includes(action)).flatMap(({ cards }) => cards));
const storyOf = ({ events }) => events.map(({ action, cards }) => `${action} ${cards.length}`).join(", ");

describe("example games", () => {
  const declared = {
    land_drop: ["t:land"],
    casting: ["Lantern", "Mage"],
    effect: [{ match: "Mage", on: "cast", fetch: ["Lantern"], to: "hand" }],
  };
  const ask = () => examples("10 Island, 3 Mage, Lantern, 16 Bolt", declared, hand("t:land", 0, 2), cast("Lantern", 4));
  const { passing, failing } = ask();

  it("pass or fail by what their own events show", () => {
    const passes = ({ turns }) =>
      countOf(cardsOf(turns, "open"), "Island") >= 2 && cardsOf(turns, "cast").includes("Lantern of Insight");
    expect([passing.map(passes), failing.map(passes)]).toEqual([Array(3).fill(true), Array(3).fill(false)]);
  });

  it("show each clause on its turn, with what it measured", () => {
    for (const { turns } of [...passing, ...failing]) {
      const value = countOf(cardsOf(turns, "open"), "Island");
      expect(turns.map(({ clauses }) => clauses.length)).toEqual([1, 0, 0, 0, 1]);
      expect(turns[0].clauses).toEqual([{ label: "t:land in the opener", value, holds: value >= 2 }]);
    }
  });

  it("play and cast only cards that have reached the hand", () => {
    for (const { turns } of [...passing, ...failing]) {
      const held = [];
      for (const { action, cards } of turns.flatMap(({ events }) => events)) {
        if (["open", "draw", "fetch"].includes(action)) held.push(...cards);
        else for (const card of cards) expect(held.splice(held.indexOf(card), 1)).toEqual([card]);
      }
    }
  });

  it("are the same each time", () => expect(ask().passing).toEqual(passing));

  it("show every seven sent back, and the cards put on the bottom", () => {
    const mulligan = { keep: [{ query: "Opt", min: 1 }], bottom: ["t:land"], down_to: 5 };
    const [{ turns }] = examples("20 Island", { mulligan }, hand("t:land", 0, 5)).passing;
    expect(storyOf(turns[0])).toBe("mulligan 7, mulligan 7, open 7, bottom 2");
  });

  it("tell a turn in the order that it happened", () => {
    const line = { land_drop: ["t:land"], casting: ["Stillness", "Frantic"], discard: ["t:land"] };
    const [{ turns }] = examples("20 Island, *Stillness, *Frantic", line, graveyard("t:land", 3)).passing;
    expect(storyOf(turns[3])).toBe("mill 3, draw 1, play 1, cast 1, draw 2, discard 2");
  });

  it("show a fetchland being sacrificed", () => {
    const effect = [{ match: "Misty", on: "landdrop", fetch: ["t:basic"], to: "battlefield" }];
    const [{ turns }] = examples(
      "7 Misty, 9 Island",
      { effect, land_drop: ["Misty"] },
      hand("Misty", 0),
      battlefield("t:land", 1),
    ).passing;
    expect(storyOf(turns[1])).toBe("play 1, fetch 1, sacrifice 1");
  });

  it("leave a list empty when no game fits it, and say how many were dealt", () => {
    expect(examples("20 Island", {}, hand("t:land", 0))).toMatchObject({ failing: [], dealt: 20_000 });
  });

  it("are refused for a criterion that the run does not have", () => {
    const { inspect } = run(specOf("7 Island", { expect: [{ name: "lands", turn: 0, query: "t:land" }] }));
    expect(refusalOf(() => inspect({ what: "examples", criterion: 0 }))).toContain("no criterion number 1");
  });
});
