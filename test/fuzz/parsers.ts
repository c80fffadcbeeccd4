import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseOverrides } from "../../src/core/abilities/overrides.ts";
import { readBack } from "../../src/core/abilities/standing.ts";
import { parseManaCost } from "../../src/core/cards/mana-cost.ts";
import { QUERY_KEYS } from "../../src/core/cards/query/keys.ts";
import { matchesQuery } from "../../src/core/cards/query/match.ts";
import { parseQuery } from "../../src/core/cards/query/parse.ts";
import { parseCardFile } from "../../src/core/custom-cards/parse.ts";
import { parseDeckAddress } from "../../src/core/decks/import/address.ts";
import { loadReader, parseDeck } from "../../src/core/decks/parse.ts";
import { reviewDeck } from "../../src/core/decks/review.ts";
import { printDeckToml } from "../../src/core/decks/toml/print.ts";
import { parseCriteria } from "../../src/core/odds/criteria/parse.ts";
import { drawSide } from "../../src/core/proxies/frame.ts";
import { gameProxies } from "../../src/core/proxies/game-proxies.ts";
import { sidesOf } from "../../src/core/proxies/side.ts";
import { parseOpener } from "../../src/core/search/properties/opener.ts";
import { parseQuestions } from "../../src/core/search/properties/parse.ts";
import { loadGame } from "../../src/core/workshop/check.ts";
import { CardIndex } from "../../src/service/cards/card-index.ts";
import { starterCards } from "../../src/service/cards/starter-cards.ts";
import { parseCollectionCsv } from "../../src/service/collection/csv.ts";
import { parseRatingsCsv } from "../../src/service/limited/ratings-csv.ts";
import { parseAddress } from "../../src/service/queue/address.ts";

export const FILE = "the-file";

export interface Parser {
  readonly name: string;
  /** Texts that it accepts. */
  readonly samples: readonly string[];
  /** Of a file, and not of a line typed into a field, so that a refusal has to name `FILE`. */
  readonly reads: "toml" | "json" | "file" | "line";
  /** Also does what the product does next with the result, since that is where a value wrongly let in does its harm. */
  parse(text: string): unknown;
}

const ROOT = join(import.meta.dirname, "../..");
const filesIn = (folder: string, suffix: string): string[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(suffix))
    .sort()
    .map((file) => readFileSync(join(ROOT, folder, file), "utf8"));

const index = CardIndex.starter();
const cards = starterCards();

const DECKS: Record<string, string[]> = {
  text: [
    "// NAME: Tides\nCommander\n1 Tatyova, Benthic Druid (DOM) 206 *F* [Ramp{top},Draw] ^Have,#fff^ #Tag\n\nDeck\n4x Opt\nIsland x20\n\nSideboard (2)\nSB: 2 [AP] Fire/Ice",
    "Lands\n20 Mountain\nSpells: 4\n4 Lightning Bolt <cost=1;> #!Foil\n\n2 Opt [ELD] (F)\n",
  ],
  Forge: [
    "[metadata]\nName=Tides\n[Commander]\n1 Talrand|M13|1\n[Main]\n4 Opt+|XLN|[65]\nIsland\n[Sideboard]\n2 Fire // Ice\n",
  ],
  CSV: [
    'Board,Qty,Name,Printing,Foil,Commander,Category\nmain,4,Opt,XLN,foil,False,"Draw,Cheap"\nside,1,"Tatyova, Benthic Druid",,,True,\n',
  ],
  MTGO: [
    '<?xml version="1.0"?>\n<Deck>\n<Cards CatID="1" Quantity="4" Sideboard="false" Name="Opt" />\n<Cards Quantity="1" Sideboard="true" Name="A &amp; B&#246;" />\n</Deck>',
  ],
  Cockatrice: [
    '<cockatrice_deck version="1">\n<deckname>Tides</deckname>\n<zone name="main"><card number="4" name="Opt" setShortName="XLN" collectorNumber="65"/></zone>\n<zone name="side"><card number="2" name="Negate"/></zone>\n<sideboard_plan><name>Slow</name><move_card_to_zone><card_name>Opt</card_name><target_zone>side</target_zone></move_card_to_zone></sideboard_plan>\n</cockatrice_deck>',
  ],
  Archidekt: [
    '{"name":"Tides","deckFormat":3,\n"categories":[{"name":"Commander","isPremier":true,"includedInDeck":true}],\n"cards":[{"quantity":4,"categories":["Commander","Draw"],"modifier":"Foil","card":{"collectorNumber":"65","edition":{"editioncode":"xln"},"oracleCard":{"name":"Opt"}}}]}',
  ],
  Moxfield: [
    '{"name":"Tides","format":"modern","authorTags":{"Opt":["!Draw"]},\n"boards":{"mainboard":{"cards":{"a":{"quantity":4,"finish":"foil","card":{"name":"Opt","set":"xln","cn":"65"}}}},\n"tokens":{"cards":{"b":{"quantity":1,"card":{"name":"Drake"}}}}}}',
  ],
  TOML: [
    'name = "Tides"\nformat = "modern"\ncover = "xln/65"\ncards = [\n{ name = "Opt", qty = 4, in = ["Draw"] },\n{ printing = "c21/263", finish = "foil" },\n{ name = "Island", in = ["Side"] },\n]\n[categories]\nDraw = {}\nSide = { type = "sideboard" }\n[plans."vs Control"]\nin = { Island = 1 }\nout = { Opt = 1 }\n',
  ],
};
await Promise.all(Object.values(DECKS).flat().map(loadReader));

const CARD = `name = "Ember, the Adept"\ncost = "1{R/G}R"\ntype = "Legendary Creature - Elf"\ntext = """\nHaste (It can attack.)\n{T}: Add {R}."""\npower = 2\ntoughness = "1+*"\nflavour = "Hot."\ncolours = "R"\nrarity = "rare"\nset = "abc"\ntags = ["ramp"]\nlayout = "modal_dfc"\n[back]\nname = "Ash"\ntype = "Land"\ntext = "~ enters tapped."\n`;

export const PARSERS: readonly Parser[] = [
  ...Object.entries(DECKS).map(
    ([format, samples]): Parser => ({
      name: `a deck as ${format}`,
      samples,
      reads: format === "TOML" ? "toml" : samples[0].startsWith("{") ? "json" : "file",
      parse(text) {
        const deck = parseDeck(text, FILE);
        return [reviewDeck(deck, index), printDeckToml(deck)];
      },
    }),
  ),
  {
    name: "criteria",
    samples: filesIn("decks", ".criteria.toml"),
    reads: "toml",
    parse: (text) => parseCriteria(text, FILE),
  },
  {
    name: "properties",
    samples: filesIn("decks", ".properties.toml"),
    reads: "toml",
    parse: (text) => parseQuestions(text, FILE),
  },
  {
    name: "overrides",
    samples: [
      '[[override]]\ncard = "Sol Ring"\ntext = "{T}: Add {C}."\nleaves_out = ["One mana."]\noracle = "0123abcd"\n\n[[override]]\ncard = "Fire // Ice"\ntext = ["Draw a card.", "Scry 1."]\n',
    ],
    reads: "toml",
    parse: (text) => parseOverrides(text, FILE, "user", index),
  },
  {
    name: "a custom card",
    samples: [CARD],
    reads: "toml",
    parse(text) {
      const card = parseCardFile(text, FILE);
      return [readBack(card), sidesOf(card).map((side) => drawSide(side, ({ length }) => length / 2))];
    },
  },
  {
    name: "a game",
    samples: filesIn("resources/games", ".game.toml"),
    reads: "toml",
    parse: (text) => gameProxies(loadGame(text, FILE).game),
  },
  {
    name: "a collection",
    samples: [
      'Count,Name,Edition,Collector Number,Foil\n4,Opt,xln,65,foil\n"1,200","Tatyova, Benthic Druid",,,\n',
      "sep=;\nQuantity;Foil Qty;Card Name;Set Code\n2;1;'+2 Mace;afr\n",
    ],
    reads: "file",
    parse: (text) => parseCollectionCsv(text, FILE),
  },
  {
    name: "17Lands ratings",
    samples: [
      '"Name","ATA","# GIH","GIH WR"\n"Opt","7.25","1,200","57.4%"\n"Island","","",""\n',
      "Color;Win Rate\nAzorius (WU);0,55\nMono-Red;51%\n",
    ],
    reads: "file",
    parse: (text) => parseRatingsCsv(text, FILE),
  },
  {
    name: "Oracle text",
    samples: cards.map(({ faces }) => faces[0].text),
    reads: "line",
    parse: (text) =>
      ["Instant", "Legendary Creature — Elf"].map((typeLine) =>
        readBack({ ...cards[0], faces: [{ ...cards[0].faces[0], typeLine, text }] }),
      ),
  },
  {
    name: "a query",
    samples: [
      QUERY_KEYS.map(({ example }) => example).join(" or "),
      '-(t:land or (o:"draw a card" mv<=2)) !"Sol Ring"',
    ],
    reads: "line",
    parse: (text) => matchesQuery(parseQuery(text), cards[0], ["Ramp"]),
  },
  { name: "a mana cost", samples: ["{X}{2}{W/U}{2/B}{G/P}{S}{C}", "10rr"], reads: "line", parse: parseManaCost },
  { name: "an opener", samples: ["3 Mountain; 2x Opt\nIsland; Shock"], reads: "line", parse: parseOpener },
  {
    name: "a deck's address",
    samples: ["https://archidekt.com/decks/123/tides", "https://www.moxfield.com/decks/a-B_c"],
    reads: "line",
    parse: parseDeckAddress,
  },
  {
    name: "a queue's address",
    samples: ["rediss://user:p%40ss@127.0.0.1:6380/2"],
    reads: "line",
    parse: (text) => parseAddress(text),
  },
];
