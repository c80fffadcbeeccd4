import { Random } from "../../src/core/odds/sample/random.ts";
import { activate } from "../../src/core/rules/activation.ts";
import { canCast, cast, FOR_FREE } from "../../src/core/rules/casting.ts";
import { dealDamage } from "../../src/core/rules/deeds.ts";
import { modelCard } from "../../src/core/rules/link/card.ts";
import { ALL_PASS, apply, applyGuided, decisions, newGame, newGuidedGame } from "../../src/core/rules/machine.ts";
import { FACE_DOWN_MARK, frameFor, TOKEN } from "../../src/core/rules/state.ts";
import { card } from "../core/rules/game.ts";
import { checkZones } from "../core/rules/invariants.ts";

const defined = (...lines) => lines.map((line) => modelCard(card(line)).definition);

// Something for nearly any cost to take and any target to find.
const [LAND, ...STUFF] = defined(
  "Everywhere | | Snow Land — Plains Island Swamp Mountain Forest Desert Gate Cave | | {T}: Add {C}{C}. | {T}: Add two mana in any combination of colors.",
  "Everyone | {W}{U}{B}{R}{G} | Artifact Creature — Shapeshifter | 5/5 | Changeling, flying",
  "Nobody | {1} | Creature — Shapeshifter | 1/1 | Changeling",
  "Somebody | {W}{U}{B}{R}{G} | Legendary Enchantment Creature — Shapeshifter | 2/2 | Changeling",
  "Thing | {2} | Artifact — Equipment Food Clue Treasure Vehicle | 1/1 | Vigilance",
  "Walker | {3} | Planeswalker | 5 | Vigilance",
  "Plains | | Basic Land — Plains",
  "Charm | {2} | Enchantment | | You have no maximum hand size.",
  "Ox | {1}{W} | Creature — Ox | 2/3",
);
const SPELLS = defined(
  "Trick | {W}{U}{B}{R}{G} | Instant — Arcane | | Target creature gets +1/+1 until end of turn.",
  "Lesson | {1} | Sorcery | | You gain 1 life.",
);
const [LANDS, ALL] = [Array(9).fill(LAND), [...STUFF, ...STUFF, ...SPELLS, LAND]];
const OTHERS = {
  library: [...ALL, ...ALL],
  hand: [...STUFF.slice(0, 5), ...SPELLS, LAND],
  graveyard: ALL,
  battlefield: [...LANDS, ...STUFF, STUFF[0], STUFF[1]],
};

const LAST_TURN = 3;
const MOST_CHOICES = 1500;

/** Puts each of the card's triggered and activated abilities on the stack, whatever it waits for or costs. */
function forcing(state, { ref, controller }) {
  const forced = state.fork([]);
  const { triggered, activated } = state.traits(ref).abilities;
  const programs = [...triggered.map(({ trigger }) => trigger.program), ...activated.map(({ program }) => program)];
  forced.pending = programs.map((program) => ({
    program: { ...program, condition: undefined },
    frame: { ...frameFor(ref, controller), x: 1 },
  }));
  return forced;
}

/**
 * Plays a few turns in which three copies of the card start in hand, and one in the graveyard. Each thing that
 * it can do is done once. The opponent casts spells and both sides attack, to give it targets. True if it was played.
 */
export function exercise(definition, seed: number): boolean {
  const mine = {
    ...OTHERS,
    hand: [definition, definition, definition, ...OTHERS.hand],
    graveyard: [definition, ...OTHERS.graveyard],
  };
  const random = new Random(seed, 0);
  const tried = new Set();
  let state = newGame({ seats: [mine, OTHERS], seed, stacked: true });
  let [played, forced] = [false, false];
  const keyOf = (choice) => `${choice.kind} ${choice.face} ${choice.way} ${choice.ability}`;
  const isOwn = (choice) =>
    state.object(choice.card ?? choice.source ?? 2).card === definition &&
    choice.kind !== "pass" &&
    choice.kind !== "float";
  for (
    let made = 0, decision = decisions(state);
    decision && state.turn <= LAST_TURN && made < MOST_CHOICES;
    decision = decisions(state), made++
  ) {
    const { choices, question, player } = decision;
    const own = question ? undefined : choices.find((choice) => isOwn(choice) && !tried.has(keyOf(choice)));
    const bait =
      !played && player === 1 && state.stack.length === 0 && state.active === 1
        ? choices.find(({ kind }) => kind === "cast")
        : undefined;
    const object =
      !forced &&
      state.step === "main2" &&
      !question &&
      state.objects.find((one) => one?.card === definition && one.zone === "battlefield");
    if (object) [state, forced] = [forcing(state, object), true];
    const choice = question
      ? choices[random.below(2) ? 0 : random.below(choices.length)]
      : object
        ? choices[0]
        : (own ?? bait ?? choices[0]);
    state = apply(state, choice);
    if (choice === own) tried.add(keyOf(own));
    for (let past = played ? undefined : state.history; past && !state.asking; past = past.earlier) {
      played ||= ["casts", "plays"].includes(past.event.kind) && state.object(past.event.subject).card === definition;
    }
    if (played && state.step === "end" && state.stack.length === 0 && !state.asking) break;
  }
  if (!state.asking && !state.outcome) checkZones(state);
  return played;
}

const [TITAN, AURA, BAIT] = defined(
  "Titan | {9} | Creature — Giant Wall | 20/20 | Defender, horsemanship | {0}: You gain 1 life.",
  "Halo | {1} | Enchantment — Aura | | Enchant creature | Enchanted creature gets +1/+1.",
  "Bait | {2} | Sorcery | | Target player gains 1 life. Target creature gets +1/+1 until end of turn.",
);

/** For a card with no mana cost, or a rare kind of target: casts it for nothing, in a position made to hold such targets. */
export function coax(definition, seed: number): boolean {
  const guide = (_, { values }) => values[0];
  const seat = (hand) => ({ library: OTHERS.library, hand, battlefield: [TITAN, AURA, ...LANDS] });
  const game = newGuidedGame({ seats: [seat([definition]), seat([BAIT])], seed, stacked: true }, guide).fork([], guide);
  const [ours, theirs] = game.battlefield.filter((ref) => game.object(ref).card === TITAN);
  game.update(ours, { counters: { "+1/+1": 1 }, blocking: theirs, flags: TOKEN });
  game.update(theirs, { attacking: 0 });
  game.remember(theirs, { marks: { [FACE_DOWN_MARK]: 1 } });
  dealDamage(game, [{ source: theirs, target: ours, amount: 1 }], false);
  cast(game, 1, game.zone("hand", 1)[0], BAIT.faces[0], FOR_FREE);
  activate(game, 1, theirs, TITAN.faces[0].abilities.activated[0]);
  const [ref] = game.zone("hand", 0);
  if (!canCast(game, 0, ref, definition.faces[0], FOR_FREE)) return false;
  cast(game, 0, ref, definition.faces[0], FOR_FREE);
  let state = applyGuided(game, ALL_PASS, guide);
  const permanent = state.objects.find((one) => one?.card === definition && one.zone === "battlefield");
  if (permanent) state = forcing(state, permanent);
  while (state.stack.length > 0 && !state.outcome) state = applyGuided(state, ALL_PASS, guide);
  if (!state.outcome) checkZones(state);
  return true;
}
