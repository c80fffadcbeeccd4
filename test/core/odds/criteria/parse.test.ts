import { describe, expect, it } from "vitest";
import { parseCriteria } from "../../../../src/core/odds/criteria/parse.ts";
import { queriesOf } from "../../../../src/core/odds/criteria/queries.ts";
import { MAX_CRITERIA_BYTES, MAX_QUESTIONS } from "../../../../src/core/odds/limits.ts";

const QUESTION = '[[criterion]]\nname = "lands"\nrequire = [{ turn = 2, query = "t:land", min = 2 }]\n';
const LINES = '[casting]\nprefer = ["opt"]\n[land_drop]\nprefer = ["t:land"]\n[discard]\nprefer = ["t:land"]\n';
const KEEP = 'keep = [{ query = "t:land", min = 2 }]';

const lines = (text) => text.split("; ").join("\n");
const criterion = (body) => `[[criterion]]\nname = "q"\n${lines(body)}\n`;
const clause = (body) => criterion(`require = [{ turn = 1, ${body} }]`);
const effect = (on, body, rest = LINES) =>
  `[[effect]]\nmatch = "opt"\non = "${on}"\n${lines(body)}\n${rest}${QUESTION}`;
const mulligan = (body) => `[mulligan]\ndown_to = 5\n${lines(body)}\n${QUESTION}`;

function problemsOf(text) {
  try {
    parseCriteria(text, "a.toml");
    return [];
  } catch (error) {
    return error.problems;
  }
}

describe("parseCriteria accepts", () => {
  it.each([
    clause('query = "t:land", min = 0'),
    clause('can_cast = "{X}{G/W}{U/P}{2/B}"'),
    criterion('at_least = 0.5; at_most = 0.5; any_of = [{ require = [{ turn = 0, query = "opt", max = 0 }] }]'),
    effect("cast", 'look = 3; draw = 1; draw_first = true; keep = 1; to_hand = ["opt"]; to_bottom = "*"'),
    effect("cast", "adds = 1; after = 1; sacrifice = false"),
    effect("cast", 'cost = "{1}{U/P}"'),
    effect("cast", 'mill = "half"; reanimate = "t:land"; reanimate_count = "all"'),
    effect("landdrop", 'after = 2; sacrifice = true; fetch = ["opt"]; to = "battlefield"'),
    effect("landdrop", "adds = 2", ""),
    effect("cycle", 'cost = "{1}"; fetch = ["t:land"]; to = "hand"'),
    effect("activate", 'cost = "{U}"; discard = 1; fetch = ["opt"]; to = "hand"'),
    effect("upkeep", "mill = 2; grows = 2"),
    effect("cycle", 'cost = "{1}"; draw = 1', ""),
    `[table]\n[assume]\nuntapped = []\n${QUESTION}`,
    `${QUESTION}[[expect]]\nname = "lands"\nturn = 0\nquery = "t:land"`,
    mulligan("optimise = { lands = 1 }"),
    mulligan(`any_of = [{ ${KEEP} }]; bottom = ["t:land"]`),
  ])("%j", (text) => expect(problemsOf(text)).toEqual([]));

  it("both spellings of a clause alike", () => {
    const expanded = '[[criterion]]\nname = "lands"\n[[criterion.require]]\nturn = 2\nquery = "t:land"\nmin = 2';
    expect(parseCriteria(expanded, "a.toml")).toEqual(parseCriteria(QUESTION, "a.toml"));
  });
});

describe("parseCriteria refuses, once and on its line,", () => {
  it.each([
    ["# nothing", undefined, "asks nothing"],
    [`${QUESTION}# caf\ufffd`, 4, "not UTF-8"],
    [criterion(""), 1, "no clause"],
    [criterion("any_of = []"), 3, "no route"],
    [criterion("any_of = [{ require = [] }]"), 3, "Route 1"],
    [`${QUESTION}at_least = 70`, 4, "write 0.7"],
    [`${QUESTION}atLeast = 0.7`, 4, "Did you mean at_least"],
    [`${QUESTION}at_least = 0.6\nat_most = 0.4`, 4, "no deck could pass"],
    [QUESTION + QUESTION, 5, "same name"],
    [clause('query = "t:land"'), 3, "not how many"],
    [clause('query = "t:land", min = 5, max = 2'), 3, "min = 5 is above max = 2"],
    [clause('query = "t:land", zone = "exile", min = 1'), 3, '"exile"'],
    [clause('query = "t:land", can_cast = "{1}", min = 1'), 3, "separate questions"],
    [clause("min = 1"), 3, "Nothing is asked"],
    [clause('can_cast = "{1}", min = 1'), 3, "nothing to count"],
    [clause('can_cast = "{Q}"'), 3, "Q"],
    [clause('can_cast = ""'), 3, "it is empty"],
    [clause('query = "tpye:land", min = 1'), 3, "not a query key"],
    [clause('query = " ", min = 1'), 3, "query is empty"],
    [clause('query = "opt", min = 1, zoen = "hand"'), 3, "Did you mean zone"],
    [clause('cast = "opt", min = 1'), 3, "[casting]"],
    [clause('cast = "opt", zone = "hand", min = 1') + LINES, 3, "does not look in a zone"],
    ['[[expect]]\nname = "q"\nturn = 1', 1, "query or cast"],
    [`[casting]\nprefer = []\n${QUESTION}`, 2, "at least one entry"],
    [`[casting]\nprefer = [\n"opt",\n"opt",\n]\n${QUESTION}`, 4, "twice"],
    [effect("dies", "draw = 1"), 3, '"landdrop"'],
    [effect("cast", ""), 1, "does nothing"],
    [effect("cast", "look = 0"), 4, "from 1 to 10"],
    [effect("cast", "mill = 50"), 4, 'from 1 to 49, or "half"'],
    [effect("landdrop", 'look = 1; cost = "{1}"'), 5, 'cost does not go with on = "landdrop"'],
    [effect("attack", "mill = 1; grows = 1"), 5, 'change on to "upkeep"'],
    [effect("cast", "adds = 1; after = 1; sacrifice = true"), 6, "sacrifice does not go"],
    [effect("cast", 'fetch = ["opt"]'), 4, "without to"],
    [effect("cast", "draw = 1; after = 1"), 5, "without adds"],
    [effect("cast", "draw = 1; draw_first = true"), 5, "without look"],
    [effect("cast", 'mill = 4; to_hand = ["opt"]'), 5, "without keep"],
    [effect("cast", "look = 1; mill = 1"), 5, "both look and mill"],
    [effect("cast", 'look = 1; to_graveyard = "*"; to_bottom = "*"'), 6, "same cards"],
    [effect("cast", 'cost = "{X}{U}"'), 4, "cannot hold {X}"],
    [effect("cast", 'fetch = ["opt"]; to = "battlefield"; up_to = 2'), 6, "one card"],
    [effect("cast", 'reanimate = "opt"; reanimate_count = 1'), 5, "reanimate_prefer is missing"],
    [effect("cast", 'reanimate = "opt"; reanimate_count = "all"; reanimate_prefer = ["opt"]'), 6, "nothing for"],
    [effect("cast", "discard = 1; discard_any = true"), 5, "leaves that open"],
    [effect("attack", 'mill = "half"'), 4, "rounds down"],
    [effect("landdrop", "look = 1; sacrifice = true"), 5, "without after"],
    [effect("landdrop", 'look = 1; after = 1; fetch = ["opt"]; to = "hand"'), 5, "only a fetch can wait"],
    [effect("landdrop", 'fetch = ["t:land"]; to = "battlefield"', ""), 4, "[land_drop]"],
    [effect("cycle", "draw = 1"), 3, "cost is missing"],
    [effect("cycle", 'cost = "{1}"; draw = 1; fetch = ["opt"]; to = "hand"'), 6, "draws or searches"],
    [effect("cycle", 'cost = "{1}"; fetch = ["opt"]; to = "graveyard"'), 6, "into your hand"],
    [effect("activate", 'cost = "{1}"; discard = 1', '[casting]\nprefer = ["opt"]\n'), 5, "[discard]"],
    [mulligan(""), 1, "which hands to keep"],
    [mulligan(KEEP), 1, "bottom is missing"],
    [mulligan('keep = []; bottom = ["opt"]'), 3, "every hand would be kept"],
    [mulligan('any_of = []; bottom = ["opt"]'), 3, "no hand would be kept"],
    [mulligan('any_of = [{ keep = [] }]; bottom = ["opt"]'), 3, "Branch 1"],
    [mulligan('keep = [{ query = "opt", turn = 0, min = 1 }]; bottom = ["opt"]'), 3, '"turn"'],
    [mulligan("optimise = {}"), 3, "nothing to aim for"],
    [mulligan("optimise = { lnads = 1 }"), 3, 'Did you mean "lands"'],
    [mulligan('optimise = { lands = 1 }; bottom = ["opt"]'), 4, "belongs to a keep rule"],
    [`[mulligan]\noptimise = { lands = 1 }\n${QUESTION}`, 1, "down_to is missing"],
  ])("%j", (text, line, words) => {
    const [problem, ...others] = problemsOf(text);
    expect(others).toEqual([]);
    expect(problem).toMatchObject({ file: "a.toml", line });
    expect(`${problem.cause} ${problem.remedy}`).toContain(words);
  });

  it("a binary file", () => {
    expect(problemsOf("PK\u0003\u0004\0\r\ufffd")).toEqual([{ file: "a.toml", cause: "This is not a text file." }]);
  });

  it("a file past either limit", () => {
    expect(problemsOf("#".repeat(MAX_CRITERIA_BYTES + 1))[0].cause).toContain("at most 1,000,000");
    expect(problemsOf(QUESTION.repeat(MAX_QUESTIONS + 1))[0].cause).toContain("at most 500");
  });
});

it("reports a slip, a broken rule and a bad query together, each under its question", () => {
  const text = `${QUESTION}atLeast = 0.5\n${clause('query = "t:", min = 3, max = 1')}`;
  expect(problemsOf(text).map(({ line, cause }) => [line, cause.split(":")[0]])).toEqual([
    [4, '"lands"'],
    [7, '"q"'],
    [7, '"q"'],
  ]);
});

it("queriesOf finds each query with its path, and passes over names, costs and *", () => {
  const text = effect("cast", 'cost = "{1}"; look = 1; to_graveyard = "*"; to_bottom = "mv>3"', "");
  expect(queriesOf(parseCriteria(text, "a.toml"))).toEqual([
    { query: "opt", path: ["effect", 0, "match"] },
    { query: "mv>3", path: ["effect", 0, "to_bottom"] },
    { query: "t:land", path: ["criterion", 0, "require", 0, "query"] },
  ]);
});
