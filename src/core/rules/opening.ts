import type { Zone } from "../abilities/script/things.ts";
import { chooseOption, confirm, pick } from "./choices.ts";
import type { EventKind } from "./events.ts";
import { Game } from "./game.ts";
import { inLotOrder } from "./lots.ts";
import type { Definition } from "./program.ts";
import * as S from "./state.ts";
import type { Pile, Setup } from "./table.ts";
import type { Abilities } from "./traits.ts";
import { startTurn } from "./turn.ts";
import { BOTTOM, conjure, move, shuffle } from "./zones.ts";

const OPENER = 7;
const STARTS: readonly (readonly [Pile, Zone])[] = [
  ["library", "library"],
  ["commanders", "command"],
  ["sideboard", "outside"],
  ["hand", "hand"],
  ["graveyard", "graveyard"],
  ["battlefield", "outside"],
  ["commandersInPlay", "outside"],
];

/** What a card does from other zones than the battlefield. */
interface Away {
  readonly usable: boolean;
  readonly triggers: Abilities["triggered"];
}

const aways = new WeakMap<Definition, Away>();

function awayFromPlay(card: Definition): Away {
  const known = aways.get(card);
  if (known) return known;
  const all = card.faces.map(({ abilities }) => abilities);
  const zones = all.flatMap(({ activated, ways }) => [
    ...activated.map(({ zone }) => zone),
    ...ways.map(({ from }) => from),
  ]);
  const away = {
    usable: card.layout === "adventure" || zones.includes("graveyard") || zones.includes("exile"),
    triggers: all.flatMap(({ triggered }) => triggered.filter(({ zone }) => zone !== "battlefield")),
  };
  aways.set(card, away);
  return away;
}

/** The cards laid out, before anything is drawn or chosen. */
export function layOut(setup: Setup): Game {
  const {
    seats,
    seed,
    first = 0,
    players = 2,
    payments = "best",
    picks = "freely",
    shuffle = "real",
    handLimit = OPENER,
  } = setup;
  const commanders: number[] = [];
  const watchers: number[] = [];
  const usableAway: number[] = [];
  const starting: S.Ref[] = [];
  const watchedElsewhere = new Set<EventKind>();
  const leaders = seats.map((seat) => [...(seat.commanders ?? []), ...(seat.commandersInPlay ?? [])]);
  const [mine, theirs] = leaders.map((cards) => cards.reduce((all, { identity }) => all | identity, 0));
  const startingLife = leaders.flat().length > 0 ? 40 : 20;
  const table = {
    setup,
    startingLife,
    players,
    payments,
    picks,
    shuffle,
    handLimit,
    identities: [mine, theirs] as const,
  };
  const game = new Game({ ...table, commanders, usableAway, watchers, watchedElsewhere, starting });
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
  const listed = seats.flatMap((seat, owner) =>
    STARTS.flatMap(([key, zone]) =>
      (seat[key] ?? []).map((card) => ({ card, key, zone, owner: owner as S.Player, ref: 0 })),
    ),
  );
  // Slots are dealt at random, so that a ref says nothing about its card.
  const salt = game.random(2 ** 32);
  for (const one of inLotOrder(listed, ({ card }) => card.name, salt)) {
    const { card, key, zone, owner } = one;
    const isCommander = key === "commanders" || key === "commandersInPlay";
    one.ref = conjure(game, card, card.resting, owner, isCommander ? S.COMMANDER : 0, zone);
    if (isCommander) commanders.push(one.ref);
    const { usable, triggers } = awayFromPlay(card);
    if (usable) usableAway.push(one.ref);
    if (triggers.some(({ zone }) => zone !== "self")) watchers.push(one.ref);
    for (const { trigger } of triggers) for (const kind of trigger.watch.kinds) watchedElsewhere.add(kind);
  }
  for (const owner of [0, 1] as const) {
    const own = listed.filter((one) => one.owner === owner);
    for (const zone of new Set(own.map((one) => one.zone))) {
      const refs = own.filter((one) => one.zone === zone).map(({ ref }) => ref);
      game.setZone(zone, owner, zone !== "library" ? refs : setup.stacked ? refs.toReversed() : game.shuffled(refs));
    }
    for (const { key, ref } of own) if (key === "battlefield" || key === "commandersInPlay") starting.push(ref);
  }
  return game;
}

function deal(game: Game, player: S.Player): void {
  const wanted = OPENER - game.zone("hand", player).length;
  if (wanted > 0) move(game, game.zone("library", player).slice(-wanted), "hand");
}

/** The London mulligan (CR 103.5). Cards go to the bottom once a hand is kept. */
function mulligan(game: Game, player: S.Player): void {
  const { seats, mulligans } = game.table.setup;
  const { hand: fixed, mulliganed = 0, mulligans: most = fixed?.length ? 0 : (mulligans ?? OPENER) } = seats[player];
  const free = game.table.players > 2 ? 1 : 0;
  let taken = mulliganed;
  while (taken < most && chooseOption(game, player, "mulligan", S.NOBODY, ["Keep", "Mulligan"]) === 1) {
    move(game, game.zone("hand", player), "library");
    shuffle(game, player, "real");
    deal(game, player);
    taken++;
  }
  const owed = Math.max(0, taken - free);
  const hand = game.zone("hand", player);
  const bottomed = pick(game, player, "bottom", S.NOBODY, hand, owed, owed);
  move(
    game,
    hand.filter((ref) => bottomed.includes(ref)),
    "library",
    { depth: BOTTOM },
  );
}

export function open(game: Game): void {
  const { stacked } = game.table.setup;
  const order = [game.active, S.opponentOf(game.active)];
  for (const player of order) {
    for (const ref of game.table.starting.filter((one) => game.object(one).owner === player)) {
      const [permanent] = move(game, [ref], "battlefield");
      if (permanent === S.NOBODY) continue;
      game.flag(permanent, S.TAPPED | S.SICK, false);
      const { face, memory } = game.object(permanent);
      if (face.abilities.hasEcho) game.remember(permanent, { marks: { ...memory.marks, echoed: 1 } });
    }
  }
  game.pending = S.NONE;
  for (const player of stacked ? [] : order) deal(game, player);
  for (const player of stacked ? [] : order) mulligan(game, player);
  for (const player of order) {
    for (const ref of game.zone("hand", player)) {
      if (game.traits(ref).abilities.of("opening").length > 0 && confirm(game, player, ref))
        move(game, [ref], "battlefield");
    }
  }
  startTurn(game, game.active);
}
