import type { Card } from "../cards/card.ts";
import type { Note } from "../note.ts";
import type { Game } from "../rules/game.ts";
import { modelCard } from "../rules/link/card.ts";
import type { GameState } from "../rules/machine.ts";
import type { Definition } from "../rules/program.ts";
import { type Choice, isObject, NOBODY, type Question, type Ref, slotOf } from "../rules/state.ts";
import type { Seat } from "../rules/table.ts";

// The goldfish is player 1. It plays a land of every colour each turn, and otherwise does as little as the rules allow.

export const GOLDFISH_NOTE: Note = {
  code: "goldfish",
  level: "assumption",
  text: "The opponent plays a nonbasic land of every colour each turn. It casts nothing, never attacks or blocks, and declines whatever it may.",
};

const NAME = "Goldfish's Land";

const POND: Card = {
  name: NAME,
  layout: "normal",
  faces: [{ name: NAME, manaCost: "", typeLine: "Land", text: "{T}: Add one mana of any color." }],
  manaValue: 0,
  colours: [],
  identity: [],
  produces: ["W", "U", "B", "R", "G"],
  keywords: [],
  tags: [],
  legalities: {},
  rarity: "common",
  set: "",
};

let land: Definition | undefined;

/** Its library is as large as a real deck's of the same format, so that milling it means something. */
export function goldfishSeat(against: Seat, battlefield: readonly Definition[] = []): Seat {
  land ??= modelCard(POND).definition;
  const size = against.commanders?.length || against.commandersInPlay?.length ? 99 : 60;
  return { library: Array<Definition>(size).fill(land), battlefield, mulligans: 0 };
}

/** The land that it plays before it passes, if this is the time. */
export function goldfishPlay(state: GameState): Choice | undefined {
  if (state.active !== 1 || state.step !== "main1" || state.priority !== 1 || state.stack.length > 0) return undefined;
  if (state.players[1].landsPlayed > 0) return undefined;
  const card = state.zone("hand", 1).find((ref) => state.objects[slotOf(ref)].card === land);
  return card === undefined ? undefined : { kind: "play", card, face: 0, way: 0 };
}

/** The first option is always to decline. Among things it goes by name, so that equal positions get equal answers. */
export function goldfishAnswer(game: Game, { answers, values }: Question): number {
  if (answers !== "things") return values[0];
  if (values.includes(NOBODY)) return NOBODY;
  const nameOf = (ref: Ref): string =>
    isObject(ref) ? `${game.object(ref).owner} ${game.traits(ref).name}` : `${ref}`;
  return values.reduce((best, ref) => (nameOf(ref) > nameOf(best) ? ref : best));
}
