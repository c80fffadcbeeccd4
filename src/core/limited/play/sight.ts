import type { Game } from "../../rules/game.ts";
import type { GameState } from "../../rules/machine.ts";
import type { Definition } from "../../rules/program.ts";
import {
  FACE_DOWN_MARK,
  type GameObject,
  NONE,
  opponentOf,
  type Player,
  type Ref,
  SEEN,
  slotOf,
} from "../../rules/state.ts";
import { BLANK } from "../../rules/traits.ts";
import { isKnown } from "../../rules/view.ts";

/** Stands for every card that the viewer has not seen. It can never be played. */
export const UNSEEN: Definition = {
  name: "",
  layout: "normal",
  faces: [BLANK],
  resting: BLANK,
  identity: 0,
  blank: true,
  recalls: new Set(),
};

function blanked(object: GameObject): GameObject {
  const { previous } = object;
  const isHidden = previous?.zone === "library" || previous?.zone === "hand" || previous?.memory.marks[FACE_DOWN_MARK];
  return { ...object, card: UNSEEN, face: BLANK, previous: previous && isHidden ? blanked(previous) : previous };
}

/**
 * One player's view, as a position that the engine can play on. The opponent's unseen cards are blanks. The viewer knows
 * their own list, so their library holds its true cards, but in an order that owes nothing to the true one.
 */
export class Sight {
  readonly #viewer: Player;
  /** By slot, since most hidden cards stay as they are all game. */
  readonly #hidden: GameObject[] = [];
  readonly #blanks: GameObject[] = [];
  readonly #libraries: (readonly Ref[])[] = [];
  readonly #mixed: (readonly Ref[])[] = [];

  constructor(viewer: Player) {
    this.#viewer = viewer;
  }

  /** `offered` are cards that the viewer is being shown, to choose among. */
  see(state: GameState, offered: readonly Ref[] = NONE): Game {
    const viewer = this.#viewer;
    const other = opponentOf(viewer);
    const seen = state.fork(NONE);
    const objects = state.objects.slice();
    const hide = (refs: readonly Ref[], isOpen: boolean): void => {
      for (const ref of refs) {
        const slot = slotOf(ref);
        const object = objects[slot];
        if (object.flags & (SEEN << viewer) || offered.includes(ref) || (isOpen && isKnown(state, ref, viewer)))
          continue;
        if (this.#hidden[slot] !== object) [this.#hidden[slot], this.#blanks[slot]] = [object, blanked(object)];
        objects[slot] = this.#blanks[slot];
      }
    };
    hide(state.zone("library", other), false);
    hide(state.zone("hand", other), false);
    hide(state.zone("exile", other), true);
    hide(state.zone("exile", viewer), true);
    for (const ref of [...state.battlefield, ...state.zone("stack", other)]) {
      const object = objects[slotOf(ref)];
      if (object.memory.marks[FACE_DOWN_MARK] && state.controller(ref) === other)
        objects[slotOf(ref)] = { ...blanked(object), face: object.face };
    }
    seen.objects = objects;
    seen.seed = 0;
    seen.barred = state.barred;
    for (const owner of [viewer, other]) seen.setZone("library", owner, this.#mix(state, owner));
    return seen;
  }

  /** Slots are dealt at random, so their order is as good as a shuffle. Known cards keep their places. */
  #mix(state: GameState, owner: Player): readonly Ref[] {
    const library = state.zone("library", owner);
    // Leave to play the top card comes with leave to look at it.
    const playable = state.board
      .rulesOf("permission")
      .flatMap(({ rule, frame }) => (frame.actor === this.#viewer ? rule.cards(state as Game, frame) : NONE));
    const isFixed = (ref: Ref): boolean =>
      (state.objects[slotOf(ref)].flags & (SEEN << this.#viewer)) !== 0 || playable.includes(ref);
    const anyFixed = library.some(isFixed);
    if (!anyFixed && this.#libraries[owner] === library) return this.#mixed[owner];
    const loose: Ref[] = [];
    for (const object of state.objects)
      if (object?.zone === "library" && object.owner === owner && !(anyFixed && isFixed(object.ref)))
        loose.push(object.ref);
    if (anyFixed) return library.map((ref) => (isFixed(ref) ? ref : (loose.shift() as Ref)));
    [this.#libraries[owner], this.#mixed[owner]] = [library, loose];
    return loose;
  }
}
