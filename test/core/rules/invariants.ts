import { hashOf } from "../../../src/core/rules/hash.ts";
import { apply, newGame } from "../../../src/core/rules/machine.ts";
import { permanentSources } from "../../../src/core/rules/mana/sources.ts";
import { SEEN } from "../../../src/core/rules/state.ts";
import { viewOf } from "../../../src/core/rules/view.ts";

// Plain throws, since these run millions of times and `expect` is slow.

const OWNED_ZONES = ["library", "hand", "graveyard", "exile", "command", "outside"];

/** Every card is in exactly one zone, which is the one that it says. */
export function checkZones(state): void {
  const listed = [
    ["battlefield", 0],
    ["stack", 0],
    ...OWNED_ZONES.flatMap((zone) => [
      [zone, 0],
      [zone, 1],
    ]),
  ];
  const seen = new Set();
  for (const [zone, owner] of listed) {
    for (const ref of state.zone(zone, owner)) {
      if (seen.has(ref) || !state.isIn(ref, zone))
        throw new Error(`${state.object(ref).card.name} is misplaced in the ${zone}.`);
      seen.add(ref);
    }
  }
  const lost = state.objects.find((object) => object && object.zone !== "gone" && !seen.has(object.ref));
  if (lost) throw new Error(`${lost.card.name} is in no zone.`);
}

/** A view does not change when the cards that its viewer has not been shown change places. */
export function checkView(state, viewer): void {
  const offered = state.asking?.question.player === viewer ? state.asking.question.values : [];
  const top = state.rule("sees-top", viewer) ? state.zone("library", viewer).at(-1) : undefined;
  const sources = state.stack.map(({ frame }) => frame.source);
  const isHidden = (ref) =>
    !(state.object(ref).flags & (SEEN << viewer)) && !offered.includes(ref) && ref !== top && !sources.includes(ref);
  const mixed = state.fork([]);
  Object.assign(mixed, { asking: state.asking, outcome: state.outcome });
  const zones = [state.zone("library", 0), state.zone("library", 1), state.zone("hand", 1 - viewer)];
  const hidden = zones.flat().filter(isHidden);
  hidden.forEach((ref, at) => {
    const { card, face } = state.object(hidden[(at + 7) % hidden.length]);
    mixed.put({ ...state.object(ref), card, face });
  });
  if (JSON.stringify(viewOf(mixed, viewer)) !== JSON.stringify(viewOf(state, viewer)))
    throw new Error("A view shows a hidden card.");
}

/** The board and the mana that were kept from earlier positions are what working them out afresh would give. */
export function checkBoard(state): void {
  const fresh = state.fork([]);
  fresh.cachedBoard = fresh.lastBoard = undefined;
  fresh.cachedSources = [];
  const summary = (game) => [
    viewOf(game, 0).battlefield,
    [0, 1].map((player) =>
      permanentSources(game, player).map(({ ref, offers }) => [ref, offers.map(({ units }) => units)]),
    ),
    ...[game.board.rules, game.board.watchers].map((lists) =>
      [...lists].map(([kind, all]) => [kind, all.map(({ frame }) => frame)]),
    ),
  ];
  if (JSON.stringify(summary(state)) !== JSON.stringify(summary(fresh))) throw new Error("The board is stale.");
}

export function checkReplay(setup, choices, end): void {
  if (hashOf(choices.reduce(apply, newGame(setup))) !== hashOf(end)) throw new Error("A replay ends elsewhere.");
}
