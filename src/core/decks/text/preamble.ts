/** What a line says of the whole deck: `NAME:Jund` in XMage, `// NAME : Tron` in Magic Workstation and deckstats. */
export interface Field {
  readonly key: "name" | "format" | "other";
  readonly value: string;
}

const FIELD = /^(?:\/\/+\s*(?<commented>name|format)|(?<bare>name|format|author|creator))\s*:\s*(?<value>.*)$/i;
const DECKSTATS = /\sfrom deckstats\.net\s*$/im;

export function fieldOf(text: string): Field | undefined {
  const found = FIELD.exec(text)?.groups;
  if (!found) return undefined;
  const key = (found.commented ?? found.bare).toLowerCase();
  return { key: key === "name" || key === "format" ? key : "other", value: found.value.replace(DECKSTATS, "") };
}

/** XMage's record of how its editor had the cards arranged, which repeats them all on one long line. */
export function isLayout(text: string): boolean {
  return /^\s*LAYOUT (MAIN|SIDEBOARD):/.test(text);
}

/** Deckstats writes categories as `//Ramp` and marks as `#!Foil`, which elsewhere are a comment and a tag. */
export function isDeckstats(text: string): boolean {
  return (
    DECKSTATS.test(text) || /# !(Commander|Foil)\b/.test(text) || (/#!Commander\b/.test(text) && /^\/\/\w/m.test(text))
  );
}
