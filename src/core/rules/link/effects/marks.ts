import type { Effect } from "../../../abilities/script/effect.ts";
import { tallied } from "../../counters.ts";
import { emit, eventOf } from "../../events.ts";
import type { Game } from "../../game.ts";
import { hashText } from "../../hash.ts";
import type { Action, Continuous, Read } from "../../program.ts";
import type { Frame, Ref } from "../../state.ts";
import { follow, frameFor, NOBODY, NONE, TOKEN } from "../../state.ts";
import { conjure, dismiss } from "../../zones.ts";
import { FACE_UP, turnUp } from "../face-down.ts";
import { linkQuality } from "../qualities.ts";
import { IN_PLAY, type Scope, unsupported } from "../scope.ts";
import { linger } from "../statements.ts";
import { linkThings } from "../things.ts";

// The states that a permanent can be in, such as monstrous or prepared.

/** Only these mean something on a card that does not itself define them. */
const FOR_ANY_PERMANENT = ["prepared", "saddled", "suspected", "face up"];

function setMark(game: Game, ref: Ref, mark: string, value: number): void {
  const { marks } = game.object(ref).memory;
  game.remember(ref, { marks: tallied(marks, mark, value - (marks[mark] ?? 0)) });
  game.changed("battlefield");
  if (value > 0) emit(game, eventOf("marked", game.controller(ref), ref, NOBODY, 1, mark));
}

const copyOf = ({ slots }: Frame): Ref => slots[0][0];
const isPreparedWithIt: Read<boolean> = (game, frame) =>
  game.isLive(frame.source) && game.object(frame.source).memory.marks.prepared === copyOf(frame);

/** CR 722.3c. A prepared permanent's mark is its copy in exile, which is also all that this effect's frame holds. */
const PREPARED: Continuous = {
  id: hashText("prepared"),
  affects: () => NONE,
  changes: NONE,
  triggers: NONE,
  volatile: false,
  rules: [
    {
      kind: "permission",
      cards: (game, frame) =>
        game.controller(frame.source) === frame.actor && game.isLive(copyOf(frame)) ? frame.slots[0] : NONE,
      allows: () => true,
      lands: false,
      way: { label: "" },
    },
  ],
  lasts: (game, frame) => isPreparedWithIt(game, frame) && game.isLive(copyOf(frame)),
  ends(game, frame) {
    if (isPreparedWithIt(game, frame)) setMark(game, frame.source, "prepared", 0);
    if (game.isLive(copyOf(frame))) dismiss(game, copyOf(frame));
  },
};

function prepare(game: Game, ref: Ref): void {
  const { face, memory } = game.object(ref);
  const [spell] = face.abilities.of("prepares");
  if (!spell || memory.marks.prepared) return;
  const owner = game.controller(ref);
  const copy = conjure(game, spell.copy, spell.copy.resting, owner, TOKEN, "exile");
  game.setZone("exile", owner, [...game.zone("exile", owner), copy]);
  setMark(game, ref, "prepared", copy);
  // Whoever controls the permanent by then may cast it.
  for (const player of [0, 1] as const) linger(game, { ...frameFor(ref, player), slots: [[copy]] }, PREPARED);
}

export function linkMark(scope: Scope, { mark, what, off }: Extract<Effect, { do: "mark" }>): Action {
  if (what && !FOR_ANY_PERMANENT.includes(mark)) unsupported(`only a card's own ability can make it ${mark}`);
  const things: Read<Ref[]> = what
    ? linkThings(
        scope,
        what,
        IN_PLAY,
        mark === FACE_UP ? { only: linkQuality(scope, { has: "status", status: "face-down" }) } : {},
      ).select
    : (game, frame) => [follow(frame, frame.source)].filter((ref) => game.isLive(ref));
  return {
    run(game, frame) {
      for (const ref of things(game, frame)) {
        if (mark === "prepared" && !off) prepare(game, ref);
        else if (mark === FACE_UP) turnUp(game, ref, frame.actor);
        else if (off || mark !== "suspected" || !game.rule("be-suspected", ref))
          setMark(game, ref, mark, off ? 0 : game.turn);
      }
    },
  };
}
