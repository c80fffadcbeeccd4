// A rule of the grammar is written once, as a template, and serves both to read and to print.
//
//   word  a|b  (a b|c)   words. Of equal alternatives, the first is the one printed
//   [ … ]                optional. Printed only when it holds a key that the value has
//   <key:category>       a phrase, stored under `key`. `<:category>` is the value itself, or the rest of its keys
//   <key:category+>      one or more. `<key:category,or>` is a list with commas and that conjunction
//   <key:category!>      the subject, which later verbs agree with
//   #key  #key=text      sets a key, and reads no word
//   ^draw  ^has|have     a verb that agrees with the subject
//   *card  *copy|copies  a noun that agrees with the last number
//   %one  %many          the number, where no word gives it
//   ?mood  ?!mood        the wording that it is in is printed only in that mood, or only out of it. Reading ignores it

export type Part =
  | { readonly kind: "word"; readonly forms: readonly string[]; readonly agrees?: "verb" | "noun" }
  | { readonly kind: "number"; readonly plural: boolean }
  | { readonly kind: "mood"; readonly mood: string; readonly holds: boolean }
  | { readonly kind: "flag"; readonly key: string; readonly value: string | true }
  | { readonly kind: "either"; readonly options: readonly (readonly Part[])[] }
  | Slot;

export interface Slot {
  readonly kind: "slot";
  readonly key: string;
  readonly category: string;
  readonly subject: boolean;
  /** For a list, its conjunction. Empty when the items simply follow each other. */
  readonly joiner?: string;
}

const PIECE = /<[^>]+>|[()[\]|]|[\^*][^\s()[\]]+|[^\s()[\]|<]+/g;
const SLOT = /^<(\w*):([\w-]+)(\+|,[^!>]+)?(!)?>$/;

export function parseTemplate(template: string): Part[] {
  const pieces = [...template.matchAll(PIECE)];
  let at = 0;

  /** A bar with no space around it, outside brackets, joins single words. */
  const readSequence = (nested: boolean): Part[][] => {
    const options: Part[][] = [[]];
    while (at < pieces.length) {
      const piece = pieces[at++][0];
      const parts = options[options.length - 1];
      if (piece === ")" || piece === "]") break;
      if (piece === "(") parts.push({ kind: "either", options: readSequence(true) });
      else if (piece === "[") parts.push({ kind: "either", options: [[], ...readSequence(true)] });
      else if (piece !== "|") parts.push(readPart(piece));
      else if (nested) options.push([]);
      else parts.push(orWord(parts.pop(), pieces[at++][0], template));
    }
    return options;
  };
  return readSequence(false)[0];
}

function orWord(last: Part | undefined, word: string, template: string): Part {
  if (last?.kind !== "word") throw new Error(`A bar follows no word in "${template}".`);
  return { ...last, forms: [...last.forms, word] };
}

function readPart(piece: string): Part {
  const slot = SLOT.exec(piece);
  if (slot) {
    const [, key, category, list, subject] = slot;
    return { kind: "slot", key, category, subject: subject !== undefined, joiner: list?.slice(1) };
  }
  if (piece.startsWith("%")) return { kind: "number", plural: piece === "%many" };
  if (/^\?./.test(piece)) return { kind: "mood", mood: piece.replace(/^\?!?/, ""), holds: piece[1] !== "!" };
  if (piece.startsWith("#")) {
    const [key, value] = piece.slice(1).split("=");
    return { kind: "flag", key, value: value ?? true };
  }
  const [first, second] = piece.slice(1).split("|");
  if (piece.startsWith("^"))
    return { kind: "word", agrees: "verb", forms: second ? [first, second] : [`${first}s`, first] };
  if (piece.startsWith("*")) return { kind: "word", agrees: "noun", forms: [first, second ?? `${first}s`] };
  return { kind: "word", forms: [piece] };
}
