import { describe, expect, it } from "vitest";
import { suggestAt } from "../../../../../src/core/odds/criteria/editing/completion.ts";

const WORDS = {
  cards: ["Sol Ring", "Urza's Saga"],
  categories: ["Card Draw"],
  tags: ["mana-rock"],
  keywords: ["Flying"],
};

// A | stands for the cursor.
const suggest = (marked) => suggestAt(marked.replace("|", ""), marked.indexOf("|"), WORDS);
const labels = (marked) => suggest(marked).options.map(({ label }) => label);

function accept(marked, label) {
  const { from, to, insert, cursor } = suggest(marked).options.find((option) => option.label === label).change;
  const text = marked.replace("|", "");
  const changed = text.slice(0, from) + insert + text.slice(to);
  return `${changed.slice(0, cursor)}|${changed.slice(cursor)}`;
}

describe("completion offers", () => {
  it("the keys of the table that the cursor is in, however it is spelled", () => {
    const clause = ["turn", "query", "zone", "cast", "can_cast", "min", "max"];
    expect(labels('[[criterion]]\nname = "a"\nrequire = [\n  { turn = 1, q|')).toEqual(clause);
    expect(labels("[[criterion.any_of]]\nrequire = [{ turn = 1 }, { |")).toEqual(clause);
    expect(labels("[[criterion.require]] # a [note\n|")).toEqual(clause);
    expect(labels('[casting]\nprefer = ["a]"]\n[mulligan]\nkeep = [{ |')).toEqual(["query", "min", "max"]);
  });

  it("only the keys that an effect's trigger takes", () => {
    const text = '[[effect]]\non = "attack"\n[[effect]]\n|\non = "cycle"\n';
    expect(labels(text)).toEqual(["match", "cost", "fetch", "to", "draw"]);
  });

  it("nothing in a comment or a name", () => {
    expect([labels("[[criterion]]\n# t|"), labels('[[criterion]]\nname = "t:|"')]).toEqual([[], []]);
  });

  it("nothing after a value that is finished", () => {
    expect(labels('[[effect]]\non = "cast"|')).toEqual([]);
  });

  it.each([
    ["[cr|]", "[[criterion]]", "[[criterion]]\n|"],
    ["[casting]\npr|", "prefer", "[casting]\nprefer = ['|']"],
    ['[[expect]]\nzone = "gr|"', "graveyard", '[[expect]]\nzone = "graveyard|"'],
    ["[[effect]]\non = up|", "upkeep", '[[effect]]\non = "upkeep"|'],
    ["[[effect]]\nsacrifice = |", "true", "[[effect]]\nsacrifice = true|"],
    ["[[expect]]\nquery = 't:land -ot|'", "otag:", '[[expect]]\nquery = "t:land -otag:|"'],
    ['[[expect]]\nquery = "(otag:m| or x)"', "mana-rock", '[[expect]]\nquery = "(otag:mana-rock| or x)"'],
    ['[[expect]]\nquery = "cat:c|"', "Card Draw", `[[expect]]\nquery = 'cat:"Card Draw"|'`],
    [`[[expect]]\nquery = 'name:"sol r|" mv=1'`, "Sol Ring", `[[expect]]\nquery = 'name:"Sol Ring"| mv=1'`],
    ["[casting]\nprefer = ['opt', 'urz|']", "Urza's Saga", `[casting]\nprefer = ['opt', '''!"Urza's Saga"|''']`],
    ["[[expect]]\nquery = '!so|\nturn = 1", "Sol Ring", `[[expect]]\nquery = '!"Sol Ring"|'\nturn = 1`],
  ])("for %j, %j", (marked, label, result) => expect(accept(marked, label)).toBe(result));
});
