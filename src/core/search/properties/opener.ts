import { Refusal } from "../../refusal.ts";
import { printCount } from "../../runs/figures.ts";

export const OPENER_SIZE = 7;

/** A name for each card of a typed hand, such as "3 Mountain; Opt". Commas cannot part them, since names hold commas. */
export function parseOpener(text: string): string[] {
  const names = text.split(/[;\n]/).flatMap((entry) => {
    const [, copies = "1", name] = entry.trim().match(/^(?:([1-9])\s?[x×]?\s+)?(.*)$/is) ?? [];
    return name ? Array<string>(Number(copies)).fill(name) : [];
  });
  if (names.length === OPENER_SIZE) return names;
  throw new Refusal({
    cause: `An opener has ${OPENER_SIZE} cards, and this one has ${printCount(names.length)}.`,
    remedy: 'Put a semicolon or a new line between cards, with any count first: "3 Mountain; Opt".',
  });
}

export function printOpener(names: readonly string[], separator = "; "): string {
  return [...new Set(names)]
    .map((name) => ({ name, copies: names.filter((other) => other === name).length }))
    .map(({ name, copies }) => (copies > 1 ? `${copies} ${name}` : name))
    .join(separator);
}
