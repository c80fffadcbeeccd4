import { expect, test } from "vitest";
import { cardsOf } from "../../../../src/core/limited/build.ts";
import { matchOf } from "../../../../src/core/limited/game.ts";
import { Bot } from "../../../../src/core/limited/play/bot.ts";
import { playMatch, setupOf } from "../../../../src/core/limited/play/match.ts";
import { Sight, UNSEEN } from "../../../../src/core/limited/play/sight.ts";
import { dealPod } from "../../../../src/core/limited/pod.ts";
import { Random } from "../../../../src/core/odds/sample/random.ts";
import { apply, newGame } from "../../../../src/core/rules/machine.ts";
import { opponentOf, SEEN, slotOf } from "../../../../src/core/rules/state.ts";
import { modelled, TestGame } from "../../rules/game.ts";
import { compiledToy } from "../toy-set.ts";
import { BEAR, creature, DENIAL, GIANT, GROWTH, INSIGHT, MURDER, OGRE, SHOCK } from "./table.ts";

const definitions = (...lines) => lines.map((line) => modelled(line).definition);

/** Cards whose worth would change if a bot could see what is hidden. */
const PEEKING = definitions(
  ...[BEAR, OGRE, GIANT, MURDER, SHOCK, GROWTH, INSIGHT, DENIAL],
  creature("Seer", "1/2", "When Seer enters, you may draw a card. If you do, discard a card."),
  "Rot | {1}{B} | Sorcery | | Target opponent discards two cards.",
  "Dig | {G} | Sorcery | | Reveal the top card of your library. If it's a creature card, put it into your hand.",
  "Grind | {U} | Sorcery | | Target player mills three cards.",
);
const [RAINBOW] = definitions("Prism Field | | Land | | {T}: Add one mana of any color.");
const DECK = [...PEEKING, ...PEEKING, ...Array(16).fill(RAINBOW)];

function drafted(seed) {
  const set = compiledToy();
  const { builds } = dealPod(set, { format: "draft", seed: 1, number: 0, ratings: set.startingRatings() }, 0);
  const list = cardsOf(builds[seed % builds.length]);
  return matchOf(set, [list, list], { seed, first: seed % 2 });
}

/** The same position for all that `me` can tell: other cards in the opponent's hand and library, other orders and luck. */
function redealt(state, me, random) {
  const other = state.fork([]);
  const isHidden = (ref) => (state.object(ref).flags & (SEEN << me)) === 0;
  const them = opponentOf(me);
  for (const ref of [...state.zone("hand", them), ...state.zone("library", them)].filter(isHidden)) {
    const card = DECK[random.below(DECK.length)];
    other.put({ ...state.objects[slotOf(ref)], card, face: card.resting });
  }
  for (const owner of [me, them]) {
    const library = state.zone("library", owner);
    const loose = library.filter(isHidden);
    other.setZone(
      "library",
      owner,
      library.map((ref) => (isHidden(ref) ? loose.splice(random.below(loose.length), 1)[0] : ref)),
    );
  }
  other.seed = random.below(2 ** 31);
  return other;
}

function choiceIn(state, me, mask) {
  const bot = new Bot(me);
  const { asking } = state;
  if (!asking) return bot.stops(mask(state)) && bot.play(mask(state));
  return bot.answer(mask(state), asking.question, asking.action && { ...asking, from: mask(asking.from) });
}

test("no choice changes when the hidden cards do", () => {
  const random = new Random(1, 0);
  let plays = 0;
  for (let seed = 0; seed < 6; seed++) {
    const [match, record] = [{ decks: [DECK, DECK], seed, first: 0 }, []];
    playMatch(match, record);
    let state = newGame(setupOf(match));
    for (const choice of record) {
      const me = state.asking?.question.player ?? state.priority;
      const made = choiceIn(state, me, (same) => same);
      expect(choiceIn(state, me, (one) => redealt(one, me, random))).toEqual(made);
      if (made) plays++;
      state = apply(state, choice);
    }
  }
  expect(plays).toBeGreaterThan(300);
});

test("a view has blanks for the opponent's hand and library, and for what they have face down", () => {
  const masked = creature("Masked", "6/6", "Disguise {5}", "{6}{G}");
  const game = new TestGame({ hand: [BEAR] }, { hand: [OGRE, masked], battlefield: ["3 Forest"] });
  game.until("upkeep").until("main1");
  game.do(game.options.find((option) => option.startsWith("cast Masked")));
  const seen = new Sight(0).see(game.state);
  const known = seen.objects.filter((object) => object?.owner === 1 && object.card !== UNSEEN);
  expect(known.map(({ card }) => card.name)).toEqual(["Forest", "Forest", "Forest"]);
  expect(seen.zone("hand", 0).map((ref) => seen.traits(ref).name)).toEqual(["Bear"]);
});

test("a recorded game replays to the same end, and its drawn cards are those that left the library", () => {
  for (let seed = 0; seed < 4; seed++) {
    const [match, record] = [drafted(seed), []];
    const played = playMatch(match, record);
    const end = record.reduce(apply, newGame(setupOf(match)));
    expect(played).toEqual(playMatch(match));
    expect([end.outcome, end.turn]).toEqual([{ kind: "won", winner: played.winner }, played.turns]);
    expect(played.drawn.map(({ length }) => length)).toEqual(
      [0, 1].map((seat) => 40 - end.zone("library", seat).length),
    );
  }
});

test("the bot beats the random bot in nine mirror games of ten", () => {
  const wins = Array.from(
    { length: 40 },
    (_, seed) => playMatch({ decks: [DECK, DECK], seed, first: seed % 2, random: 1 }).winner === 0,
  );
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(36);
});
