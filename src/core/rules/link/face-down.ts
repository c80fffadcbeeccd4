import type { Charge } from "../costs.ts";
import { canPay, FREE, manaCost, pay } from "../costs.ts";
import { tallied } from "../counters.ts";
import { emit, eventOf } from "../events.ts";
import type { Game } from "../game.ts";
import type { Action, Linked, Payable, Read } from "../program.ts";
import type { GameObject, Player, Ref } from "../state.ts";
import { FACE_DOWN_MARK, frameFor } from "../state.ts";
import type { Traits } from "../traits.ts";
import { Abilities, BLANK, CREATURE, PERMANENT } from "../traits.ts";
import { linkMeaning } from "./abilities.ts";
import type { CardContext } from "./scope.ts";
import { specialAction } from "./special-actions.ts";

// A face-down spell or permanent (CR 708) has a face that says nothing of its card, not even what turning it up costs.

export const FACE_UP = "face up";

const canTurnUp = (game: Game, ref: Ref): boolean => {
  const { card, memory } = game.object(ref);
  // CR 701.40g: an instant or a sorcery stays face down.
  return (
    memory.marks[FACE_DOWN_MARK] > 0 &&
    !card.blank &&
    (card.faces[0].types & PERMANENT) !== 0 &&
    !game.rule("be-turned-up", ref)
  );
};

export function turnUp(game: Game, source: Ref, by: Player): void {
  if (!canTurnUp(game, source)) return;
  const { card, memory } = game.object(source);
  game.remember(source, { marks: tallied(memory.marks, FACE_DOWN_MARK, -memory.marks[FACE_DOWN_MARK]) });
  game.update(source, { face: card.faces[0], timestamp: game.clock++ });
  for (const { run } of card.faces[0].abilities.of("turning")) run(game, frameFor(source, game.controller(source)));
  emit(game, eventOf("marked", by, source, by, 1, FACE_UP));
}

function turningUp(words: string, costOf: (object: GameObject) => Payable | undefined): Linked {
  const charge: Read<Charge | undefined> = (game, { source }) => {
    const cost = canTurnUp(game, source) && costOf(game.object(source));
    return cost ? { cost, change: 0, to: "pay" } : undefined;
  };
  const paying: Required<Action> = {
    can(game, frame) {
      const due = charge(game, frame);
      return due !== undefined && canPay(game, frame, due);
    },
    run: (game, frame) => void pay(game, frame, charge(game, frame) as Charge),
  };
  return specialAction(words, FACE_UP, {
    cost: { ...FREE, actions: [paying] },
    allowed: () => true,
    run: (game, { source, you }) => turnUp(game, source, you),
  });
}

const faces = new Map<boolean, Traits>();

/** Disguise and cloak give ward {2}. Morph and manifest do not. */
export function faceDown(card: CardContext, warded: boolean): Traits {
  const ward = warded ? linkMeaning(card, "Ward {2}") : [];
  const face = faces.get(warded) ?? {
    ...BLANK,
    name: "Face-down creature",
    types: CREATURE,
    power: 2,
    toughness: 2,
    abilities: new Abilities([
      turningUp(
        "Turn it face up for its morph or disguise cost.",
        ({ card }) => card.faces[0].abilities.of("unmasking")[0]?.cost,
      ),
      // CR 701.40b.
      turningUp(
        "Turn it face up for its mana cost.",
        ({
          card: {
            faces: [{ types, cost }],
          },
          memory,
        }) => (memory.marks.manifested && types & CREATURE && cost ? manaCost(cost) : undefined),
      ),
      ...ward,
    ]),
  };
  faces.set(warded, face);
  return face;
}
