import { Random } from "../../../../src/core/odds/sample/random.ts";
import { PERMANENT } from "../../../../src/core/rules/traits.ts";
import { measureOf } from "../../../../src/core/search/measures.ts";
import { childNode } from "../../../../src/core/search/nodes.ts";
import { Reach } from "../../../../src/core/search/reach/reach.ts";
import { Repertoire } from "../../../../src/core/search/reach/repertoire.ts";
import type { Scenario } from "../../../../src/core/search/scenario.ts";

const stat = (name: string) => (state) => measureOf({ subject: { kind: "stat", stat: name } }).read(state, 0);

const owned = (state, test) => state.battlefield.filter((ref) => state.controller(ref) === 0 && test(ref)).length;

/** What is measured in a position, and the most that a reach allows it to become. */
const LIMITS = {
  damage: [(state) => -stat("opponent_life")(state), (reach, now) => now + reach.damage],
  power: [stat("total_power"), (reach) => reach.power],
  mana: [stat("mana_available"), (reach) => reach.mana],
  spells: [stat("spells_this_turn"), (reach, now) => now + reach.most("spells")],
  depth: [(state) => -state.zone("library", 0).length, (reach, now) => now + reach.most("depth")],
  permanents: [
    (state) => owned(state, () => true) + state.stack.filter(({ ref }) => state.traits(ref).types & PERMANENT).length,
    (reach, now) => now + reach.casts(({ types }) => types & PERMANENT) + reach.most("tokens") + reach.most("lands"),
  ],
};

/**
 * Plays a game at random but seldom passing, and holds every position to the reach of each before it in its turn.
 * Returns how many reaches there were, and the first breach in words.
 */
export function holdToReaches(scenario: Scenario, game: number, choices = 150) {
  const { tree } = scenario;
  const [random, setup] = [new Random(game, 1), scenario.setup(game)];
  const { library, hand, battlefield, commanders } = setup.seats[0];
  const repertoire = new Repertoire([...library, ...hand, ...battlefield, ...commanders]);
  const made = [];
  let [held, reaches, turn, breach] = [[], 0, 0, undefined];
  const witness = (before, state) => {
    if (state.turn !== turn && state.active === 0) held = [];
    turn = state.turn;
    const values = Object.values(LIMITS).map(([measure]) => measure(state));
    const cast = state.stack
      .filter(({ ref, kind }) => kind === "spell" && !before?.stack.some((item) => item.ref === ref))
      .map(({ ref }) => state.object(ref));
    for (const { reach, mosts, from } of held) {
      const over = Object.keys(LIMITS).find((_, at) => values[at] > mosts[at]);
      const unforeseen = cast.find(({ face, memory }) => memory.marks.cast && reach.casts((one) => one === face) === 0);
      if (over || unforeseen) breach ??= { what: over ?? `casting ${unforeseen.face.name}`, from };
    }
    const reach = !state.outcome && Reach.of(state, repertoire);
    if (!reach) return;
    reaches++;
    held.push({
      reach,
      from: made.length,
      mosts: Object.values(LIMITS).map(([, most], at) => most(reach, values[at])),
    });
  };
  let spot = tree.root(setup, witness);
  while (spot.choices.length > 0 && made.length < choices && !breach) {
    const eager = spot.choices.flatMap(({ kind }, at) => (kind === "pass" || kind === "float" ? [] : at));
    const isEager = eager.length > 0 && (spot.state.asking || spot.state.step === "main1") && random.below(8) > 0;
    const index = isEager ? eager[random.below(eager.length)] : random.below(2) * random.below(spot.choices.length);
    made.push([spot, index]);
    spot = tree.child(spot, index, witness);
  }
  const labels =
    breach && made.slice(Math.max(0, breach.from - 2)).map(([from, index]) => childNode(scenario, from, index).label);
  return { reaches, breach: breach && `${breach.what}: ${labels.join("; ")}` };
}
