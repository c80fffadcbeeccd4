import { expect, test } from "vitest";
import { rateCard } from "../../../../src/core/limited/play/worth.ts";
import { modelled } from "../../rules/game.ts";
import { BEAR, creature, GROWTH, MURDER } from "./table.ts";

const rate = (line) => rateCard(modelled(line).definition);

test.each([
  ["a cheaper creature", BEAR, creature("Dear", "2/2", "", "{3}{G}")],
  ["evasion", creature("Bird", "2/2", "Flying"), BEAR],
  ["a card on the side", creature("Sage", "2/2", "When Sage enters, draw a card."), BEAR],
  ["no drawback", BEAR, creature("Coward", "2/2", "Coward can't block.")],
  ["power, over as much toughness", creature("Brute", "4/1"), creature("Wall", "1/4")],
  ["removal, over a trick", MURDER, GROWTH],
  [
    "a mode that costs nothing more",
    MURDER,
    "Rampage | {1}{B} | Instant | | Spree | + {3} — Destroy target creature. | + {3} — You gain 1 life.",
  ],
  [
    "removal that the owner carries out",
    "Ebb | {1}{U} | Instant | | Target creature's owner puts it on their choice of the top or bottom of their library.",
    GROWTH,
  ],
  [
    "shrinking for good",
    "Curse | {U} | Enchantment — Aura | | Enchant creature | Enchanted creature loses all abilities and has base power and toughness 1/1.",
    GROWTH,
  ],
  ["broad removal", MURDER, "Down | {1}{B} | Instant | | Destroy target creature with flying."],
  [
    "a keyword action by its meaning",
    creature("Sleuth", "2/2", "When Sleuth enters, amass Orcs 2."),
    creature("Sage", "2/2", "When Sage enters, amass Orcs 1."),
  ],
  [
    "anything, over a card that cannot be played",
    creature("Dear", "1/1", "", "{5}{G}"),
    creature("Odd", "9/9", "Odd can't frobnicate."),
  ],
])("prefers %s", (_, better, worse) => {
  expect(rate(better)).toBeGreaterThan(rate(worse));
});
