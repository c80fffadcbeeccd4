import type { Game } from "../../rules/game.ts";
import { applyGuided } from "../../rules/machine.ts";
import { mostMana } from "../../rules/mana/planner.ts";
import { permanentSources } from "../../rules/mana/sources.ts";
import { choicesAtPriority } from "../../rules/priority.ts";
import { type Choice, NONE, type Player } from "../../rules/state.ts";
import { bestSet } from "./budget.ts";
import { colourNeeds, coloursFrom, needFor } from "./cards.ts";
import { Habits } from "./habits.ts";

/** The mana that could go into spells this turn after this land, and whether the land adds any. */
function afterPlaying(game: Game, me: Player, land: Choice): { readonly spent: number; readonly mana: number } {
  const after = applyGuided(game, land, (asked, question) => new Habits().answer(() => asked, question)) as Game;
  after.stack = NONE;
  const mana = mostMana(permanentSources(after, me));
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
