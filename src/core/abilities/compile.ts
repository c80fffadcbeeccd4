import { ORACLE } from "./grammar/index.ts";
import type { Ability } from "./script/ability.ts";
import { type Parse, parse } from "./syntax/parser.ts";
import { print } from "./syntax/printer.ts";
import { punctuate, tokenise } from "./syntax/tokens.ts";

/** On an instant or sorcery a plain sentence is an instruction. Anywhere else it is a static ability. */
export type Setting = "spell" | "permanent";

export type Compiled =
  | { readonly ability: Ability; readonly rules: Parse["rules"] }
  /** The words from where the grammar lost its way. */
  | { readonly ability?: undefined; readonly stuckAt: string };

/** Far more than any card has. */
const MAX_TOKENS = 400;
const MAX_CHARACTERS = 4000;

const START: Readonly<Record<Setting, string>> = { spell: "spell-line", permanent: "ability" };

/** Reads every word of one paragraph, or none. */
export function parseAbility(line: string, setting: Setting): Compiled {
  if (line.length > MAX_CHARACTERS) return { stuckAt: line.slice(MAX_CHARACTERS, MAX_CHARACTERS + 40) };
  const tokens = tokenise(line);
  const read = tokens.length > MAX_TOKENS ? undefined : parse(ORACLE, START[setting], tokens);
  if (read?.value !== undefined) return { ability: read.value as Ability, rules: read.rules };
  const rest = tokens.slice(read?.reached ?? MAX_TOKENS).map(({ text }) => text);
  return { stuckAt: rest.slice(0, 8).join(" ") };
}

/** English that `parseAbility` reads back as the same script, with `~` for the card. */
export function printAbility(ability: Ability, setting: Setting): string {
  const words = print(ORACLE, START[setting], ability);
  if (words === undefined) throw new Error(`No rule prints ${JSON.stringify(ability)}.`);
  return punctuate(ability.kind === "keywords" || ability.kind === "level" ? words : `${words} .`);
}

/** Any part of a script, for labels. */
export function printPart(category: string, part: unknown): string {
  return punctuate(`_ ${print(ORACLE, category, part) ?? category}`).slice(2);
}
