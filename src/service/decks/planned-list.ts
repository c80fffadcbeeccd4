import type { Catalogue } from "../../core/cards/catalogue.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { applyPlan } from "../../core/decks/plans.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import { printDeckToml } from "../../core/decks/toml/print.ts";
import type { TextFile } from "../text-file.ts";

/** A list after one of its sideboard plans, as a file that anything which reads lists can take. */
export function plannedList(list: TextFile, plan: string, fallbackName: string, catalogue?: Catalogue): TextFile {
  const written = parseDeck(list.text, list.file);
  const deck = catalogue ? withIndexNames(written, catalogue) : written;
  const text = printDeckToml(applyPlan({ ...deck, name: deck.name?.trim() || fallbackName }, plan));
  return { file: list.file, text, bytes: Buffer.from(text) };
}
