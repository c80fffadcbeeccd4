import type { Frame, GameObject, Memory, PlayerState } from "./state.ts";

// These name every field, which is three times as quick as spreading them.

/** A record that no position shares yet. */
export type Draft<Kept> = { -readonly [Field in keyof Kept]: Kept[Field] };

export function copyObject(object: GameObject): Draft<GameObject> {
  return {
    ref: object.ref,
    card: object.card,
    face: object.face,
    owner: object.owner,
    controller: object.controller,
    heldBy: object.heldBy,
    zone: object.zone,
    timestamp: object.timestamp,
    flags: object.flags,
    damage: object.damage,
    counters: object.counters,
    attachedTo: object.attachedTo,
    attacking: object.attacking,
    blocking: object.blocking,
    memory: object.memory,
    previous: object.previous,
    copiable: object.copiable,
  };
}

export function copyMemory(memory: Memory): Draft<Memory> {
  const { marks, x, spent, chosenColour, chosenType, exiled, held, used, shields, item } = memory;
  return { marks, x, spent, chosenColour, chosenType, exiled, held, used, shields, item };
}

export function copyFrame(frame: Frame): Frame {
  const { source, you, actor, each, x, amount, did, won, since, modes, slots, moved } = frame;
  return { source, you, actor, each, x, amount, did, won, since, modes, slots, moved };
}

export function copyPlayer(player: PlayerState): Draft<PlayerState> {
  const { life, counters, mana, landsPlayed, lost, commanderCasts, commanderDamage } = player;
  return { life, counters, mana, landsPlayed, lost, commanderCasts, commanderDamage };
}
