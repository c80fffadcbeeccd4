import { expect, it } from "vitest";
import { mainRun, onSheets } from "../../../src/core/limited/set-list.ts";
import { record } from "../../service/cards/bulk-data.ts";
import { cardOf, TOY, TOY_BASICS } from "./toy-set.ts";

const TYPES = { Forest: "Basic Land — Forest", Wastes: "Basic Land" };

const runOf = (listed: string) =>
  mainRun(
    listed.split(", ").map((entry) => {
      const [number, name] = entry.split(" ");
      return {
        number,
        rarity: "common",
        card: cardOf(
          record(name, { type_line: TYPES[name] ?? "Sorcery", layout: name === "Melded" ? "meld" : "normal" }),
        ),
      };
    }),
  ).map(({ card }) => card.name);

it.each([
  ["ends at the basic lands", "10 C, 1 A, 2 B, 11 Forest, 12 D", "ABC"],
  ["ends where other frames begin", "1 A, 2 B, 3 C, 4 A, 5 D", "ABC"],
  ["ends at a long gap, and not at a short one", "1 A, 2 B, 9 C, 300 D", "ABC"],
  ["keeps a card that has two pictures side by side", "1 A, 2a B, 2b B, 3 B, 4 C", "ABC"],
  ["passes over promos, rebalanced cards and Wastes", "0 D, A-1 E, 1 A, 2 Wastes, 3 B, 3★ F, 4 C", "ABC"],
  ["passes over what two cards meld into", "1 A, 2a B, 2b Melded, 3 C", "ABC"],
  ["may begin after the basic lands", "1 Forest, 2 Forest, 3 A, 4 B, 5 C", "ABC"],
])("the main run %s", (_, listed, expected) => {
  expect(runOf(listed).join("")).toBe(expected);
});

it("gives a cycle of common duals the land slot, and leaves fewer among the commons", () => {
  const sheetsOf = (cards) => cards.filter(({ card }) => card.name.endsWith("Gate")).map(({ sheet }) => sheet);
  expect(sheetsOf(TOY.cards)).toEqual(Array(5).fill("dual"));
  expect(sheetsOf(onSheets("TOY", TOY_BASICS, TOY.cards.slice(5, -1)))).toEqual(Array(4).fill("common"));
});

it("refuses a set that cannot fill boosters", () => {
  expect(() => onSheets("TOY", TOY_BASICS, TOY.cards.slice(5, 25))).toThrow(
    "TOY cannot fill boosters: it has 12 commons, 6 uncommons and 2 rares",
  );
});
