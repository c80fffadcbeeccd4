import { isTable, type Path, valueAt } from "../../toml/document.ts";
import { type GameDefinition, KINDS, type Kind, nounOf } from "../definition/schema.ts";
import { capitalised } from "./ids.ts";

/** The editor's pages, in an order in which whatever a rule names has been made before it. */
export const STAGES = [
  { id: "briefing", label: "Briefing", holds: [] },
  { id: "skeleton", label: "Skeleton", holds: ["tracker", "zone", "ending", "scoring", "effect"] },
  { id: "types", label: "Card types", holds: ["attribute", "behaviour", "family", "card_type", "subtype"] },
  { id: "decks", label: "Decks", holds: ["deck"] },
  { id: "rules", label: "Rules", holds: ["action", "phase", "setup"] },
  { id: "cards", label: "Cards", holds: ["card"] },
  { id: "playtest", label: "Playtest", holds: [] },
] as const;
export type Stage = (typeof STAGES)[number]["id"];

export function stageOf([key]: Path): Stage {
  return STAGES.find(({ holds }) => holds.some((held) => held === key))?.id ?? "briefing";
}

export function kindName(kind: Kind): string {
  return kind === "ending" ? "win condition" : nounOf(kind);
}

/** The entry that holds a path, or else its key at the top of the file. */
export function ownerOf(path: Path): Path {
  return path.slice(0, typeof path[1] === "number" ? 2 : 1);
}

/** The innermost step that holds a path, or else its owner. A problem is shown there. */
export function holderOf(game: GameDefinition, path: Path): Path {
  for (let length = path.length; length > 2; length--) {
    const value = valueAt(game, path.slice(0, length));
    if (typeof path[length - 1] === "number" && isTable(value) && "do" in value) return path.slice(0, length);
  }
  return ownerOf(path);
}

/** Such as "Card: Penny" or "Setup". */
export function placeName(game: GameDefinition, path: Path): string {
  const [key, index] = path;
  const kind = KINDS.find((one) => one === key);
  const entry = kind && typeof index === "number" ? game[kind].at(index) : undefined;
  if (kind && entry) return `${capitalised(kindName(kind))}: ${entry.name ?? capitalised(entry.id)}`;
  if (key === "setup" || key === "scoring") return capitalised(key);
  return STAGES.find(({ id }) => id === stageOf(path))?.label ?? "";
}
