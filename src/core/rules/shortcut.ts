import { activate, canUse } from "./activation.ts";
import { type Game, ILLEGAL, OVER, PAUSE } from "./game.ts";
import { addMana } from "./mana/pay.ts";
import type { Program } from "./program.ts";
import { resolveTop, stackAbility } from "./stack.ts";
import { type Floating, frameFor, type GameObject, NONE, type Player, type Ref, slotOf } from "./state.ts";

// A permanent that taps for mana and untaps itself at no cost is a loop, which a player may take in one go (CR 732.2).

/** More than any card can use, and it can be taken again. */
export const LOOP_TIMES = 1000;

const sameStatus = (a: GameObject, b: GameObject): boolean =>
  a.ref === b.ref &&
  a.flags === b.flags &&
  a.damage === b.damage &&
  JSON.stringify([a.counters, a.memory.used]) === JSON.stringify([b.counters, b.memory.used]);

/** The mana that once round the loop makes, found by trying it. Nothing if anything else would change, or be asked. */
function gainOf(game: Game, player: Player, source: Ref): readonly Floating[] {
  const { activated } = game.traits(source).abilities;
  const halves = [
    activated.find(({ speed, taps }) => speed === "mana" && taps),
    activated.find(({ untapsSource }) => untapsSource),
  ];
  if (halves.includes(undefined)) return NONE;
  const trial = game.fork(NONE);
  trial.updatePlayer(player, { mana: NONE });
  const before = trial.players[player];
  try {
    for (const half of halves) {
      if (!half || !canUse(trial, player, source, half)) return NONE;
      activate(trial, player, source, half);
    }
    resolveTop(trial);
  } catch (stop) {
    if (stop === PAUSE || stop === ILLEGAL || stop === OVER) return NONE;
    throw stop;
  }
  const { mana, life, counters } = trial.players[player];
  const unchanged = trial.objects.every(
    (object, slot) =>
      object === game.objects[slot] || (slot === slotOf(source) && sameStatus(object, game.objects[slot])),
  );
  const quiet =
    trial.pending.length === 0 &&
    trial.lingering === game.lingering &&
    life === before.life &&
    counters === before.counters;
  return unchanged && quiet ? mana : NONE;
}

export function canLoop(game: Game, player: Player, source: Ref): boolean {
  return !game.stack.some(({ program }) => program === SHORTCUT) && gainOf(game, player, source).length > 0;
}

/** It waits on the stack like one turn of the loop, so that the opponent can break it up. */
const SHORTCUT: Program = {
  id: 1,
  least: 1,
  most: 1,
  modes: [
    {
      targets: NONE,
      label: () => `tap it for mana and untap it, ${LOOP_TIMES} times`,
      run(game, { you, source }) {
        if (!game.isIn(source, "battlefield") || game.controller(source) !== you) return;
        for (const { palette, count, only } of gainOf(game, you, source))
          addMana(game, you, palette, count * LOOP_TIMES, only);
      },
    },
  ],
};

export function loop(game: Game, player: Player, source: Ref): void {
  stackAbility(game, "activated", SHORTCUT, { ...frameFor(source, player), modes: [0] });
}
