import { type Card, COLOURS } from "../../../src/core/cards/card.ts";

// Only what the engine reads of each card: its cost, types, mana, tags and the lines of text that decide a reading.

function card(name, manaCost, typeLine, { text = "", makes = "", tags = [], keywords = [] } = {}): Card {
  const colours = COLOURS.filter((colour) => manaCost.includes(colour));
  return {
    name,
    layout: "normal",
    faces: [{ name, manaCost, typeLine, text }],
    manaValue: (manaCost.match(/\{[^X}]+\}/g) ?? []).reduce((sum, pip) => sum + (parseInt(pip.slice(1), 10) || 1), 0),
    colours,
    identity: colours,
    produces: [...makes],
    keywords,
    tags,
    legalities: {},
    rarity: "common",
    set: "tst",
  };
}

const land = (name, makes, text, tags = [], types = "Land") => card(name, "", types, { makes, text, tags });
const basic = (name, makes) => land(name, makes, `({T}: Add {${makes}}.)`, [], `Basic Land — ${name}`);
const rock = (name, cost, makes, text) => card(name, cost, "Artifact", { makes, text, tags: ["mana-rock"] });
const fetchland = (name, kinds, how = "") =>
  land(
    name,
    "",
    `{T}, Sacrifice this land: Search your library for a ${kinds} card, put it onto the battlefield${how}.`,
  );

function twoFaced(layout, front: Card, back: Card): Card {
  const faces = [front.faces[0], back.faces[0]] as const;
  return { ...front, name: `${front.name} // ${back.name}`, layout, faces, produces: back.produces, tags: back.tags };
}

const TAPPED = "This land enters tapped.";
const ANY = "Add one mana of any color";

export const CARDS: readonly Card[] = [
  basic("Plains", "W"),
  basic("Island", "U"),
  basic("Swamp", "B"),
  basic("Mountain", "R"),
  basic("Forest", "G"),
  land("Tundra", "WU", "", [], "Land — Plains Island"),
  land("Hallowed Fountain", "WU", "It enters tapped unless you pay.", ["conditional-tapland"], "Land — Plains Island"),
  land("Breeding Pool", "GU", "It enters tapped unless you pay.", ["conditional-tapland"], "Land — Forest Island"),
  land("Azorius Guildgate", "WU", `${TAPPED}\n{T}: Add {W} or {U}.`, ["tapland"]),
  land("Undercity Sewers", "UB", TAPPED, ["tapland", "surveil"], "Land — Island Swamp"),
  land("Temple of Mystery", "GU", `${TAPPED}\n{T}: Add {G} or {U}.`, ["tapland", "scry"]),
  land("Tranquil Thicket", "G", `${TAPPED}\n{T}: Add {G}.\nCycling {G}`, ["tapland"]),
  land("Izzet Boilerworks", "UR", "When it enters, return a land you control to its owner's hand.\n{T}: Add {U}{R}.", [
    "tapland",
  ]),
  land("Undiscovered Paradise", "WUBRG", `{T}: ${ANY}. As you next untap, return this land to its owner's hand.`),
  rock("Chrome Mox", "{0}", "WUBRG", "Imprint\n{T}: Add one mana of any of the exiled card's colors."),
  card("Joraga Treespeaker", "{G}", "Creature", {
    makes: "G",
    text: "Level up {1}{G}\n{T}: Add {G}{G}.",
    tags: ["mana-dork"],
  }),
  land("Ancient Tomb", "C", "{T}: Add {C}{C}."),
  land("Maze of Ith", "", "{T}: Untap target attacking creature."),
  land("Spire of Industry", "WUBRGC", `{T}: Add {C}.\n{T}, Pay 1 life: ${ANY}. Activate only if you have an artifact.`),
  land("Cavern of Souls", "WUBRGC", `{T}: Add {C}.\n{T}: ${ANY}. Spend this mana only to cast a creature spell.`),
  land("Exotic Orchard", "WUBRG", `{T}: ${ANY} that a land an opponent controls could produce.`),
  land("Shifting Woodland", "G", "{T}: Add {G}.\n{2}{G}{G}: Copy a card. Activate only if you have delirium."),
  land("Mystic Gate", "WUC", "{T}: Add {C}.\n{W/U}, {T}: Add {W}{W}, {W}{U}, or {U}{U}."),
  land("Gemstone Mine", "WUBRG", `{T}, Remove a mining counter from this land: ${ANY}.`),
  land("Gaea's Cradle", "G", "{T}: Add {G} for each creature you control.", [], "Legendary Land"),
  land("Lotus Field", "WUBRG", "When it enters, sacrifice two lands.\n{T}: Add three mana of any one color.", [
    "tapland",
  ]),
  land("Command Tower", "WUBRG", `{T}: ${ANY} in your commander's color identity.`),
  land("Yavimaya", "G", "Each land is a Forest in addition to its other land types.", [], "Legendary Land"),
  land(
    "Urza's Saga",
    "C",
    'I — It gains "{T}: Add {C}."\nII — A Construct.\nIII — Search.',
    [],
    "Enchantment Land — Saga",
  ),
  land("Seat of the Synod", "U", "{T}: Add {U}.", [], "Artifact Land"),
  fetchland("Misty Rainforest", "Forest or Island"),
  fetchland("Evolving Wilds", "basic land", " tapped"),
  twoFaced("modal_dfc", card("Jwari Disruption", "{1}{U}", "Instant"), land("Jwari Ruins", "U", TAPPED, ["tapland"])),
  twoFaced("modal_dfc", card("Kazandu Mammoth", "{1}{G}{G}", "Creature"), land("Valley", "G", TAPPED, ["tapland"])),
  twoFaced("transform", card("Search for Azcanta", "{1}{U}", "Enchantment"), land("Azcanta", "U", "", ["surveil"])),

  rock("Sol Ring", "{1}", "C", "{T}: Add {C}{C}."),
  rock("Mind Stone", "{2}", "C", "{T}: Add {C}."),
  rock("Talisman of Creativity", "{2}", "URC", "{T}: Add {C}.\n{T}: Add {U} or {R}."),
  rock("Arcane Signet", "{2}", "WUBRG", `{T}: ${ANY} in your commander's color identity.`),
  rock("Fellwar Stone", "{2}", "WUBRG", `{T}: ${ANY} that a land an opponent controls could produce.`),
  rock("Sky Diamond", "{2}", "U", "This artifact enters tapped.\n{T}: Add {U}."),
  card("Llanowar Elves", "{G}", "Creature — Elf", { makes: "G", text: "{T}: Add {G}.", tags: ["mana-dork"] }),
  card("Lotus Cobra", "{1}{G}", "Creature — Snake", { makes: "WUBRG", text: `Landfall — ${ANY}.` }),
  card("Dark Ritual", "{B}", "Instant", { makes: "B" }),

  card("Life from the Loam", "{1}{G}", "Sorcery", { text: "Dredge 3", keywords: ["Dredge"] }),
  card("Stinkweed Imp", "{2}{B}", "Creature — Imp", { text: "Dredge 5", keywords: ["Dredge"] }),
  card("Whir of Invention", "{X}{U}{U}{U}", "Instant", { keywords: ["Improvise"] }),
  card("Desperate Ravings", "{1}{R}", "Instant", { keywords: ["Flashback"] }),
  ...[
    ["Aftermath Analyst", "{1}{G}", "Creature — Elf"],
    ["Ancestral Vision", "", "Sorcery"],
    ["Animate Dead", "{1}{B}", "Enchantment — Aura"],
    ["Arcum's Astrolabe", "{S}", "Snow Artifact"],
    ["Artificer's Intuition", "{1}{U}", "Enchantment"],
    ["Blaze", "{X}{R}", "Sorcery"],
    ["Borborygmos and Fblthp", "{2}{G}{U}{R}", "Legendary Creature — Cyclops"],
    ["Buried Alive", "{2}{B}", "Sorcery"],
    ["Cid, Timeless Artificer", "{2}{W}{U}", "Legendary Creature — Human Artificer"],
    ["Codex Shredder", "{1}", "Artifact"],
    ["Dismember", "{1}{B/P}{B/P}", "Instant"],
    ["Dizzy Spell", "{U}", "Instant"],
    ["Entomb", "{B}", "Instant"],
    ["Expedition Map", "{1}", "Artifact"],
    ["Frantic Search", "{2}{U}", "Instant"],
    ["Grizzly Bears", "{1}{G}", "Creature — Bear"],
    ["Icetill Explorer", "{2}{G}{G}", "Creature — Insect"],
    ["Immortal Servitude", "{X}{W/B}{W/B}{W/B}", "Sorcery"],
    ["Izzet Charm", "{U}{R}", "Instant"],
    ["Kitchen Finks", "{1}{G/W}{G/W}", "Creature — Ouphe"],
    ["Lantern of Insight", "{1}", "Artifact"],
    ["Lightning Bolt", "{R}", "Instant"],
    ["Lumra, Bellow of the Woods", "{4}{G}{G}", "Legendary Creature — Bear"],
    ["Malevolent Rumble", "{1}{G}", "Sorcery"],
    ["Memory Lapse", "{1}{U}", "Instant"],
    ["Opt", "{U}", "Instant"],
    ["Out of the Tombs", "{2}{B}", "Enchantment"],
    ["Preordain", "{U}", "Sorcery"],
    ["Rampant Growth", "{1}{G}", "Sorcery"],
    ["Rashmi and Ragavan", "{1}{G}{U}{R}", "Legendary Creature — Elf Monkey"],
    ["Six", "{2}{G}", "Legendary Creature — Treefolk"],
    ["Spectral Procession", "{2/W}{2/W}{2/W}", "Sorcery"],
    ["Stillness in Motion", "{1}{U}", "Enchantment"],
    ["Tezzeret the Seeker", "{3}{U}{U}", "Legendary Planeswalker — Tezzeret"],
    ["Traumatize", "{3}{U}{U}", "Sorcery"],
    ["Trinket Mage", "{2}{U}", "Creature — Human Wizard"],
    ["Wrenn and Seven", "{3}{G}{G}", "Legendary Planeswalker — Wrenn"],
  ].map(([name, cost, types]) => card(name, cost, types)),
];
