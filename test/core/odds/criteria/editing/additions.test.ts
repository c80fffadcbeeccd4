import { describe, expect, it } from "vitest";
import { addCriterion, addEffect } from "../../../../../src/core/odds/criteria/editing/additions.ts";
import {
  addableKeys,
  withKey,
  withoutKeys,
  withTrigger,
} from "../../../../../src/core/odds/criteria/editing/effect-keys.ts";
import { EFFECT_PRESETS } from "../../../../../src/core/odds/criteria/editing/effect-presets.ts";
import { changeClause, nameClause, renameCriterion } from "../../../../../src/core/odds/criteria/editing/names.ts";
import { withSubject } from "../../../../../src/core/odds/criteria/editing/subjects.ts";
import { parseCriteria } from "../../../../../src/core/odds/criteria/parse.ts";
import { editDocument } from "../../../../../src/core/toml/edit.ts";
import { deckOf } from "../../starter/decks.ts";

const { library } = deckOf("1 Opt", "1 Sol Ring", "1 Forest");
const FILE = '[[criterion]]\nname = "a"\nrequire = [{ turn = 1, query = "opt", min = 1 }]\n';

const after = (text, edits) => parseCriteria(editDocument(text, edits(parseCriteria(text, "a.toml"))), "a.toml");

describe("a new criterion", () => {
  const clause = withSubject({ turn: 2, query: '!"Opt"', min: 1 }, "cast");

  it("is named for what it asks, and never like another", () => {
    expect(nameClause(clause)).toBe("Opt: at least 1 cast by turn 2");
    expect(after(FILE, (criteria) => addCriterion(criteria, "a", clause, library)).criterion[1].name).toBe("a (2)");
  });

  it("joins the casting line only when the line leaves its cards out", () => {
    const lineAfter = (line) =>
      after(line + FILE, (criteria) => addCriterion(criteria, "b", clause, library)).casting.prefer;
    expect(lineAfter("")).toEqual(['!"Opt"']);
    expect(lineAfter('[casting]\nprefer = ["t:artifact"]\n')).toEqual(["t:artifact", '!"Opt"']);
    expect(lineAfter('[casting]\nprefer = ["mv=1"]\n')).toEqual(["mv=1"]);
  });
});

it("renaming a criterion takes its weight along", () => {
  const text = `[mulligan]\noptimise = { a = 3 }\ndown_to = 5\n${FILE}`;
  expect(after(text, (criteria) => renameCriterion(criteria, 0, "b c")).mulligan.optimise).toEqual({ "b c": 3 });
});

it.each([
  ["opt: at least 1 in hand by turn 1", "opt: 1 to 2 in hand by turn 4"],
  ["an Opt by turn 1, for turn 10", "an Opt by turn 4, for turn 10"],
  ["1 early Opt", "1 early Opt"],
])("the name %j follows its clause to %j", (name, renamed) => {
  const clause = { turn: 4, query: "opt", min: 1, max: 2 };
  const edits = (criteria) => changeClause(criteria, ["criterion", 0, "require", 0], clause);
  expect(after(FILE.replace('"a"', `"${name}"`), edits).criterion).toEqual([{ name: renamed, require: [clause] }]);
});

it.each(EFFECT_PRESETS)("the preset $name is accepted once its blanks are filled", ({ effect }) => {
  const filled = JSON.parse(JSON.stringify(effect).replace('"cost":""', '"cost":"{1}"').replaceAll('""', '"t:land"'));
  const added = { match: "opt", ...filled };
  expect(after(FILE, (criteria) => addEffect(criteria, added, library)).effect).toEqual([added]);
});

describe("an effect's keys", () => {
  const rumble = { match: "x", on: "cast", mill: 4, keep: 1, keep_only: "t:land", draw: 1 };

  it("are offered once there is something for them to qualify", () => {
    expect(addableKeys({ match: "x", on: "upkeep" })).toEqual(["mill"]);
    expect(addableKeys({ match: "x", on: "upkeep", mill: 1 })).toEqual(["grows", "keep", "keep_every"]);
    expect(withKey({ match: "x", on: "cast" }, "fetch")).toMatchObject({ fetch: [""], to: "hand" });
  });

  it("go with the key they qualify, or with a trigger that took them", () => {
    expect(withoutKeys(rumble, ["mill"])).toEqual({ match: "x", on: "cast", draw: 1 });
    expect(withTrigger(rumble, "cycle")).toEqual({ match: "x", on: "cycle", draw: 1, cost: "" });
  });
});
