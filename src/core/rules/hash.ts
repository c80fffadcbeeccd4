import type { GameState } from "./machine.ts";
import type { Frame, GameObject, Tally } from "./state.ts";

const ZONES = ["library", "hand", "graveyard", "exile", "command", "outside"] as const;

/** `hash` must be one already, or 0. Two small numbers would only be added, so that 1 and 2 gave what 2 and 1 give. */
export const mix = (hash: number, value: number): number => Math.imul((hash ^ (hash >>> 15)) + value, 0x9e3779b1);
const mixAll = (hash: number, values: readonly number[]): number => values.reduce(mix, mix(hash, values.length));

export function hashText(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

const hashTally = (tally: Tally): number =>
  Object.entries(tally).reduce((sum, [key, count]) => (sum + mix(hashText(key), count)) | 0, 0);

function hashFrame({ source, you, x, amount, modes, slots, moved }: Frame): number {
  return slots.reduce(mixAll, mixAll(0, [source, you, x, amount, ...modes, ...moved]));
}

const objectHashes = new WeakMap<GameObject, number>();

function hashObject(object: GameObject): number {
  const known = objectHashes.get(object);
  if (known !== undefined) return known;
  const { ref, face, controller, timestamp, flags, damage, counters, attachedTo, attacking, blocking, memory } = object;
  const remembered = [
    hashTally(memory.marks),
    hashTally(memory.used),
    memory.x,
    memory.chosenColour,
    hashText(memory.chosenType),
    memory.shields,
  ];
  const status = [
    ref,
    hashText(face.name),
    controller,
    timestamp,
    flags,
    damage,
    hashTally(counters),
    attachedTo,
    attacking,
    blocking,
  ];
  const hash = mixAll(0, [...status, ...remembered, ...memory.spent, ...memory.exiled, ...memory.held]);
  objectHashes.set(object, hash);
  return hash;
}

/** Equal for a replay of the same choices. Objects count by identity, so two orders of play seldom hash alike. */
export function hashOf(state: GameState): number {
  let hash = mixAll(hashText(state.step), [
    state.turn,
    state.active,
    state.priority,
    state.passes,
    state.seed,
    ...state.extraTurns,
  ]);
  state.objects.forEach((object) => {
    hash = mix(hash, hashObject(object));
  });
  for (const owner of [0, 1] as const) {
    const { life, counters, mana, landsPlayed, commanderCasts, commanderDamage } = state.players[owner];
    hash = mixAll(hash, [
      life,
      landsPlayed,
      ...[counters, commanderCasts, commanderDamage].map(hashTally),
      ...mana.flatMap((one) => [one.palette, one.count]),
    ]);
    for (const zone of ZONES) hash = mixAll(hash, state.zone(zone, owner));
  }
  for (const { program, frame } of [...state.stack, ...state.pending])
    hash = mixAll(hash, [program.id, hashFrame(frame)]);
  for (const { effect, frame, turn, left } of state.lingering)
    hash = mixAll(hash, [effect.id, hashFrame(frame), turn, Math.min(left, 1 << 30)]);
  for (let past = state.history; past; past = past.earlier)
    hash = mixAll(hash, [hashText(past.event.kind), past.event.subject, past.event.amount]);
  return mixAll(hash, state.asking?.answers ?? []) >>> 0;
}
