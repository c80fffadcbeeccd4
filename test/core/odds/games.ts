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
const effect = (on, keys) => record({ on: fc.constant(on), ...keys });
const search = { fetch: priority, to: oneOf("hand", "graveyard") };
const keeping = { keep: from(1, 2), keep_only: query, to_hand: priority };

const landEffect = fc.oneof(
  effect("landdrop", { look: from(1, 2), to_graveyard: query }),
  effect("landdrop", { look: from(1, 2), to_bottom: query }),
  effect("landdrop", { adds: oneOf(2) }),
  effect("landdrop", { fetch: oneOf(["name:L0"], ["name:L1", "t:land"]), to: oneOf("battlefield") }),
  effect("landdrop", {
    after: from(1, 2),
    sacrifice: fc.boolean(),
    fetch: oneOf(["name:Relic"]),
    to: oneOf("battlefield"),
  }),
);

const spellEffect = fc.oneof(
  effect("cast", { adds: from(1, 3) }),
  effect("cast", { adds: from(1, 2), after: sometimes(oneOf(1)) }),
  effect("cast", { draw: from(1, 2), untap: sometimes(oneOf(1), 4) }),
  effect("cast", { look: from(1, 2), to_bottom: query, draw: oneOf(1), draw_first: sometimes(oneOf(true)) }),
  effect("cast", { look: from(2, 3), ...keeping, to_graveyard: sometimes(oneOf("*")) }),
  effect("cast", { ...search, up_to: sometimes(oneOf(2)) }),
  effect("cast", { fetch: oneOf(["t:land"], ["name:Relic"]), to: oneOf("battlefield") }),
  effect("cast", { mill: oneOf(1, 2, 3), keep_every: sometimes(query) }),
  effect("cast", { mill: from(2, 3), ...keeping }),
  effect("cast", { draw: from(1, 2), discard: from(1, 2), at_random: sometimes(oneOf(true)) }),
  effect("cast", { draw: oneOf(1), discard_any: oneOf(true), discard_only: query }),
  effect("cast", {
    mill: sometimes(oneOf(2)),
    reanimate: oneOf("t:land", "name:Relic"),
    reanimate_count: oneOf("all"),
  }),
  effect("cycle", { cost, draw: oneOf(1) }),
  effect("cycle", { cost, fetch: oneOf(["t:land"], ["name:L1"]), to: oneOf("hand") }),
  effect("activate", { cost, sacrifice: fc.boolean(), ...search, discard: sometimes(oneOf(1), 4) }),
  effect("activate", { cost, sacrifice: fc.boolean(), fetch: oneOf(["name:L0", "t:land"]), to: oneOf("hand") }),
  effect("attack", { mill: from(1, 2) }),
  effect("landfall", { mill: oneOf(1) }),
  effect("upkeep", { mill: oneOf(1), grows: sometimes(oneOf(1)) }),
);

const land = (effects) =>
  record({
    qty: from(1, 6),
    produces: oneOf("U", "G", "R", "U", "G", "UG", "UR", "URG", "C", ""),
    kind: oneOf("plain", "plain", "plain", "plain", "tapped", "tapped", "saga", "saga"),
    effect: effects ? sometimes(landEffect, 5) : fc.constant(undefined),
  });

const spell = (effects) =>
  record({
    qty: from(1, 4),
    cost,
    type: oneOf("Creature", "Artifact", "Sorcery"),
    produces: oneOf("U", "G", "C", "URG"),
    dredge: sometimes(oneOf(2), 12),
    effect: effects ? sometimes(spellEffect, 1) : sometimes(effect("cast", { adds: from(1, 2) }), 3),
  });

const range = oneOf({ min: 1 }, { min: 1 }, { min: 2 }, { min: 3 }, { max: 1 }, { min: 1, max: 2 });
const counted = fc.oneof(
  record({ query, zone: oneOf("hand", "graveyard", "library") }),
  record({ query: oneOf("t:land", "name:L0", "name:S0 -t:sorcery"), zone: oneOf("battlefield") }),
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
  1,
);
const mulligan = fc
  .tuple(fc.oneof(record({ keep }), record({ any_of: listOf(record({ keep }), 2, 2) })), priority, from(5, 7))
  .map(([rule, bottom, down_to]) => ({ ...rule, bottom, down_to }));

/** Without effects, games run longer and have more kinds of land, which is where mana is hardest to get right. */
export function games(effects: boolean) {
  const turn = effects ? from(1, 4) : from(2, 6);
  return record({
    lands: listOf(land(effects), 2, effects ? 3 : 4),
    spells: listOf(spell(effects), 1, effects ? 3 : 2),
    commander: sometimes(oneOf(true), 5),
    onTheDraw: fc.boolean(),
    players: sometimes(oneOf(4), 6),
    drops: sometimes(oneOf(["t:land"], ["name:L1"], ["otag:tapland", "name:L0"]), effects ? 2 : 4),
    line: oneOf(["name:S0", "name:S1", "name:S2"], ["name:S1", "name:S0 or name:S2"], ["name:S"]),
    discard: priority,
    mulligan: sometimes(mulligan, 4),
    criteria: listOf(fc.oneof(route(turn), record({ any_of: listOf(route(turn), 2, 2) })), 1, 2),
    expectation: sometimes(fc.tuple(counted, turn), 3),
  });
}

function card(name, typeLine, { cost = "", produces = "", text = "", tags = [] } = {}) {
  const faces = [{ name, typeLine, manaCost: cost, text }];
  const blank = { layout: "normal", manaValue: 0, colours: [], identity: [], keywords: [], legalities: {} };
  return { ...blank, name, faces, produces: [...produces], tags, rarity: "common", set: "tst" };
}

function landCard({ produces, kind }, index) {
  const text = [kind === "saga" && "III — Nothing happens.", produces && "{T}: Add one mana."].filter(Boolean);
  const tags = kind === "tapped" ? ["tapland"] : [];
  return card(`L${index}`, kind === "saga" ? "Land — Saga" : "Land", { produces, text: text.join("\n"), tags });
}

function spellCard({ type, effect, dredge, ...printed }, index) {
  const fitting = { activate: "Artifact", upkeep: "Artifact", attack: "Creature", landfall: "Creature" };
  const typeLine = fitting[effect?.on] ?? (effect?.after ? "Artifact" : type);
  return card(`S${index}`, typeLine, { ...printed, text: dredge ? `Dredge ${dredge}` : "" });
}

/** Throws a `Refusal` for a file that is not valid. */
export function specOf(game) {
  const listed = (make) => (one, index) => ({ card: make(one, index), qty: one.qty, categories: [] });
  const spells = game.spells.map(listed(spellCard));
  const others = [
    { card: card("Relic", "Artifact"), qty: 2, categories: [] },
    { card: card("Blank", "Instant"), qty: 16, categories: [] },
  ];
  const commanders = game.commander ? [{ ...spells.shift(), qty: 1 }] : [];
  const library = [...game.lands.map(listed(landCard)), ...spells, ...others];
  const effectsOf = (cards, letter) =>
    cards.flatMap(({ effect }, index) => (effect ? [{ match: `name:${letter}${index}`, ...effect }] : []));
  const prefer = (list) => list && { prefer: list };
  const text = stringify({
    table: game.players && { players: game.players },
    mulligan: game.mulligan,
    land_drop: prefer(game.drops),
    casting: prefer(game.line),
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
