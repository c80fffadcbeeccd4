import { editDocument } from "../../toml/edit.ts";
import { printPair } from "../../toml/print.ts";
import type { Entry, GameDefinition, Kind } from "../definition/schema.ts";
import { appendEntries, type Draft } from "./draft.ts";
import { capitalised, freeNames } from "./ids.ts";
import { kindName } from "./places.ts";
import { newCondition } from "./rules.ts";

/** What a new entry starts as. */
export interface Template {
  readonly name: string;
  readonly about?: string;
  readonly keys: object;
}

type Unnamed<Of extends Kind> = Omit<Entry<Of>, "id" | "name">;
const template = <Of extends Kind>(name: string, about: string, keys: Unnamed<Of>): Template => ({ name, about, keys });

export function blankGame(name: string): string {
  return `${printPair("name", name)}\nplayers = 2\n`;
}

const TRACKERS = [
  template<"tracker">("Resource", "Gained and spent within a turn.", { role: "resource", resets: true }),
  template<"tracker">("Life", "Starts high, and is attacked.", { role: "life", start: 20 }),
  template<"tracker">("Score", "Gathered over the whole game.", { role: "score" }),
  template<"tracker">("Pool", "One number for all the players.", { scope: "shared", role: "counter" }),
  template<"tracker">("Tracker", "Any other number.", {}),
];

const ZONES = [
  template<"zone">("Deck", "Face down, one for each player.", { role: "deck", visible: "none" }),
  template<"zone">("Hand", "Seen by its owner.", { role: "hand", visible: "owner" }),
  template<"zone">("In play", "Face up in front of each player.", { role: "play" }),
  template<"zone">("Discard pile", "Face up, one for each player.", { role: "discard" }),
  template<"zone">("Market", "Shared cards to buy or take.", { scope: "shared", role: "market" }),
  template<"zone">("Trash", "Out of the game.", { scope: "shared", role: "trash" }),
  template<"zone">("Zone", "Any other place for cards.", {}),
];

function newEnding(game: GameDefinition): Unnamed<"ending"> {
  const own = game.tracker.filter(({ scope = "player" }) => scope === "player");
  const [life, score] = ["life", "score"].map((wanted) => own.find(({ role }) => role === wanted));
  if (life) return { when: { "<=": [{ var: `me.${life.id}` }, 0] }, result: "lose" };
  return { when: score ? { ">=": [{ var: `me.${score.id}` }, 10] } : newCondition(game, 10), result: "win" };
}

/** The ways to start an entry of this kind, or why the game cannot have one yet. */
export function templatesFor(game: GameDefinition, kind: Kind): readonly Template[] | { readonly lacks: string } {
  const only = (keys: object): Template[] => [{ name: capitalised(kindName(kind)), keys }];
  switch (kind) {
    case "tracker":
      return TRACKERS;
    case "zone":
      return ZONES;
    case "ending":
      return only(newEnding(game));
    case "effect":
    case "action":
      return only({ steps: [] });
    case "deck": {
      const zone = game.zone.find(({ role }) => role === "deck") ?? game.zone.at(0);
      return zone ? only({ zone: zone.id }) : { lacks: "A deck starts in a zone. Add one in Skeleton first." };
    }
    case "phase": {
      const allowed = new Set(game.phase.flatMap(({ actions = [] }) => actions));
      const actions = game.action.map(({ id }) => id).filter((id) => !allowed.has(id));
      return only(actions.length > 0 ? { actions } : {});
    }
    case "subtype":
    case "card": {
      const [type, deck] = [game.card_type.at(0), game.deck.at(0)];
      if (!type) return { lacks: `A ${kind} has a card type. Add one in Card types first.` };
      return only({ type: type.id, copies: kind === "card" && deck ? { [deck.id]: 1 } : undefined });
    }
    default:
      return only({});
  }
}

export function addEntry(draft: Draft, kind: Kind, { name, keys }: Template): string {
  return appendEntries(draft, kind, [{ ...freeNames(draft.game, kind, name), ...keys } as Entry]);
}

/** The copy comes just after the entry. */
export function duplicateEntry(draft: Draft, kind: Kind, index: number): string {
  const { id, name, ...keys } = draft.game[kind][index];
  const text = addEntry(draft, kind, { name: name ?? capitalised(id), keys });
  return editDocument(text, [{ move: [kind], from: draft.game[kind].length, to: index + 1 }]);
}
