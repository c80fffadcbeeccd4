import { expect, test } from "vitest";
import { modelled } from "./game.ts";

test.each([
  ["Whenever you attack a player, draw a card.", "a player who does what only an object can"],
  ["Whenever all creatures you control attack, draw a card.", "an attack by all of a group"],
  ["{0}: ~ gets +1/+1 until end of turn and has flying.", "changes with unlike durations"],
  ["{0}: Exile target spell until ~ leaves the battlefield.", "the verb cannot take something in the stack"],
  ["{0}: Mill two cards. You may play one of those cards this turn.", "a card that is chosen later"],
  ["{0}: If a creature would die this turn, exile it instead. Return it to its owner's hand.", 'fits "it"'],
  ["{0}: Behold an Elf and exile it.", "what was beheld"],
  ["{0}: Manifest dread, then put a +1/+1 counter on it.", 'fits "it"'],
  ["{0}: Reveal target face-down permanent. If it's a creature card, turn it face up.", "a card that is face down"],
  ["{0}: Flip a coin at end of combat. If you lose the flip, sacrifice ~.", "no coin was flipped"],
  ["{0}: Target creature gets -1/-1 until end of turn. It gets -4/-4 instead if you control an Elf.", "the duration"],
  ["{0}: You lose 2 life if you control an Elf. Otherwise, each opponent loses that much life.", "that many"],
  [
    "{0}: Mill two cards. For each player, choose a card in that player's graveyard. Exile those cards.",
    "another time",
  ],
  ["{0}: You may pay {X}. If you do, destroy target creature with mana value X.", "before it is paid"],
  ["When ~ dies, destroy all Equipment attached to ~.", "may have left"],
  ["Whenever a creature with the greatest power among creatures dies, draw a card.", "may have left too"],
  ["{0}: After this phase, there is an additional combat phase.", "may be no combat"],
  ["{0}: For each creature, destroy target land.", "a target for each"],
  ["{0}: Any player may pay 2 life. If a player does, sacrifice ~.", "each player in turn"],
  ["{0}: Create a Food token and a Clue token. Tap them.", "another time"],
  ["{0}: Target creature deals 1 damage to another target creature. Untap it.", 'fits "it"'],
])("text that would be played wrongly is refused: %s", (text, reason) => {
  expect(modelled(`Relic | {0} | Artifact | | ${text}`).paragraphs[0].fault).toContain(reason);
});
