import { describe, expect, it } from "vitest";
import { atLeast } from "./formulas.ts";
import { answer, cast, graveyard, hand, payable, refusalOf, run, specOf, table } from "./table.ts";

const HALF = [hand("Lantern", 0)];
const bounded = (bounds, settings) =>
  run(specOf("Lantern, 13 Island", { criterion: [{ name: "half", require: HALF, ...bounds }] }, settings)).report;

describe("a verdict", () => {
  it.each([
    [{}, 0, undefined],
    [{ at_least: 0.5, at_most: 0.5 }, 1, undefined],
    [{ at_least: 0.51 }, 1, "at_least"],
    [{ at_least: 0.4, at_most: 0.49 }, 1, "at_most"],
  ])("on exactly a half, with %j", (bounds, asserted, missed) => {
    const report = bounded(bounds);
    expect(report).toMatchObject({ asserted, ok: !missed, failed: missed ? 1 : 0 });
    const answered = { name: "half", probability: 0.5, percent: 50, method: "exact", at_least: null };
    expect(report.criteria).toEqual([{ ...answered, ...bounds, pass: !missed, missed }]);
  });

  it("is inconclusive when a sampled figure is close to its bound", () => {
    const [close, clear] = [0.5, 0.3].map((at_least) => bounded({ at_least }, { method: "simulate" }));
    expect([close, clear].map(({ criteria }) => criteria[0].inconclusive)).toEqual([true, false]);
    expect(close.notes.map(({ code }) => code)).toContain("inconclusive");
  });
});

describe("a sampled report", () => {
  const sampled = (settings) => bounded({}, { method: "simulate", ...settings });

  it("gives its games, seed and error", () => {
    const report = sampled({ trials: 25_000, seed: 7 });
    expect(report).toMatchObject({ method: "sampled", sampled_because: "requested", trials: 25_000, seed: 7 });
    const [{ probability, standard_error, interval }] = report.criteria;
    expect(probability * 25_000).toBeCloseTo(Math.round(probability * 25_000), 5);
    expect(standard_error).toBeExactly(Math.sqrt((probability * (1 - probability)) / 25_000));
    expect(interval).toEqual([-1.96, 1.96].map((z) => expect.closeTo(probability + z * standard_error, 4)));
  });

  it("depends on the seed alone", () => {
    expect(sampled({ seed: 1 })).toEqual(sampled({ seed: 1 }));
    expect(sampled({ seed: 1 }).criteria).not.toEqual(sampled({ seed: 2 }).criteria);
  });

  it("leaves room for doubt when no game passed", () => {
    const [{ probability, interval }] = bounded({ require: [hand("Lantern", 0, 2)] }, { method: "simulate" }).criteria;
    expect([probability, interval[0]]).toEqual([0, 0]);
    expect(interval[1]).toBeGreaterThan(0.005);
  });
});

describe("a question that is too wide", () => {
  const names = "Island Forest Swamp Plains Mountain Opt Bolt Lantern Map Mage Cid Loam Bears Elves Imp Blaze".split(
    " ",
  );
  const list = names.map((name) => `10 ${name}`).join(", ");
  const criterion = [
    { name: "wide", any_of: names.map((name) => ({ require: [hand(name, 14, { min: 4, max: 5 })] })) },
    { name: "narrow", require: [hand("Opt", 0)] },
  ];

  it("is sampled, loudly, and the others stay exact", () => {
    const { report } = run(specOf(list, { criterion }));
    expect(report).toMatchObject({ method: "mixed", sampled_because: "too_wide", too_wide: { groups: 16 } });
    expect(report.too_wide.states).toBeGreaterThan(report.too_wide.ceiling);
    expect(report.criteria.map(({ method }) => method)).toEqual(["sampled", "exact"]);
    expect(report.criteria[1].probability).toBeExactly(atLeast(160, 10, 7));
    expect(report.notes[0]).toMatchObject({ code: "sampled", level: "warning", questions: ["wide"] });
  });

  it("stays exact, past the budget, on a turn that few enough paths reach", () => {
    const early = {
      name: "early",
      any_of: names.slice(0, 14).map((name) => ({ require: [hand(name, 0, { min: 4, max: 5 })] })),
    };
    const { report } = run(specOf(list, { criterion: [early] }));
    // Two names cannot both have four cards of seven, so the routes add up.
    expect(report.criteria[0].probability).toBeExactly(14 * (atLeast(160, 10, 7, 4) - atLeast(160, 10, 7, 6)));
    expect(report.enumerations[0]).toMatchObject({ method: "exact", groups: 15 });
  });

  it("is refused by name when only exact answers will do", () => {
    expect(refusalOf(() => run(specOf(list, { criterion }, { method: "exact" })))).toContain('"wide" is too wide');
  });

  it("cannot be weighed in a mulligan, and is named", () => {
    const mulligan = { optimise: { narrow: 1, wide: 1 }, down_to: 6 };
    expect(refusalOf(() => run(specOf(list, { mulligan, criterion })))).toContain('weighs "wide" is too wide');
  });
});

describe("a report", () => {
  it("of a plain count has only the keys that always apply", () => {
    expect(Object.keys(bounded({})).sort().join(" ")).toBe(
      "asserted commanders criteria effects enumerations excluded expectations failed library_size method notes ok " +
        "on_the_draw players provenance queries zones",
    );
  });

  it("counts each query's cards, and says which zones can be reached", () => {
    const asked = [hand("t:land", 1), graveyard("Opt", 1)];
    const { queries, zones } = table("9 Island, 3 Opt").report(...asked);
    expect(queries).toEqual([
      { query: "t:land", cards: 9 },
      { query: "Opt", cards: 3 },
    ]);
    expect(zones.map(({ zone, reachable, asked_by }) => `${zone} ${reachable} ${asked_by}`)).toEqual([
      "hand true asked",
      "graveyard false asked",
    ]);
    expect(table("9 Island, 3 Opt", { casting: ["Opt"] }).report(...asked).zones[1].reachable).toBe(true);
  });

  it("lists the cards that are never in a library", () => {
    const spec = specOf("7 Island", { criterion: [{ name: "lands", require: [hand("t:land", 0)] }] });
    const excluded = [{ name: "Bumper Cars", qty: 3, cardType: "Attraction" }];
    const { report } = run({ ...spec, deck: { ...spec.deck, excluded } });
    expect(report.excluded).toEqual([{ name: "Bumper Cars", qty: 3, card_type: "Attraction" }]);
    expect(report.notes.at(-1).items).toEqual(["3 Bumper Cars (Attraction)"]);
  });

  it("groups the deck for each class by only what it reads", () => {
    const { enumerations } = answer("5 Island, 4 Plains, 3 Swamp, 2 Guildgate, 6 Opt", {
      criterion: [
        { name: "lands", require: [hand("t:land", 2)] },
        { name: "blue", require: [payable("{1}{U}", 3)] },
      ],
      expect: [{ name: "how many", turn: 2, query: "t:land" }],
    });
    expect(enumerations).toMatchObject([
      {
        criteria: ["lands"],
        expectations: ["how many"],
        queries: ["t:land"],
        turns: [2],
        reading: "cumulative",
        groups: 2,
      },
      { criteria: ["blue"], turns: [3], reading: "per-turn", pips: ["{U}"], groups: 4, method: "exact" },
    ]);
    expect(enumerations[1].members.map(({ size }) => size)).toEqual([5, 7, 2, 6]);
  });

  it("gives each group of a class a label of its own", () => {
    const mulligan = { keep: [{ query: "t:land", min: 2 }], bottom: ["Opt or Loam"], down_to: 6 };
    const { enumerations } = table("9 Island, Opt, Loam, Lantern, Elves, Bolt", { mulligan }).report(hand("Island", 1));
    expect(enumerations[0].members.map(({ label }) => label)).toEqual([
      "Island",
      "other cards: Opt and Life from the Loam",
      "other cards: Lantern of Insight and 2 more",
    ]);
    const twice = table("9 Island, 2 Forest, 3 Island", { land_drop: ["t:land"] }).report(payable("{U}{G}", 2));
    expect(twice.enumerations[0].members.map(({ label }) => label)).toEqual([
      "Island (group 1)",
      "Forest",
      "Island (group 3)",
    ]);
  });

  it("echoes the line, and the effects that govern a card", () => {
    const effect = [{ match: "Whir", on: "cast", cost: "{1}{U}{U}{U}", fetch: ["Ring"], to: "battlefield" }];
    const casting = ["Ring", "Whir", "Fellwar"];
    const report = table("9 Island, Ring, 2 Mind Stone, Fellwar, Whir", { effect, casting }).report(cast("Whir", 2));
    expect(report.casting).toMatchObject({
      prefer: casting,
      sources: [{ card: "Sol Ring", adds: 2, makes: ["{C}"], waits: 0 }],
      uncounted: ["Fellwar Stone"],
      printed_cost: ["Whir of Invention"],
      declared_costs: [{ card: "Whir of Invention", billed: "{1}{U}{U}{U}", printed: "{X}{U}{U}{U}", effect: "Whir" }],
    });
    expect(report.effects).toMatchObject([
      { adds: 1, source: "standard library", cards: ["Mind Stone"], copies: 2, live: false, unspent: ["Mind Stone"] },
      { adds: 2, cards: ["Sol Ring"], live: true },
      { ...effect[0], look: 0, source: "test.toml", live: true },
    ]);
  });
});
