import { distance } from "fastest-levenshtein";
import type { Card } from "./card.ts";

/** Text as it is compared: no case or accents, and the quotes and dashes of a plain keyboard. */
export function fold(text: string): string {
  // Most text is plain already: ASCII with no backtick.
  if (!/[^\n -_a-~]/.test(text)) return text.toLowerCase();
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–—−]/g, "-")
    .replaceAll("•", "*")
    .replaceAll("æ", "ae");
}

/** What every accepted spelling of one name has in common: `FIRE/ICE` and `Fire /// Ice` give `fire // ice`. */
export function nameKey(name: string): string {
  return fold(name)
    .replace(/\s+/g, " ")
    .replace(/ ?\/+ ?/g, " // ")
    .trim();
}

/** The whole name first, then each face's when there are several. */
export function nameKeys(card: Card): string[] {
  const faces = card.faces.length > 1 ? card.faces : [];
  return [card, ...faces].map(({ name }) => nameKey(name));
}

/** The candidate fewest edits away, the earliest on a tie. Nothing when none is near enough to be a slip. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let found: string | undefined;
  let limit = Math.max(2, Math.floor(word.length * 0.4));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > limit) continue;
    const edits = distance(word, candidate);
    if (edits > limit || edits >= word.length) continue;
    found = candidate;
    limit = edits - 1;
  }
  return found;
}
