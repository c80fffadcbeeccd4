import type { Charge } from "../costs.ts";
import { canPay, FREE, manaCost, pay } from "../costs.ts";
import { tallied } from "../counters.ts";
import { emit, eventOf } from "../events.ts";
import type { Game } from "../game.ts";
import type { Action, Linked, Payable, Read } from "../program.ts";
import type { Frame, GameObject } from "../state.ts";
import { FACE_DOWN_MARK, NOBODY } from "../state.ts";
import type { Traits } from "../traits.ts";
import { Abilities, BLANK, CREATURE } from "../traits.ts";
import { linkMeaning } from "./abilities.ts";
import type { CardContext } from "./scope.ts";
import { specialAction } from "./special-actions.ts";

// A face-down spell or permanent (CR 708) has a face that says nothing of its card, not even what turning it up costs.

export const FACE_UP = "face up";

function turnUp(game: Game, { source, you }: Frame): void {
  const { card, memory } = game.object(source);
  game.remember(source, { marks: tallied(memory.marks, FACE_DOWN_MARK, -memory.marks[FACE_DOWN_MARK]) });
  game.update(source, { face: card.faces[0], timestamp: game.clock++ });
  emit(game, eventOf("marked", you, source, NOBODY, 1, FACE_UP));
}

function turningUp(words: string, costOf: (object: GameObject) => Payable | undefined): Linked {
  const charge: Read<Charge | undefined> = (game, { source }) => {
    const object = game.object(source);
    const cost = object.memory.marks[FACE_DOWN_MARK] > 0 && !object.card.blank && costOf(object);
    return cost ? { cost, change: 0, to: "pay" } : undefined;
  };
  const paying: Required<Action> = {
    can(game, frame) {
      const due = charge(game, frame);
      return due !== undefined && canPay(game, frame, due);
    },
    run: (game, frame) => void pay(game, frame, charge(game, frame) as Charge),
  };
  return specialAction(words, FACE_UP, { cost: { ...FREE, actions: [paying] }, allowed: () => true, run: turnUp });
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
