import { expect, test } from "vitest";
import { parse, problems, sizes } from "./lists.ts";

/** Groups of these sizes between blank lines, in playsets or as single cards. */
function list(groups: readonly number[], copies = 4) {
  return groups.flatMap((size, group) => [
    ...Array.from(
      { length: Math.ceil(size / copies) },
      (_, at) => `${Math.min(copies, size - at * copies)} Card ${group}-${at}`,
    ),
    "",
  ]);
}

test.each([
  [[60, 15], 4, { "in-deck": 60, sideboard: 15 }],
  [[60, 3], 4, { "in-deck": 60, sideboard: 3 }],
  [[61, 15], 4, { "in-deck": 61, sideboard: 15 }],
  [[80, 15], 4, { "in-deck": 80, sideboard: 15 }],
  [[20, 16, 24, 15], 4, { "in-deck": 60, sideboard: 15 }],
  [[60, 8, 7], 4, { "in-deck": 60, sideboard: 15 }],
  [[100, 20], 1, { "in-deck": 100, sideboard: 20 }],
  [[99, 1], 1, { "in-deck": 99, commander: 1 }],
  [[98, 2], 1, { "in-deck": 98, commander: 2 }],
])("groups of %j end the deck, with a note", (groups, copies, expected) => {
  expect(sizes(...list(groups, copies))).toEqual(expected);
  expect(parse(...list(groups, copies)).notes).toMatchObject([{ level: "assumption" }]);
});

test.each([
  [[36, 24], 4],
  [[40, 20], 4],
  [[45, 15], 4],
  [[24, 24, 12], 4],
  [[23, 17], 4],
  [[10, 3], 4],
  [[30, 20, 30], 4],
  [[60, 40], 1],
  [[85, 15], 1],
  [[80, 10], 1],
  [[87, 12], 4],
  [[1, 99], 1],
  [[30, 30, 20, 10], 1],
])("groups of %j are all one deck", (groups, copies) => {
  expect(sizes(...list(groups, copies))).toEqual({ "in-deck": groups.reduce((a, b) => a + b) });
});

test.each([
  [[59, 15], 4],
  [[60, 20], 4],
  [[20, 16, 24, 4], 4],
  [[99, 10], 1],
])("groups of %j are refused, until a header settles them", (groups, copies) => {
  const lines = list(groups, copies);
  const [{ line = 0, remedy }] = problems(() => parse(...lines));
  const total = groups.reduce((a, b) => a + b);
  expect(remedy).toMatch(/Sideboard/);
  expect(sizes(...lines.toSpliced(line - 1, 0, "Deck"))).toEqual({ "in-deck": total });
  expect(sizes(...lines.toSpliced(line - 1, 0, "Sideboard")).sideboard).toBe(groups.at(-1));
});

test("forty cards with their lands are a Limited deck", () => {
  expect(sizes("17 Island", ...list([23, 19], 1))).toEqual({ "in-deck": 40, sideboard: 19 });
  expect(problems(() => parse("17 Island", ...list([23, 20], 1)))).toHaveLength(1);
  expect(sizes("17 Island", ...list([23, 60], 1))).toEqual({ "in-deck": 100 });
});

test("a marked sideboard leaves every other blank line in the deck", () => {
  expect(sizes(...list([60, 15]), "Sideboard", "2 Negate")).toEqual({ "in-deck": 75, sideboard: 2 });
});

test("a commander may follow the sideboard", () => {
  expect(sizes(...list([99], 1), "SIDEBOARD:", "3 Negate", "", "1 Talrand")).toEqual({
    "in-deck": 99,
    sideboard: 3,
    commander: 1,
  });
});
