import { expect, it } from "vitest";
import { shapeOf } from "../../../src/core/limited/shapes.ts";
import { record } from "../../service/cards/bulk-data.ts";
import { cardOf } from "./toy-set.ts";

it.each([
  ["Spree\n+ {3} — Draw a card.\n+ {1}{R} — You gain 1 life.", 3],
  ["Tiered\n• Low — {1} — Draw a card.\n• High — {4} — Draw two cards.", 2],
  ["Choose one —\n• Draw a card.\n• Add {R}.", 1],
])("puts a card on the curve with its cheapest mode: %j", (oracle_text, manaValue) => {
  const card = cardOf(record("Heist", { type_line: "Instant", mana_cost: "{R}", cmc: 1, oracle_text }));
  expect(shapeOf(card, true).manaValue).toBe(manaValue);
});
