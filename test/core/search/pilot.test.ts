import { expect, test } from "vitest";
import { Random } from "../../../src/core/odds/sample/random.ts";
import { LOCATED, SEEN } from "../../../src/core/rules/state.ts";
import { Pilot } from "../../../src/core/search/pilot.ts";
import { imagining } from "../../../src/core/search/worlds.ts";
import { file, run, scenarioFor, specOf } from "./searching.ts";

const DECK =
  "4 Fetchland, 4 Mountain, 4 Island, 2 Dual, 4 Opt, 3 Brainstorm, 2 Looting, 2 Gamble, 4 Bolt, 4 Goblin, 3 Wurm";
const SEVEN = 'by 2: stat = "opponent_life", max = 16';

/** The same position, with the cards that the player has not seen turned end for end, and other luck to come. */
function reordered(spot) {
  const library = spot.state.zone("library", 0);
  const isHidden = (ref) => (spot.state.object(ref).flags & LOCATED) === 0;
  const hidden = library.filter(isHidden);
  const change = (state) => {
    const other = Object.assign(state.fork([]), { seed: state.seed + 1 });
    const left = [...hidden];
    other.setZone(
      "library",
      0,
      state.zone("library", 0).map((ref) => (hidden.includes(ref) ? left.pop() : ref)),
    );
    return other;
  };
  const { asking } = spot.state;
  const state = change(spot.state);
  // An action that has drawn on chance would be replayed to another question under another seed.
  if (asking) state.asking = { ...asking, from: Object.assign(change(asking.from), { seed: asking.from.seed }) };
  return { ...spot, state };
}

test("the pilot's choice does not change when the hidden library is reordered", () => {
  const scenario = scenarioFor(DECK, file({}, SEVEN));
  const { tree } = scenario;
  const topics = new Set();
  for (let game = 0; game < 4; game++) {
    const pair = () => [0, 1].map(() => new Pilot(tree, new Random(game, 0)));
    let pilots = pair();
    for (let spot = tree.root(scenario.setup(game)); spot.choices.length > 0; ) {
      const topic = spot.state.asking?.question.topic;
      // New pilots must imagine worlds from the middle of the action.
      if (topic === "search" || topic === "put-away") pilots = pair();
      const hidden = reordered(spot);
      const choice = pilots[0].choose(spot);
      expect(hidden.state.zone("library", 0)).not.toEqual(spot.state.zone("library", 0));
      expect([pilots[1].choose(hidden), pilots[1].states]).toEqual([choice, pilots[0].states]);
      topics.add(topic);
      spot = tree.child(spot, choice);
    }
  }
  expect([...topics]).toEqual(expect.arrayContaining([undefined, "search", "put-away"]));
});

test("a world keeps a card that was seen where it is, even in the middle of a scry", () => {
  const scenario = scenarioFor(DECK, file({ hand: ["Opt"], battlefield: ["Island"] }, SEVEN));
  const { tree } = scenario;
  const root = tree.root(scenario.setup(0));
  const scrying = tree.child(
    root,
    root.choices.findIndex((choice) => choice.kind === "cast" && root.state.object(choice.card).card.name === "Opt"),
  );
  const top = scrying.state.zone("library", 0).at(-1);
  expect(scrying.state.object(top).flags & SEEN).not.toBe(0);
  const drawn = (answer: number, share: number) => {
    const { state } = tree.child(imagining(scrying, new Random(1, 0))(share).spot, answer);
    return state.object(state.zone("hand", 0).at(-1)).card.name;
  };
  const [bottom, keep] = [0, 1].map((answer) => new Set([0, 0.3, 0.6, 0.9].map((share) => drawn(answer, share))));
  expect([...keep]).toEqual([scrying.state.object(top).card.name]);
  expect(bottom.size).toBe(4);
});

test("a card exiled face down is any that the pilot has not seen, whichever it really is", () => {
  const fixed = { hand: ["Mountain", "Bolt", "Wurm", "Wurm", "Wurm", "Wurm", "Wurm"], battlefield: ["Courier"] };
  const scenario = scenarioFor("Courier, Mountain, Bolt, 5 Wurm, Dart, Opt, Spike, Island", file(fixed, SEVEN));
  const names = (state, zone: string) => state.zone(zone, 0).map((ref) => state.object(ref).card.name);
  const truths = new Set();
  const imagined = [0, 1, 2, 3, 4, 5].map((game) => {
    let spot = scenario.tree.root(scenario.setup(game));
    while (names(spot.state, "exile").length === 0) spot = scenario.tree.child(spot, 0);
    truths.add(names(spot.state, "exile")[0]);
    const imagine = imagining(spot, new Random(1, 0));
    return [0, 0.25, 0.5, 0.75].map((share) => {
      const { state } = imagine(share).spot;
      return [...names(state, "exile"), ...names(state, "library")];
    });
  });
  expect(truths.size).toBeGreaterThan(1);
  expect(imagined[0].map(([exiled]) => exiled)).toEqual(["Dart", "Island", "Opt", "Spike"]);
  for (const world of imagined[0]) expect(world.toSorted()).toEqual(["Dart", "Island", "Opt", "Spike"]);
  for (const worlds of imagined) expect(worlds).toEqual(imagined[0]);
});

test("the pilot names the colours of its mana before it draws", () => {
  const fixed = { hand: ["Morph", ...Array(6).fill("Wurm")], battlefield: ["Mountain"] };
  const text = file(fixed, 'by 1: cast = "t:creature", min = 1');
  const { inspect } = run(
    specOf("Morph, Mountain, 6 Wurm, 5 Goblin, 4 Merfolk, Knight", text, { games: 40, fair: true }),
  );
  const drawn = (game: number) => inspect({ what: "board", game, path: [] }).top[0];
  const games = inspect({ what: "games" });
  const castBy = (won) => new Set(games.filter(won).map(({ game }) => drawn(game))).size;
  expect([castBy(({ verdict }) => verdict === "met"), castBy(({ fair }) => fair)]).toEqual([3, 2]);
});

test("hindsight knows which land to play first, and the pilot plays the likelier", () => {
  const hand = ["Tapland", "Blue Tapland", "Wurm", "Wurm", "Wurm", "Wurm", "Wurm"];
  const text = file({ hand }, 'by 2: cast = "t:creature", min = 1');
  const { report, inspect } = run(
    specOf("Tapland, Blue Tapland, 3 Goblin, 5 Merfolk, 7 Wurm", text, { games: 60, fair: true }),
  );
  const drawn = (game: number) => inspect({ what: "board", game, path: [] }).top[0];
  for (const { game, verdict, fair } of inspect({ what: "games" }))
    expect([verdict, fair]).toEqual([drawn(game) === "Wurm" ? "missed" : "met", drawn(game) === "Merfolk"]);
  expect(report.fair_rate).toBeLessThan(report.rate);
});

test.each([
  [["Mountain", "Bolt", "Wurm", "Wurm", "Wurm", "Wurm", "Wurm"], "keep"],
  [["Bolt", "Bolt", "Wurm", "Wurm", "Wurm", "Wurm", "Wurm"], "mulligan"],
])("advises on %j: %s", (opener, advice) => {
  const { report } = run(
    specOf("8 Mountain, 6 Bolt, 26 Wurm", file({}, 'by 1: cast = "t:instant", min = 1'), { games: 40, opener }),
  );
  expect(report.opener).toMatchObject({ advice, keep: { rate: advice === "keep" ? 1 : 0 } });
  expect(report.opener.mulligan.rate).toBeGreaterThan(0.3);
  expect(report.opener.mulligan.rate).toBeLessThan(0.8);
});
