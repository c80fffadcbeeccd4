import { partsOf } from "../../abilities/script/walk.ts";
import type { Game } from "../../rules/game.ts";
import { applyGuided } from "../../rules/machine.ts";
import { choicesAtPriority } from "../../rules/priority.ts";
import type { Linked } from "../../rules/program.ts";
import { type Choice, NONE, type Player, type Ref } from "../../rules/state.ts";
import { CREATURE, type Traits } from "../../rules/traits.ts";
import { bestSet } from "./budget.ts";
import { colourNeeds, coloursFrom, needFor } from "./cards.ts";
import { Habits } from "./habits.ts";
import { manaOf } from "./options.ts";

/** The mana that could go into spells this turn after this land, and whether the land adds any. */
function afterPlaying(game: Game, me: Player, land: Choice): { readonly spent: number; readonly mana: number } {
  const after = applyGuided(game, land, (asked, question) => new Habits().answer(() => asked, question)) as Game;
  after.stack = NONE;
  const mana = manaOf(after, me);
  const spells = choicesAtPriority(after, me).flatMap((choice) => {
    if (choice.kind !== "cast") return [];
    const { manaValue } = after.object(choice.card).card.faces[choice.face];
    return { source: choice.card, gain: manaValue, mana: manaValue };
  });
  return { spent: bestSet(spells, mana).reduce((total, spell) => total + spell.mana, 0), mana };
}

/** The one that casts the most this turn. After that, one that enters tapped, and then the colour that is lacking. */
export function chooseLand(game: Game, me: Player, choices: readonly Choice[]): Choice | undefined {
  const lands = choices.filter((choice) => choice.kind === "play") as Extract<Choice, { card: number }>[];
  if (lands.length < 2) return lands[0];
  const needs = colourNeeds(game, me, "in play");
  const worths = lands.map((land) => {
    const { spent, mana } = afterPlaying(game, me, land);
    const { card, zone } = game.object(land.card);
    // One that may be played from elsewhere will not wait, and a spell's back face can.
    const urgency = zone !== "hand" ? 50 : land.face > 0 ? -20 : 0;
    return spent * 10 - mana * 4 + Math.min(3, needFor(needs, coloursFrom(card))) + urgency;
  });
  return lands[worths.indexOf(Math.max(...worths))];
}

const landfalls = new WeakMap<Traits, boolean>();

function hasLandfall(face: Traits): boolean {
  const isLandfall = ({ script }: Linked): boolean =>
    script.kind === "triggered" &&
    script.when.on === "enters" &&
    partsOf(script.when, "has", ["type"]).some(({ name }) => name === "Land");
  if (!landfalls.has(face)) landfalls.set(face, face.abilities.triggered.some(isLandfall));
  return landfalls.get(face) === true;
}

/** A creature that wants to see the land come, unless the land would pay for something dearer. */
export function beforeLand(game: Game, me: Player, choices: readonly Choice[]): Choice | undefined {
  const mana = manaOf(game, me);
  return choices.find((choice) => {
    if (choice.kind !== "cast") return false;
    const face = game.object(choice.card).card.faces[choice.face];
    const isDearer = (ref: Ref): boolean =>
      game.traits(ref).manaValue > face.manaValue && game.traits(ref).manaValue <= mana + 1;
    return (
      face.types & CREATURE && face.abilities.costsInFull && hasLandfall(face) && !game.zone("hand", me).some(isDearer)
    );
  });
}
