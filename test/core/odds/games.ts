import fc from "fast-check";
import { stringify } from "smol-toml";
import { parseCriteria } from "../../../src/core/odds/criteria/parse.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/odds/spec.ts";

// Small made-up decks with a line, effects, a mulligan rule and questions. Lands are named L0, L1… and spells S0, S1…

const { constantFrom: oneOf, record } = fc;
// Unbiased, or most runs would try only the ends of each range.
const from = (min, max) => fc.noBias(fc.integer({ min, max }));
const listOf = (item, minLength, maxLength) =>
  from(minLength, maxLength).chain((length) => fc.array(item, { minLength: length, maxLength: length }));
const sometimes = (item, outOf = 2) => from(1, outOf).chain((roll) => (roll === 1 ? item : fc.constant(undefined)));

const query = oneOf(
  "t:land",
  "t:creature",
  "-t:land",
  "name:S0",
  "name:S1",
  "name:L0",
  "name:L1 or name:S2",
  "name:Relic",
);
const priority = fc.uniqueArray(query, { minLength: 1, maxLength: 2 });
const cost = oneOf(
  ...["{U}", "{G}", "{1}", "{1}", "{2}", "{1}{U}", "{1}{G}", "{U}{G}", "{U}{U}", "{2}{R}", "{U}{R}{G}", "{2}{U}{U}"],
  ...["{U/R}{G}", "{2/U}{2/G}", "{1}{U/P}", "{C}{1}", "{0}"],
);
const printedCost = fc.oneof({ weight: 9, arbitrary: cost }, { weight: 1, arbitrary: oneOf("{X}{G}", "{X}{X}{1}") });
const effect = (on, keys) => record({ on: typeof on === "string" ? fc.constant(on) : on, ...keys });
const search = { fetch: priority, to: oneOf("hand", "graveyard") };
const keeping = { keep: from(1, 2), keep_only: sometimes(query), to_hand: priority };
const casting = (keys) => effect("cast", { ...keys, cost: sometimes(oneOf("{0}", "{1}", "{U/G}", "{1}{U}"), 3) });
const returning = oneOf("t:land", "t:land", "name:Relic", "is:permanent");
const cycling = fc.oneof(
  effect("cycle", { cost, draw: oneOf(1) }),
  effect("cycle", { cost, fetch: oneOf(["t:land"], ["name:L1"]), to: oneOf("hand") }),
);

const landEffect = fc.oneof(
  effect("landdrop", { look: from(1, 2), to_graveyard: query }),
  effect("landdrop", { look: from(1, 2), to_bottom: query }),
  effect("landdrop", search),
  effect("landdrop", { after: from(1, 2), sacrifice: fc.boolean(), ...search }),
  cycling,
  effect("landdrop", { fetch: oneOf(["name:L0"], ["name:L1", "t:land"]), to: oneOf("battlefield") }),
  effect("landdrop", {
    after: from(1, 2),
    sacrifice: fc.boolean(),
    fetch: oneOf(["name:Relic"]),
    to: oneOf("battlefield"),
  }),
);

const landToPlay = { fetch: oneOf(["t:land"], ["name:L1", "name:L0"], ["name:Relic"]), to: oneOf("battlefield") };

const spellEffect = fc.oneof(
  casting({ adds: from(1, 3) }),
  casting({ adds: from(1, 2), after: sometimes(oneOf(1)), draw: sometimes(oneOf(1), 3) }),
  casting({ draw: from(1, 2), untap: sometimes(from(1, 2), 3) }),
  casting({ look: from(1, 2), to_bottom: query, draw: oneOf(1), draw_first: sometimes(oneOf(true)) }),
  casting({ look: from(2, 3), ...keeping, to_graveyard: sometimes(oneOf("*")) }),
  casting({ ...search, up_to: sometimes(oneOf(2)), draw: sometimes(oneOf(1), 4) }),
  casting(landToPlay),
  casting({ mill: oneOf(1, 2, 3), keep_every: sometimes(query) }),
  casting({ mill: oneOf("half") }),
  casting({ mill: from(2, 3), ...keeping }),
  casting({ draw: from(1, 2), discard: from(1, 2), at_random: sometimes(oneOf(true)) }),
  casting({ draw: oneOf(1), discard_any: oneOf(true), discard_only: query }),
  casting({ mill: sometimes(oneOf(2)), reanimate: returning, reanimate_count: oneOf("all") }),
  casting({ mill: sometimes(oneOf(2)), reanimate: returning, reanimate_count: from(1, 2), reanimate_prefer: priority }),
  casting({ fetch: priority, to: oneOf("graveyard"), reanimate: returning, reanimate_count: oneOf("all") }),
  cycling,
  effect("activate", { cost, sacrifice: fc.boolean(), ...search, discard: sometimes(oneOf(1), 4) }),
  effect("activate", { cost, sacrifice: fc.boolean(), fetch: oneOf(["name:L0", "t:land"]), to: oneOf("hand") }),
  effect("activate", { cost, sacrifice: fc.boolean(), ...landToPlay }),
  effect(oneOf("attack", "landfall"), { mill: from(1, 2) }),
  effect(oneOf("attack", "landfall", "upkeep"), { mill: from(1, 2), ...keeping }),
  effect("upkeep", { mill: oneOf(1), grows: sometimes(oneOf(1)) }),
);

const produces = oneOf("U", "G", "R", "U", "G", "UG", "UR", "URG", "C", "");
const twoMana = effect("landdrop", { adds: oneOf(2, 2, 3) });

const land = (effects) =>
  record({
    qty: from(1, 6),
    produces,
    kind: oneOf("plain", "plain", "plain", "plain", "tapped", "tapped", "saga", "saga", "conditional", "fetch"),
    effect: sometimes(effects ? fc.oneof(landEffect, landEffect, twoMana) : twoMana, 4),
  }).map((one) => (one.effect?.adds && (one.kind === "fetch" || !one.produces) ? { ...one, effect: undefined } : one));

const spell = (effects) =>
  record({
    qty: from(1, 4),
    cost: printedCost,
    type: oneOf("Creature", "Artifact", "Sorcery"),
    produces: oneOf("U", "G", "C", "URG"),
    dredge: sometimes(oneOf(2), 12),
    back: sometimes(record({ produces, kind: oneOf("plain", "tapped") }), 5),
    effect: effects ? spellEffect : sometimes(casting({ adds: from(1, 2) }), 3),
  });

const range = oneOf({ min: 1 }, { min: 1 }, { min: 2 }, { min: 3 }, { max: 1 }, { min: 1, max: 2 });
const counted = fc.oneof(
  record({ query, zone: oneOf("hand", "graveyard", "library") }),
  record({ query: oneOf("t:land", "t:land", "name:L0", "name:S0 -t:sorcery"), zone: oneOf("battlefield") }),
  record({ cast: oneOf("name:S0", "name:S1", "-t:land") }),
);
const clause = (turn) =>
  fc.oneof(
    { weight: 2, arbitrary: fc.tuple(counted, range, turn).map(([what, how, turn]) => ({ turn, ...what, ...how })) },
    { weight: 1, arbitrary: record({ turn, can_cast: cost }) },
  );
const route = (turn) => record({ require: listOf(clause(turn), 1, 2) });
const keep = listOf(
  fc.tuple(query, range).map(([query, how]) => ({ query, ...how })),
  1,
  2,
);
const declared = fc
  .tuple(fc.oneof(record({ keep }), record({ any_of: listOf(record({ keep }), 2, 2) })), priority, from(5, 7))
  .map(([rule, bottom, down_to]) => ({ ...rule, bottom, down_to }));
const optimised = record({ optimise: oneOf({ "criterion 0": 1 }), down_to: oneOf(6) });

/** Without effects, games run longer and have more kinds of land, which is where mana is hardest to get right. */
export function games(effects: boolean) {
  const turn = fc.oneof(
    { weight: 15, arbitrary: effects ? from(1, 4) : from(2, 6) },
    { weight: 1, arbitrary: oneOf(0) },
  );
  return record({
    lands: listOf(land(effects), 2, effects ? 3 : 4),
    spells: listOf(spell(effects), 1, effects ? 3 : 2),
    blanks: from(8, 16),
    paysLife: fc.boolean(),
    commander: sometimes(oneOf(true), 5),
    onTheDraw: fc.boolean(),
    players: sometimes(oneOf(4), 6),
    drops: sometimes(oneOf(["t:land"], ["name:L1"], ["otag:tapland", "name:L0"]), effects ? 2 : 4),
    line: oneOf(["name:S0", "name:S1", "name:S2"], ["name:S1", "name:S0 or name:S2"], ["name:S"]),
    discard: priority,
    mulligan: sometimes(fc.oneof(declared, declared, optimised), 3),
    criteria: listOf(fc.oneof(route(turn), record({ any_of: listOf(route(turn), 2, 2) })), 1, 2),
    expectation: sometimes(fc.tuple(counted, turn), 3),
  });
}

/** With no [land_drop], a land that an effect returns needs no drop, so the mana can outrun the turn. */
export function gamesReturningLands() {
  const filling = fc.oneof(
    record({ fetch: oneOf(["t:land"], ["name:L0"]), to: oneOf("graveyard") }),
    record({ mill: from(1, 2) }),
  );
  const asked = record({ turn: from(2, 4), can_cast: oneOf("{3}", "{4}", "{5}", "{2}{U}", "{2}{U}{G}", "{4}{G}") });
  const returner = fc.tuple(spell(false), filling, oneOf("{0}", "{1}", "{G}")).map(([one, fill, cost]) => ({
    ...one,
    effect: { on: "cast", cost, ...fill, reanimate: "t:land", reanimate_count: "all" },
  }));
  return record({
    lands: listOf(land(false), 2, 2),
    spells: listOf(returner, 1, 1),
    blanks: from(8, 12),
    onTheDraw: fc.boolean(),
    line: oneOf(["name:S0"]),
    criteria: listOf(record({ require: listOf(asked, 1, 1) }), 1, 2),
  });
}

function card(name, typeLine, { cost = "", produces = "", text = "", tags = [] } = {}) {
  const faces = [{ name, typeLine, manaCost: cost, text }];
  const blank = { layout: "normal", manaValue: 0, colours: [], identity: [], keywords: [], legalities: {} };
  return { ...blank, name, faces, produces: [...produces], tags, rarity: "common", set: "tst" };
}

const LAND_TYPES = { U: "Island", R: "Mountain", G: "Forest" };
const TAGS = { tapped: ["tapland"], conditional: ["conditional-tapland"] };

function landCard({ produces, kind }, index) {
  const types = [...produces].flatMap((colour) => LAND_TYPES[colour] ?? []);
  if (kind === "fetch") {
    const found = `a ${types.join(" or ") || "land"} card, put it onto the battlefield${types.length > 2 ? " tapped" : ""}`;
    return card(`L${index}`, "Land", { text: `{T}, Sacrifice this land: Search your library for ${found}.` });
  }
  const text = [kind === "saga" && "III — Nothing happens.", produces && "{T}: Add one mana."].filter(Boolean);
  const typeLine = `Land — ${kind === "saga" ? "Saga" : types.join(" ") || "Cave"}`;
  return card(`L${index}`, typeLine, { produces, text: text.join("\n"), tags: TAGS[kind] });
}

function spellCard({ type, effect, dredge, back, ...printed }, index) {
  const fitting = { activate: "Artifact", upkeep: "Artifact", attack: "Creature", landfall: "Creature" };
  const typeLine = fitting[effect?.on] ?? (effect?.after ? "Artifact" : type);
  const front = card(`S${index}`, typeLine, { ...printed, text: dredge ? `Dredge ${dredge}` : "" });
  if (!back) return front;
  const { faces, produces, tags } = landCard(back, 9);
  return { ...front, layout: "modal_dfc", faces: [...front.faces, ...faces], produces, tags };
}

/** Throws a `Refusal` for a file that is not valid. */
export function specOf(game) {
  const listed = (make) => (one, index) => ({ card: make(one, index), qty: one.qty, categories: [] });
  const spells = game.spells.map(listed(spellCard));
  const others = [
    { card: card("Relic", "Artifact"), qty: 2, categories: [] },
    { card: card("Blank", "Instant"), qty: game.blanks ?? 16, categories: [] },
  ];
  const commanders = game.commander ? [{ ...spells.shift(), qty: 1 }] : [];
  const library = [...game.lands.map(listed(landCard)), ...spells, ...others];
  const effectsOf = (cards, letter) =>
    cards.flatMap(({ effect }, index) => (effect ? [{ match: `name:${letter}${index}`, ...effect }] : []));
  const cycled = game.lands.flatMap(({ effect }, index) => (effect?.on === "cycle" ? [`name:L${index}`] : []));
  const prefer = (list) => list && { prefer: list };
  const text = stringify({
    table: game.players && { players: game.players },
    mulligan: game.mulligan,
    assume: game.paysLife ? { untapped: ["otag:conditional-tapland"] } : undefined,
    land_drop: prefer(game.drops),
    casting: prefer([...game.line, ...cycled]),
    discard: prefer(game.discard),
    dredge: prefer(game.spells.some(({ dredge }) => dredge) ? ["o:dredge"] : undefined),
    effect: [...effectsOf(game.lands, "L"), ...effectsOf(game.spells, "S")],
    criterion: game.criteria.map((one, index) => ({ name: `criterion ${index}`, ...one })),
    expect: game.expectation && [{ name: "expectation", ...game.expectation[0], turn: game.expectation[1] }],
  });
  return {
    deck: { name: "Generated", library, commanders, excluded: [], notes: [] },
    criteria: parseCriteria(text, "generated.toml"),
    source: { file: "generated.toml", text },
    standardEffects: [],
    missingTags: [],
    settings: { ...DEFAULT_SETTINGS, onTheDraw: game.onTheDraw },
  };
}
