import { type GameDefinition, type Kind, PLAYERS } from "./schema.ts";

/** What a rule gives: a number or truth, the id of an entry, or a list of such ids. */
export type ValueType = { readonly is: "number" } | { readonly is: "id" | "ids"; readonly of: Kind };

/** A word that can come next in a variable such as `me.hand.count`. It either ends the variable or leads on, or both. */
export interface Word {
  readonly word: string;
  /** The kind of entry that it is the id of. Absent for a fixed word. */
  readonly kind?: Kind;
  readonly gives?: ValueType;
  readonly next?: () => readonly Word[];
}

const NUMBER: ValueType = { is: "number" };
const numbers = (...words: string[]): Word[] => words.map((word) => ({ word, gives: NUMBER }));

/** Ids that would be mistaken for a fixed word. */
export const RESERVED: Readonly<Partial<Record<Kind, readonly string[]>>> = {
  tracker: ["seat", "turns", "owned"],
  zone: ["seat", "turns", "owned"],
  attribute: ["id", "type", "family", "families", "behaviours", "cost", "count"],
};

/** The first words of every variable that this game's rules can read. The editor offers them level by level. */
export function variablesOf(game: GameDefinition): readonly Word[] {
  const all = (kind: Kind) => (): Word[] => game[kind].map(({ id }) => ({ word: id, kind, gives: NUMBER }));
  const trackers = (wanted: string): Word[] =>
    all("tracker")().filter((_, at) => (game.tracker[at].scope ?? "player") === wanted);
  const fields = (): Word[] => [
    { word: "id", gives: { is: "id", of: "card" } },
    { word: "type", gives: { is: "id", of: "card_type" } },
    { word: "family", gives: { is: "id", of: "family" } },
    { word: "families", gives: { is: "ids", of: "family" } },
    { word: "behaviours", gives: { is: "ids", of: "behaviour" } },
    { word: "cost", gives: NUMBER, next: all("tracker") },
    ...all("attribute")(),
    ...trackers("card"),
  ];
  const measures = (): Word[] => [
    ...numbers("count", "distinct", "empty_piles", "allies"),
    { word: "families", gives: { is: "ids", of: "family" } },
    { word: "type", next: all("card_type") },
    ...(["family", "behaviour", "card"] as const).map((kind) => ({ word: kind, next: all(kind) })),
    ...["sum", "max", "min"].map((word) => ({ word, next: all("attribute") })),
    ...["top", "bottom"].map((word) => ({ word, next: fields })),
  ];
  const zones = (wanted: string): Word[] =>
    game.zone
      .filter(({ scope = "player" }) => scope === wanted)
      .map(({ id }) => ({ word: id, kind: "zone", next: measures }));
  const own = (): Word[] => [
    ...trackers("player"),
    ...zones("player"),
    { word: "owned", next: () => measures().filter(({ word }) => !["top", "bottom", "empty_piles"].includes(word)) },
    ...numbers("seat", "turns"),
  ];
  return [
    ...PLAYERS.map((word) => ({ word, next: own })),
    { word: "shared", next: () => [...trackers("shared"), ...zones("shared")] },
    { word: "card", next: fields },
    { word: "this", next: fields },
    { word: "last", next: () => [...numbers("count"), ...fields()] },
    ...numbers("turn", "round", "players", "paid"),
  ];
}
