import type { Agreement, Grammar, Moods, Rule } from "./category.ts";
import type { Part, Slot } from "./template.ts";

type Keys = Readonly<Record<string, unknown>>;

interface Context extends Agreement {
  readonly moods: Moods;
}

/** Words so far, the keys of the value that they have not yet said, and what the next word must agree with. */
interface Draft extends Context {
  readonly words: string;
  readonly left: Keys;
}

const hasKeys = (value: unknown): value is Keys => typeof value === "object" && value !== null && !Array.isArray(value);

export function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameValue((a as Keys)[key], (b as Keys)[key]));
}

function without({ ...keys }: Record<string, unknown>, key: string): Keys {
  delete keys[key];
  return keys;
}

/** Words separated by spaces, by the first rule that says every key of the value. Nothing when no rule does. */
export function print(grammar: Grammar, category: string, value: unknown): string | undefined {
  return printAs(grammar, category, value, { plural: false, pluralVerb: true, moods: {} })?.words.trim();
}

function printAs(grammar: Grammar, name: string, value: unknown, context: Context): Draft | undefined {
  const category = grammar.category(name);
  const [{ plural, pluralVerb }, set] = [context, hasKeys(value) && grammar.moods[name]?.(value as never)];
  const start = { words: "", left: {}, plural, pluralVerb, moods: set ? { ...context.moods, ...set } : context.moods };
  if (!("rules" in category)) {
    const words = category.write(value, start);
    return words === undefined ? undefined : { ...start, words: ` ${words}` };
  }
  for (const rule of category.rules) {
    const left = keysLeftBy(rule, value);
    const draft = left && printParts(grammar, rule.parts, { ...start, left });
    if (draft) return draft;
  }
  return undefined;
}

/** A value that is no record is held under the empty key, where `<:category>` finds it. */
function keysLeftBy({ fixed }: Rule, value: unknown): Keys | undefined {
  if (fixed === undefined) return hasKeys(value) ? value : { "": value };
  if (!hasKeys(fixed) || !hasKeys(value)) return sameValue(fixed, value) ? {} : undefined;
  for (const key in fixed) if (!sameValue(fixed[key], value[key])) return undefined;
  return Object.keys(fixed).reduce(without, value);
}

function printParts(grammar: Grammar, [part, ...rest]: readonly Part[], draft: Draft): Draft | undefined {
  if (!part) return Object.keys(draft.left).length === 0 ? draft : undefined;
  switch (part.kind) {
    case "word": {
      const plural =
        part.agrees === "verb"
          ? draft.pluralVerb || draft.moods.infinitive === true
          : part.agrees === "noun" && draft.plural;
      const word = part.forms[+plural];
      return printParts(grammar, rest, {
        ...draft,
        words: `${draft.words} ${word.replace(/\{.*\}|^x$/, (symbol) => symbol.toUpperCase())}`,
      });
    }
    case "number":
      return printParts(grammar, rest, { ...draft, plural: part.plural });
    case "mood": {
      const holds = part.mood === "plural" ? draft.plural : draft.moods[part.mood] === true;
      return holds === part.holds ? printParts(grammar, rest, draft) : undefined;
    }
    case "flag":
      if (draft.left[part.key] !== part.value) return undefined;
      return printParts(grammar, rest, { ...draft, left: without(draft.left, part.key) });
    case "either":
      for (const option of part.options) {
        const done = printParts(grammar, [...option, ...rest], draft);
        if (done) return done;
      }
      return undefined;
    case "slot": {
      const next = printSlot(grammar, part, rest, draft);
      return next && printParts(grammar, rest, next);
    }
  }
}

function keysOf(parts: readonly Part[]): string[] {
  return parts.flatMap((part) =>
    part.kind === "either" ? part.options.flatMap(keysOf) : "key" in part ? part.key : [],
  );
}

function printSlot(grammar: Grammar, slot: Slot, rest: readonly Part[], draft: Draft): Draft | undefined {
  const spreads = slot.key === "" && !("" in draft.left);
  const value = spreads ? keysOf(rest).reduce(without, draft.left) : draft.left[slot.key];
  if (value === undefined) return undefined;
  const inner =
    slot.joiner === undefined ? printAs(grammar, slot.category, value, draft) : printList(grammar, slot, value, draft);
  if (!inner) return undefined;
  const plural = grammar.category(slot.category).isPlural?.(value as never) ?? draft.plural;
  return {
    words: draft.words + inner.words,
    left: (spreads ? Object.keys(value as Keys) : [slot.key]).reduce(without, draft.left),
    moods: draft.moods,
    plural,
    pluralVerb: slot.subject ? plural : draft.pluralVerb,
  };
}

function printList(grammar: Grammar, { category, joiner }: Slot, items: unknown, draft: Draft): Draft | undefined {
  if (!Array.isArray(items)) return undefined;
  let words = "";
  for (const [at, item] of items.entries()) {
    // In "artifact creatures" only the last word is plural.
    const plural = draft.plural && (joiner !== "" || at === items.length - 1);
    const printed = printAs(grammar, category, item, { ...draft, plural });
    if (!printed) return undefined;
    const plain = joiner === "" || joiner === ".";
    const comma = at > 0 && !plain && (items.length > 2 || joiner === ",") ? " ," : "";
    const joins = at > 0 && joiner !== "," && (plain || at === items.length - 1);
    words += `${comma}${joins ? ` ${joiner}` : ""}${printed.words}`;
  }
  return { ...draft, words };
}
