import type { Card } from "../../cards/card.ts";
import { parseManaCost } from "../../cards/mana-cost.ts";
import { manaCost, NO_MANA } from "../costs.ts";
import { emit, eventOf, together } from "../events.ts";
import type { Game } from "../game.ts";
import { isMainPhase } from "../priority.ts";
import type { Linked } from "../program.ts";
import type { Frame } from "../state.ts";
import { NOBODY } from "../state.ts";
import type { Traits } from "../traits.ts";
import { Abilities, BLANK } from "../traits.ts";
import { tokenOf } from "./effects/tokens.ts";
import { specialAction } from "./special-actions.ts";

// Cards whose two faces bear on each other while they are in play.

const withMore = (face: Traits, ...more: Linked[]): Traits => ({ ...face, abilities: face.abilities.with(more) });

/** A Room's halves as they are cast. Each pair of unlocked doors is a face of its own (CR 709.5). */
export function roomFaces(card: Card, doors: readonly Traits[]): Traits[] {
  const [left, right] = doors;

  const announce = (game: Game, { source, you }: Frame, door: number): void =>
    emit(game, eventOf("marked", you, source, NOBODY, 1, `door ${door}`));

  const unlocking = (door: number, opened: () => Traits): Linked =>
    specialAction(`Unlock ${doors[door].name}.`, "unlocked", {
      cost: manaCost(doors[door].cost ?? NO_MANA),
      allowed: (game, { you }) => isMainPhase(game, you),
      run(game, frame) {
        game.update(frame.source, { face: opened() });
        together(game, () => {
          announce(game, frame, door);
          if (opened() === open) emit(game, eventOf("does", frame.you, frame.source, NOBODY, 1, "fully unlock"));
        });
      },
    });

  /** Only the half that was cast enters unlocked. */
  const entering = (door?: number): Linked => ({
    kind: "entering",
    script: { kind: "entering", text: { sentences: [] } },
    label: () => "",
    run(game, frame) {
      if (door !== undefined && game.object(frame.source).previous?.zone === "stack") announce(game, frame, door);
      else game.update(frame.source, { face: shut });
    },
  });

  const open: Traits = {
    ...left,
    name: card.name,
    colours: left.colours | right.colours,
    cost: parseManaCost(card.faces.map((face) => face.manaCost).join("")),
    manaValue: card.manaValue,
    abilities: new Abilities([...left.abilities.all, ...right.abilities.all, entering()]),
  };
  const halves = doors.map((face, door) =>
    withMore(
      face,
      entering(door),
      unlocking(1 - door, () => open),
    ),
  );
  const shut: Traits = {
    ...BLANK,
    name: "Locked Room",
    types: left.types,
    subtypes: left.subtypes,
    abilities: new Abilities(doors.map((_, door) => unlocking(door, () => halves[door]))),
  };
  return halves;
}

/** A preparation card is only ever its first face. Copies of the second are cast from exile (CR 722.3). */
export function preparationFaces([permanent, face]: readonly Traits[]): Traits[] {
  const [text] = face.abilities.of("spell");
  if (!text) return [permanent];
  return [withMore(permanent, { kind: "prepares", copy: tokenOf(face), script: text.script, label: text.label })];
}
