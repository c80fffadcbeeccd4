import { expect, test } from "vitest";
import { parseAbility, printAbility } from "../../../src/core/abilities/compile.ts";

const ON_PERMANENTS = [
  "When ~ enters, create two Blood tokens.",
  "Whenever ~ attacks, you may have it deal 2 damage to target creature.",
  "Whenever an opponent casts their first spell each turn, you gain 1 life.",
  "{1}, {T}, Sacrifice ~: Add one mana of any color.",
  "−2: Create an X/X green Ooze creature token, where X is the number of instant and sorcery cards in your graveyard.",
  "Creatures you control get +1/+1 and have vigilance.",
  "During your turn, ~ is a 2/3 Gargoyle artifact creature with flying.",
  "Nonbasic lands are Mountains.",
  "You may cast Lesson spells from your graveyard.",
  "~ enters tapped unless you control a legendary creature.",
  "~ attacks each combat if able.",
  "If a source would deal damage to you, it deals double that damage instead.",
];
const ON_SPELLS = [
  "Create two 2/2 colorless Shapeshifter creature tokens with changeling.",
  "Target creature gets +2/+2 and gains flying until end of turn.",
  "Target creature can't block this turn.",
  "Gain control of target artifact until end of turn.",
  "Destroy all green creatures and all artifacts.",
  "Exile all graveyards.",
  "Return target creature card from your graveyard to your hand.",
  "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
];

test.each([...ON_PERMANENTS.map((line) => [line, "permanent"]), ...ON_SPELLS.map((line) => [line, "spell"])])(
  "prints as a card would: %s",
  (line, setting) => expect(printAbility(parseAbility(line, setting).ability, setting)).toBe(line),
);

test.each([
  ["too many words", `Draw a card${", then draw a card".repeat(100)}.`],
  ["too many characters", `Draw${" ".repeat(5000)}a card.`],
  ["too many readings", `Destroy ${"creatures and ".repeat(190)}lands.`],
])("refuses a paragraph of %s", (_, line) => expect(parseAbility(line, "spell").ability).toBeUndefined());
