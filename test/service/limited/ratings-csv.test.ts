import { expect, it } from "vitest";
import { parseRatingsCsv, parseRatingsFor } from "../../../src/service/limited/ratings-csv.ts";
import { TOY } from "../../core/limited/toy-set.ts";

const CARDS = [
  { name: "Ash, the Bold", gih_wr: 0.574, gih_games: 12345, average_pick: 3.5 },
  { name: "Éclair", gih_wr: null, gih_games: 12, average_pick: null },
];

it.each([
  [
    "17Lands' export",
    '\ufeff"Name","Color","Rarity","# Seen","ALSA","# Picked","ATA","# GP","GP WR","# GIH","GIH WR","IIH"\r\n' +
      '"Ash, the Bold","R","C","9","2.10","8","3.50","7","51.0%","12345","57.4%","3.1pp"\r\n"Éclair","","U","1","","0","","0","","12","",""',
  ],
  [
    "fractions",
    'name,rarity,color,gih_wr,gih_games,alsa,ata\n"Ash, the Bold",common,R,0.574,12345,2.1,3.5\nÉclair,rare,,,12,,\n',
  ],
  [
    "a European spreadsheet",
    "sep=;\nMy ratings;;;\n\nName;GIH WR;# GIH;ATA\nAsh, the Bold;57,4 %;12.345;3,5\n;;;\nÉclair;;12;\nTotal;57,4 %;12.357;\nFrom 17Lands\n",
  ],
  ["a pasted table", "Name\t# GIH\tGIH WR\tATA\rAsh, the Bold\t12,345\t57.4\t3.5\rÉclair\t12\t-\t\r"],
])("reads %s", (_, text) => {
  expect(parseRatingsCsv(text, "a.csv")).toEqual({ cards: CARDS });
});

it("reads colour pairs in any order, and passes over other rows", () => {
  const text =
    "Color,Wins,# Games,Win Rate\nTwo-color,1,2,50%\nSelesnya (GW),1,2,56.1%\nSelesnya (GW) + Splash,1,2,9%\nUB,1,2,0.5\n";
  expect(parseRatingsCsv(text, "a.csv").pairs).toEqual([
    { pair: "WG", win_rate: 0.561 },
    { pair: "UB", win_rate: 0.5 },
  ]);
});

it.each([
  ["A,good,5", 'a.csv:3: "good" is not a win rate'],
  ["A,101%,5", 'a.csv:3: "101%" is not a win rate'],
  ["A,50%,1.5", 'a.csv:3: "1.5" is not a number of games'],
  ["first,50%,5", "a.csv:3: first is on line 2 too"],
  ["A, the B,50%,5", "a.csv:3: This row has more cells than the header"],
  ['"A,50%,5', "The double quotes"],
  ["\ufffdclair,50%,5", "a.csv:3: This name is not in UTF-8"],
  [Array.from({ length: 2000 }, (_, at) => `${at},1%,1`).join("\n"), "over 2000 rows"],
])("refuses a bad row, %#", (row, message) => {
  expect(() => parseRatingsCsv(`Name,GIH WR,# GIH\nFirst,50%,5\n${row}\n`, "a.csv")).toThrow(message);
});

it("refuses other tables, and another set's", () => {
  expect(() => parseRatingsCsv("Name,ALSA\nA,1", "a.csv")).toThrow('show the "Ever in Hand" columns');
  expect(() => parseRatingsCsv("Name,GIH WR,# GIH\nA,,0", "a.csv")).toThrow("No card in this table has a win rate.");
  expect(() => parseRatingsFor(TOY, "Name,GIH WR,# GIH\nRed Ox,50%,9\nA,50%,9\nB,50%,9", "a.csv")).toThrow(
    "Only 1 of this table's 3 cards are in TOY.",
  );
});
