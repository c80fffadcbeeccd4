import type { Finish } from "../decks/deck.ts";

/** The titles that each column goes by, in lowercase and with letters only. The first that a table has is used. */
const TITLES = {
  // TCGplayer's "Name" has the variant in it.
  name: ["simplename", "name", "cardname", "card", "productname", "englishname"],
  qty: ["quantity", "count", "qty", "quantityx", "amount", "copies", "totalqty", "totalquantity", "regqty", "owned"],
  /** Decked Builder and EchoMTG count foils beside the others. */
  foilQty: ["foilqty", "foilquantity", "foilcount"],
  regularQty: ["regqty"],
  totalQty: ["totalqty", "totalquantity"],
  set: ["setcode", "editioncode", "setid", "set", "edition", "expansion"],
  number: ["collectornumber", "collectorsnumber", "cardnumber", "collector", "number", "cn"],
  finish: ["finish", "foil", "isfoil", "premium", "printing", "extras"],
  guessed: ["printingguessed"],
  proxy: ["proxy"],
  /** ManaBox's `list` is a wish list. */
  binderType: ["bindertype"],
} as const;

export type Column = keyof typeof TITLES;
export type Columns = Readonly<Partial<Record<Column, number>>>;

/** Where each column is, if these cells are a collection's header. */
export function columnsOf(cells: readonly string[]): Columns | undefined {
  const titles = cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ""));
  const found = Object.entries(TITLES).map(([column, known]) => [
    column,
    known.map((title) => titles.indexOf(title)).find((at) => at >= 0),
  ]);
  const columns: Columns = Object.fromEntries(found);
  return columns.name === undefined ? undefined : columns;
}

export function isYes(cell: string): boolean {
  return /^(true|yes|y|1|x)$/i.test(cell);
}

/** Dragon Shield names each kind of foil, and TappedOut writes `f`. */
export function finishOf(cell: string): Finish {
  if (/etch/i.test(cell)) return "etched";
  return isYes(cell) || /^(f|premium)$|(?<!non?[- ]?|not )foil/i.test(cell) ? "foil" : "nonfoil";
}

/** The codes that MTGO and Deckbox use for these sets, with Scryfall's. */
const OTHER_CODES = new Map(
  `1e lea,2e leb,2u 2ed,3e 3ed,4e 4ed,5e 5ed,6e 6ed,7e 7ed,an arn,aq atq,le leg,dk drk,fe fem,ia ice,hm hml,al all,mi mir
  vi vis,wl wth,te tmp,st sth,ex exo,uz usg,ul ulg,gu ulg,ud uds,cg uds,mm mmq,ne nem,pr pcy,in inv,ps pls,ap apc,od ody
  dar dom,plist plst,list plst`
    .split(/,|\n +/)
    .map((pair) => pair.split(" ") as [string, string]),
);

/** Empty for a set's name, since the index knows sets only by code. */
export function setOf(cell: string): string {
  const code = cell.toLowerCase();
  const isCode = /^[a-z\d]{2,6}$/.test(code) && !/^[A-Z][a-z]{3,}$/.test(cell);
  return isCode ? (OTHER_CODES.get(code) ?? code) : "";
}

/** MTGO writes `116/350`, and some apps pad with zeros. */
export function numberOf(cell: string): string {
  const number = cell.replace(/\/\d+$|\.0+$/, "").replace(/^#?0*(?=\d)/, "");
  return /^[\p{L}\d][\p{L}\d★†_-]{0,15}$/u.test(number) ? number : "";
}
