import { expect, test } from "vitest";
import { modelled } from "./game.ts";

test.each([
  ["Whenever you attack a player, draw a card.", "a player who does what only an object can"],
  ["Whenever all creatures you control attack, draw a card.", "an attack by all of a group"],
  ["{0}: ~ gets +1/+1 until end of turn and has flying.", "changes with unlike durations"],
  ["{0}: Exile target spell until ~ leaves the battlefield.", "the verb cannot take something in the stack"],
  ["{0}: Mill two cards. You may play one of those cards this turn.", "a card that is chosen later"],
  ["{0}: If a creature would die this turn, exile it instead. Return it to its owner's hand.", 'fits "it"'],
])("text that would be played wrongly is refused: %s", (text, reason) => {
  expect(modelled(`Relic | {0} | Artifact | | ${text}`).paragraphs[0].fault).toContain(reason);
});
