import type { Zone } from "../abilities/script/things.ts";
import { chooseOption, confirm, pick } from "./choices.ts";
import { Game, type Table } from "./game.ts";
import type { Definition } from "./program.ts";
import * as S from "./state.ts";
import { startTurn } from "./turn.ts";
import { BOTTOM, conjure, move, shuffle } from "./zones.ts";

/** One player's cards. Those in `hand`, `battlefield` and `graveyard` start there, and are not also in the library. */
export interface Seat {
  readonly library: readonly Definition[];
  readonly commanders?: readonly Definition[];
  readonly sideboard?: readonly Definition[];
  readonly hand?: readonly Definition[];
  /** Untapped, and able to attack. */
  readonly battlefield?: readonly Definition[];
  readonly graveyard?: readonly Definition[];
}

export interface Setup extends Partial<Pick<Table, "players" | "payments">> {
  readonly seats: readonly [Seat, Seat];
  readonly seed: number;
  readonly first?: S.Player;
  /** The most that a player may take. A seat with a fixed hand takes none. */
  readonly mulligans?: number;
  /** Libraries stay in the order given, top first, and no cards are dealt. */
  readonly stacked?: boolean;
}

const OPENER = 7;
const STARTS: readonly (readonly [keyof Seat, Zone])[] = [
  ["library", "library"],
  ["commanders", "command"],
  ["sideboard", "outside"],
  ["hand", "hand"],
  ["graveyard", "graveyard"],
  ["battlefield", "outside"],
];

const triggersAway = ({ faces }: Definition) =>
  faces.flatMap(({ abilities }) => abilities.triggered.filter(({ zone }) => zone !== "battlefield"));

function isUsableAway({ faces, layout }: Definition): boolean {
  const zones = faces.flatMap(({ abilities }) => [
    ...abilities.activated.map(({ zone }) => zone),
    ...abilities.ways.map(({ from }) => from),
  ]);
  return layout === "adventure" || zones.includes("graveyard") || zones.includes("exile");
}

/** The cards laid out, before anything is drawn or chosen. */
export function layOut({ seats, seed, first = 0, players = 2, payments = "best", stacked }: Setup): Game {
  const listed = seats.flatMap((seat, owner) =>
    STARTS.flatMap(([key, zone]) =>
      (seat[key] ?? []).map((card) => ({ card, key, zone, owner: owner as S.Player, ref: 0 })),
    ),
  );
  const commanders: number[] = [];
  const watchers: number[] = [];
  const usableAway: number[] = [];
  const [mine, theirs] = seats.map((seat) => (seat.commanders ?? []).reduce((all, { identity }) => all | identity, 0));
  const startingLife = listed.some(({ key }) => key === "commanders") ? 40 : 20;
  const game = new Game({
    startingLife,
    players,
    payments,
    commanders,
    identities: [mine, theirs],
    usableAway,
    watchers,
    watchedElsewhere: new Set(
      listed.flatMap(({ card }) => triggersAway(card).flatMap(({ trigger }) => trigger.watch.kinds)),
    ),
  });
  game.seed = Math.imul(seed, 0x9e3779b1);
  game.active = first;
  const none = S.NO_COUNTERS;
  game.players = seats.map(() => ({
    life: startingLife,
    counters: none,
    mana: S.NONE,
    landsPlayed: 0,
    lost: false,
    commanderCasts: none,
    commanderDamage: none,
  }));
  // Slots are dealt at random, so that a ref says nothing about its card.
  for (const one of game.shuffled(listed)) {
    one.ref = conjure(game, one.card, one.card.resting, one.owner, one.key === "commanders" ? S.COMMANDER : 0);
    game.update(one.ref, { zone: one.zone });
    if (one.key === "commanders") commanders.push(one.ref);
    if (isUsableAway(one.card)) usableAway.push(one.ref);
    if (triggersAway(one.card).some(({ zone }) => zone !== "self")) watchers.push(one.ref);
  }
  for (const owner of [0, 1] as const) {
    const own = listed.filter((one) => one.owner === owner);
    for (const zone of new Set(own.map((one) => one.zone))) {
      const refs = own.flatMap((one) => (one.zone === zone ? one.ref : []));
      game.setZone(zone, owner, zone !== "library" ? refs : stacked ? refs.toReversed() : game.shuffled(refs));
    }
    for (const { key, ref } of own)
      if (key === "battlefield") game.update(ref, { memory: { ...S.NO_MEMORY, marks: { starts: 1 } } });
  }
  return game;
}

function deal(game: Game, player: S.Player): void {
  const wanted = OPENER - game.zone("hand", player).length;
  if (wanted > 0) move(game, game.zone("library", player).slice(-wanted), "hand");
}

/** The London mulligan (CR 103.5). Cards go to the bottom once a hand is kept. */
function mulligan(game: Game, player: S.Player, most: number): void {
  const free = game.table.players > 2 ? 1 : 0;
  let taken = 0;
  while (taken < most && chooseOption(game, player, "mulligan", S.NOBODY, ["Keep", "Mulligan"]) === 1) {
    move(game, game.zone("hand", player), "library");
    shuffle(game, player);
    deal(game, player);
    taken++;
  }
  const owed = Math.max(0, taken - free);
  move(game, pick(game, player, "bottom", S.NOBODY, game.zone("hand", player), owed, owed), "library", {
    depth: BOTTOM,
  });
}

export function open(game: Game, { seats, mulligans = OPENER, stacked }: Setup): void {
  const order = [game.active, S.opponentOf(game.active)];
  for (const player of order) {
    for (const ref of game.zone("outside", player).filter((one) => game.object(one).memory.marks.starts)) {
      const [permanent] = move(game, [ref], "battlefield");
      if (permanent !== S.NOBODY) game.flag(permanent, S.TAPPED | S.SICK, false);
    }
  }
  game.pending = S.NONE;
  for (const player of stacked ? [] : order) deal(game, player);
  for (const player of stacked ? [] : order) mulligan(game, player, seats[player].hand?.length ? 0 : mulligans);
  for (const player of order) {
    for (const ref of game.zone("hand", player)) {
      if (game.traits(ref).abilities.of("opening").length > 0 && confirm(game, player, ref))
        move(game, [ref], "battlefield");
    }
  }
  startTurn(game, game.active);
}
