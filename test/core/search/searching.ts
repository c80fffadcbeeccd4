import { Exploration } from "../../../src/core/search/exploration.ts";
import { parseQuestions } from "../../../src/core/search/properties/parse.ts";
import { Scenario } from "../../../src/core/search/scenario.ts";
import { searchRun } from "../../../src/core/search/search-run.ts";
import { DEFAULT_SEARCH } from "../../../src/core/search/spec.ts";
import { card } from "../rules/game.ts";

/** Small cards, each there for something that a search could get wrong. */
const LINES = [
  ...["Plains", "Island", "Swamp", "Mountain", "Forest"].map((land) => `${land} | | Basic Land — ${land}`),
  "Dual | | Land — Island Mountain",
  "Shockland | | Land — Mountain Forest | | As this land enters, you may pay 2 life. If you don't, it enters tapped.",
  "Tapland | | Land | | This land enters tapped. | {T}: Add {R} or {G}.",
  "Blue Tapland | | Land | | This land enters tapped. | {T}: Add {U} or {W}.",
  "Painland | | Land | | {T}: Add {C}. | {T}: Add {U} or {R}. This land deals 1 damage to you.",
  "Fetchland | | Land | | {T}, Pay 1 life, Sacrifice this land: Search your library for a Mountain or Island card, put it onto the battlefield, then shuffle.",
  "Karoo | | Land | | This land enters tapped. | When this land enters, return a land you control to its owner's hand. | {T}: Add {U}{R}.",
  "Cradle | | Legendary Land | | {T}: Add {R} for each creature you control.",
  "Tower | | Land | | {T}, Sacrifice a creature: Add {R}{R}.",
  "Wurm | {9}{G} | Creature — Wurm | 6/4",
  "Enigma | {R} | Creature — Sphinx | 1/1 | Whenever the moon is full, sacrifice Enigma.",
  "Bolt | {R} | Instant | | Bolt deals 3 damage to any target.",
  "Spike | {R} | Sorcery | | Spike deals 3 damage to target player or planeswalker.",
  "Blast | {4}{R}{R} | Instant | | You may sacrifice two Mountains rather than pay this spell's mana cost. | Blast deals 4 damage to any target.",
  "Dart | {R} | Instant | | Dart deals 1 damage to any target. | Flashback—Sacrifice a Mountain.",
  "Skewer | {2}{R} | Sorcery | | Spectacle {R} | Skewer deals 3 damage to any target.",
  "Blaze | {X}{R} | Sorcery | | Blaze deals X damage to any target.",
  "Grapeshot | {1}{R} | Sorcery | | Grapeshot deals 1 damage to any target. | Storm",
  "Fling | {R} | Instant | | As an additional cost to cast this spell, sacrifice a creature. | Fling deals damage equal to the sacrificed creature's power to any target.",
  "Fork | {R} | Instant | | Copy target instant or sorcery spell. You may choose new targets for the copy.",
  "Ritual | {R} | Instant | | Add {R}{R}{R}.",
  "Morph | {R} | Instant | | Add two mana in any combination of colors. | Draw a card.",
  "Prism | {2} | Sorcery | | Prism deals X damage to any target, where X is the number of colors of mana spent to cast this spell.",
  "Growth | {R} | Instant | | Target creature gets +3/+3 until end of turn.",
  "Charge | {R} | Instant | | Attacking creatures get +2/+0 until end of turn.",
  "Twiddle | {R} | Instant | | Untap target permanent.",
  "Opt | {U} | Instant | | Scry 1. | Draw a card.",
  "Brainstorm | {U} | Instant | | Draw three cards, then put two cards from your hand on top of your library in any order.",
  "Looting | {R} | Sorcery | | Draw two cards, then discard two cards.",
  "Tutor | {R} | Instant | | Search your library for a card, then shuffle and put that card on top.",
  "Wheel | {R} | Sorcery | | Discard your hand, then draw two cards.",
  "Gamble | {R} | Sorcery | | Flip a coin. If you win the flip, Gamble deals 5 damage to target player.",
  "Unearth | {R} | Sorcery | | Return target creature card from your graveyard to the battlefield.",
  "Blink | {R} | Instant | | Exile target creature you control, then return it to the battlefield under its owner's control.",
  "Alarm | {R} | Instant | | Create two 1/1 white Soldier creature tokens.",
  "Petal | {0} | Artifact | | {T}, Sacrifice this artifact: Add one mana of any color.",
  "Star | {0} | Artifact | | {1}, {T}, Sacrifice this artifact: Add one mana of any color. | When this artifact is put into a graveyard from the battlefield, draw a card.",
  "Opal | {0} | Legendary Artifact | | {T}: Add {R}. Activate only if you control two or more artifacts.",
  "Overgrowth | {R} | Enchantment — Aura | | Enchant land | Whenever enchanted land is tapped for mana, its controller adds an additional {R}{R}.",
  "Auratog | {R} | Creature — Atog | 1/2 | Sacrifice an enchantment: This creature gets +2/+2 until end of turn.",
  "Prison | {9}{W} | Enchantment | | Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.",
  "Elite | {R} | Creature — Soldier | 1/1 | Whenever this creature and at least two other creatures attack, you gain 3 life.",
  "Loner | {R} | Creature — Rogue | 1/1 | Whenever this creature attacks alone, it gets +3/+0 until end of turn.",
  "Signet | {1} | Artifact | | {1}, {T}: Add {U}{R}.",
  "Bauble | {0} | Artifact | | {T}, Sacrifice this artifact: Draw a card at the beginning of the next turn's upkeep.",
  "Axe | {0} | Artifact — Equipment | | Equipped creature gets +2/+0. | Equip {1}",
  "Bombardment | {R} | Enchantment | | Sacrifice a creature: This enchantment deals 1 damage to any target.",
  "Furnace | {R} | Enchantment | | If a source you control would deal noncombat damage to an opponent or a permanent an opponent controls, it deals that much damage plus 2 instead.",
  "Anthem | {R} | Enchantment | | Creatures you control get +1/+1.",
  "Goblin | {R} | Creature — Goblin | 1/1 | Haste",
  "Merfolk | {U} | Creature — Merfolk | 1/1",
  "Knight | {W} | Creature — Knight | 1/1",
  "Memnite | {0} | Artifact Creature — Construct | 1/1",
  "Monk | {R} | Creature — Monk | 1/2 | Haste | Prowess",
  "Elf | {R} | Creature — Elf | 1/1 | {T}: Add {R}.",
  "Duelist | {R} | Creature — Soldier | 1/1 | Haste, double strike",
  "Lynx | {R} | Creature — Cat | 0/1 | Landfall — Whenever a land you control enters, this creature gets +2/+2 until end of turn.",
  "Pyromancer | {R} | Creature — Shaman | 2/1 | Whenever you cast an instant or sorcery spell, create a 1/1 red Elemental creature token.",
  "Spark | {R} | Creature — Elemental | 3/1 | Haste | At the beginning of the end step, sacrifice this creature.",
  "Bomber | {R} | Creature — Goblin | 1/1 | When this creature dies, it deals 4 damage to any target.",
  "Evoker | {5}{R} | Creature — Elemental | 3/3 | When this creature enters, it deals 2 damage to each opponent. | Evoke {R}",
  "Shadow | {R} | Creature — Avatar | 1/1 | Haste | As long as you have 17 or less life, this creature gets +4/+4.",
  "Taxer | {R} | Creature — Soldier | 2/1 | Noncreature spells cost {1} more to cast.",
  "Saint | {R} | Creature — Cleric | 1/1 | Haste | Exalted",
  "Wraith | {5}{B} | Creature — Wraith | 3/4 | Cycling—Pay 2 life.",
  "Stoke | {2}{R} | Instant | | Convoke | Stoke deals 4 damage to any target.",
  "Bridge | {0} | Artifact | | Creatures with power 2 or greater can't attack.",
  "Fervor | {0} | Artifact | | Creatures you control have haste.",
  "Atog | {R} | Creature — Atog | 1/2 | Sacrifice an artifact: This creature gets +2/+2 until end of turn.",
  "Courier | {R} | Creature — Construct | 1/1 | Whenever this creature attacks, exile the top card of your library face down.",
  "Kiki | {9}{R} | Legendary Creature — Goblin | 2/2 | {T}: Create a token that's a copy of target nonlegendary creature you control, except it has haste.",
  "Mite | {9}{U} | Creature — Faerie | 1/1 | When this creature enters, you may tap or untap target permanent.",
  "Seer | {9}{B} | Creature — Vampire | 0/1 | Sacrifice a creature: Scry 1.",
  "Phoenix | {9}{R} | Creature — Phoenix | 3/3 | Defender | When this creature dies, return it to the battlefield.",
  "Artist | {9}{B} | Creature — Vampire | 0/1 | Whenever a creature dies, target player loses 1 life and you gain 1 life.",
  "Diamond | {0} | Artifact | | Discard your hand, Sacrifice this artifact: Add {R}{R}{R}. Activate only as an instant.",
  "Temper | {1}{R}{R} | Instant | | Temper deals 3 damage to any target. | Madness {R}",
  "Amulet | {R} | Artifact | | Whenever a permanent you control enters tapped, untap it.",
  "Law | {R} | Enchantment | | Each player can't cast more than one spell each turn.",
  "Surge | {R} | Instant | | Target creature you control gets +2/+0 until end of turn. | Overload {1}{R}",
  "Krosa | {R} | Instant | | Target creature gets +2/+2 until end of turn. If you cast this spell during your main phase, that creature gets +4/+4 until end of turn instead.",
  "Slash | {R} | Instant | | Slash deals 4 damage to target creature.",
  "Shrink | {R} | Instant | | Target creature gets -2/-2 until end of turn.",
  "Scar | {R} | Instant | | Put a -1/-1 counter on target creature.",
  "Pool | | Land | | {T}: Add one mana of any type that a land you control could produce.",
  "Islet | | Land | | {T}: Add {R}. | {T}, Sacrifice this land: Draw a card.",
  "Amber | {0} | Legendary Artifact | | {T}: Add one mana of any color among legendary creatures and planeswalkers you control.",
  "Sage | {R} | Legendary Creature — Human | 0/1 | Sacrifice this creature: Draw a card.",
  "Walker | {R} | Legendary Planeswalker | 1 | −1: Draw a card.",
  "Leader | {1}{R} | Legendary Creature — Human | 11/11 | Haste",
];

export const CARDS = Object.fromEntries(LINES.map((line) => [line.split(" | ")[0], card(line)]));

/** From "4 Bolt, Mountain". */
const deckCards = (list: string) =>
  list
    .split(", ")
    .filter(Boolean)
    .map((entry) => {
      const [, qty = 1, name] = /^(?:(\d+) )?(.*)$/.exec(entry);
      return { card: CARDS[name], qty: Number(qty), categories: [] };
    });

export function specOf(library: string, text: string, settings = {}, commanders = "") {
  const deck = {
    name: "Test",
    library: deckCards(library),
    commanders: deckCards(commanders),
    excluded: [],
    notes: [],
  };
  return {
    deck: { ...deck, sideboard: [], overrides: {} },
    questions: parseQuestions(text, "test.toml"),
    source: { file: "test.toml", text },
    named: CARDS,
    settings: { ...DEFAULT_SEARCH, games: 1, ...settings },
    provenance: {},
  };
}

/** A property file. A property is its time and its clauses, as in `by 2: stat = "life", max = 3; cast = "t:elf", min = 1`. */
export function file(search: Record<string, unknown>, ...properties: string[]) {
  const options = Object.entries(search).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  const tables = properties.map((property, index) => {
    const [, kind, turn, step, clauses] = /^(at|by) (\d+)(?: (\w+))?: (.*)$/.exec(property);
    const moment = `{ turn = ${turn}${step ? `, step = "${step}"` : ""} }`;
    const require = clauses.split("; ").map((clause) => `{ ${clause} }`);
    return `[[property]]\nname = "${index}"\n${kind} = ${moment}\nrequire = [${require.join(", ")}]\n`;
  });
  return `[search]\n${options.join("")}${tables.join("")}`;
}

export function explore(scenario: Scenario, game = 0, order = "best", states = 1e6) {
  const search = new Exploration(scenario.tree, scenario.tree.root(scenario.setup(game)), { order, wants: "all" });
  return Object.assign(search, { stopped: search.run({ states }) });
}

export const scenarioFor = (library: string, text: string, thrift?) => new Scenario(specOf(library, text), thrift);

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Does a whole run as the scheduler would, but with each stage's units last to first. */
export function run(spec, now = () => 0) {
  const [kind, folds] = [searchRun(now), []];
  for (let stage = kind.plan(spec, folds); stage; stage = kind.plan(spec, folds)) {
    const plan = throughJson(stage.plan);
    const results = Array.from({ length: stage.units }, (_, at) =>
      throughJson(kind.runUnit(spec, plan, stage.units - 1 - at)),
    );
    folds.push(throughJson(kind.fold(spec, plan, results.reverse())));
  }
  return { report: kind.report(spec, folds), folds, inspect: (request) => kind.inspect(spec, folds, request) };
}
