import { describe, expect, it } from "vitest";
import { Refusal } from "../../../../src/core/refusal.ts";
import { parseOpener, printOpener } from "../../../../src/core/search/properties/opener.ts";
import { checkWords, parseQuestions } from "../../../../src/core/search/properties/parse.ts";

const property = (...lines: string[]) => ["[[property]]", 'name = "p"', ...lines].join("\n");
const requiring = (clause: string) => property("by = { turn = 3 }", `require = [{ ${clause} }]`);
const SOUND = requiring('stat = "won", min = 1');
const CRITERION = '[[criterion]]\nname = "c"\nrequire = [{ turn = 2, query = "t:land", min = 2 }]';

function problemsIn(text: string, read: () => unknown = () => parseQuestions(text, "f.toml")) {
  try {
    read();
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.problems.map(({ file, line, cause, remedy }) => `${file}:${line} ${cause} ${remedy}`);
  }
}

it("tells the two kinds of file apart by their tables, whatever they are called", () => {
  expect(parseQuestions(`[table]\nplayers = 4\n${SOUND}`, "a.criteria.toml")).toEqual({
    kind: "properties",
    file: { table: { players: 4 }, property: [{ name: "p", by: { turn: 3 }, require: [{ stat: "won", min: 1 }] }] },
  });
  expect(parseQuestions(CRITERION, "a.properties.toml")).toMatchObject({ kind: "criteria" });
});

it.each([
  'query = "t:land", min = 2',
  'query = "t:land", zone = "exile", max = 0',
  'stat = "opponent_life", max = -5',
  'can_cast = "{1}{G}"',
  'cast = "is:commander", min = 1, max = 1',
])("takes the clause %s", (clause) => expect(problemsIn(requiring(clause))).toEqual([]));

describe("a fault is placed on its line", () => {
  const clause = 'require = [{ stat = "won", min = 1 }]';
  it.each([
    [property(clause), /:1 "p": It does not say when/],
    [property("at = { turn = 1 }", "by = { turn = 2 }", clause), /:4 .*both at and by/],
    [property('at = { turn = 0, step = "draw" }', clause), /:3 .*no steps/],
    [property('at = { turn = 1, step = "main" }', clause), /:3 .*Did you mean "main1"/],
    [property("by = { turn = 31 }", clause), /:3 .*from 0 to 30/],
    [property("by = { turn = 1 }"), /:1 .*no clause/],
    [property("by = { turn = 1 }", "any_of = [{ require = [] }]"), /:4 .*Route 1/],
    [property("by = { turn = 1 }", "any_of = [", "{ require = [{ min = 1 }] }]"), /:5 .*asks about nothing/],
    [`${SOUND}\nat_least = 0.9\nat_most = 0.1`, /:5 .*above at_most/],
    [`${SOUND}\nat_least = 60`, /:5 .*write 0.6/],
    [requiring('query = "t:land", stat = "life", min = 1'), /:4 .*query and stat are separate/],
    [requiring('cast = "t:land", zone = "hand", min = 1'), /:4 .*does not look in a zone/],
    [requiring('query = "t:land"'), /:4 .*not how many/],
    [requiring('stat = "won"'), /:4 .*Add min = 1/],
    [requiring('stat = "won", min = 2'), /:4 .*Write min = 1/],
    [requiring('stat = "life", min = 3, max = 2'), /:4 .*above max/],
    [requiring('query = "t:land", max = -1'), /:4 .*never below 0/],
    [requiring('can_cast = "{G}", min = 1'), /:4 .*nothing to count/],
    [requiring('can_cast = "{Q}"'), /:4 .*\{Q\}/],
    [requiring('query = "(t:land", min = 1'), /:4 "p": /],
    [`${SOUND}\n${SOUND}`, /:6 .*same name/],
    [`${SOUND}\n${CRITERION}`, /:5 .*belongs in a criteria file/],
    [`[search]\nhand = ${JSON.stringify(Array(8).fill("Opt"))}\n${SOUND}`, /:2 .*lists 8 cards/],
    [`[search]\nmuligans = 1\n${SOUND}`, /:2 .*Did you mean mulligans/],
    ["", /asks nothing.*\[\[property\]\]/],
    ['[[expect]]\nname = "e"\nturn = 1\nquery = "t:land"', /asks nothing.*\[\[criterion\]\]/],
    [Array.from({ length: 31 }, (_, n) => SOUND.replace('"p"', `"${n}"`)).join("\n"), /:121 .*at most 30/],
    [`#${"x".repeat(200_000)}`, /at most 200,000 characters/],
  ])("%#: %$", (text, problem) => expect(problemsIn(text)).toEqual([expect.stringMatching(problem)]));

  it("and a slip in one property does not hide a fault in another", () => {
    const text = `${SOUND.replace("by", "bye")}\n${requiring('stat = "life"').replace('"p"', '"q"')}`;
    expect(problemsIn(text)).toEqual([expect.stringContaining(':3 "p"'), expect.stringContaining(':8 "q"')]);
  });

  it("as is a tag that no card has", () => {
    const text = requiring('query = "otag:rampp", min = 1');
    const vocabulary = { tags: ["ramp"], keywords: [] };
    const check = () => checkWords(parseQuestions(text, "f.toml"), vocabulary, text, "f.toml");
    expect(problemsIn(text, check)).toEqual([expect.stringMatching(/:4 .*rampp/)]);
  });
});

it("reads a typed opener, and prints it back", () => {
  const hand = parseOpener("3x Mountain;Thalia, Guardian of Thraben\r\n 2 Opt ;; 1996 World Champion;");
  expect(printOpener(hand)).toBe("3 Mountain; Thalia, Guardian of Thraben; 2 Opt; 1996 World Champion");
  expect(parseOpener(printOpener(hand))).toEqual(hand);
  expect(() => parseOpener("Opt, Opt, Opt, Opt, Island, Island, Island")).toThrow(/has 1\. Put a semicolon/);
});
