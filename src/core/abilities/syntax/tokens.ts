export interface Token {
  /** In lower case. */
  readonly word: string;
  /** As it was written. */
  readonly text: string;
}

const TOKEN = /\{[^{}]*\}|and\/or|'s\b|\d+|\p{L}+(?:(?:-|'(?!s\b))\p{L}+)*|\S/gu;

const COST_VERB = /^(sacrifice|discard|exile|remove|pay|tap|untap|return|reveal|put|mill) /;

/**
 * Splits a line into words, symbols and marks. A full stop only separates sentences, so the last is dropped, and one
 * that closes a quotation moves outside it.
 */
export function tokenise(line: string): Token[] {
  const plain = line
    .replace(/[−–](?=[\dX])/g, "-")
    .replaceAll("’", "'")
    .replace(/"([^"]*)"/g, (_, quoted: string) => `“${quoted.replace(/(?<= )'(.*?)\.?'(?![a-z])/g, "“$1”")}”`)
    .replace(/\.”(?= [a-z])/g, "”")
    .replace(/([.,])”/g, "”$1")
    .replace(/\.\s*(?=•|$)/g, " ")
    .replace(/s'(?=\s)/g, "s 's");
  return (plain.match(TOKEN) ?? []).map((text) => ({ word: text.toLowerCase(), text }));
}

/** The reverse of `tokenise`, for words separated by spaces. */
export function punctuate(words: string): string {
  return words
    .replace(/ +/g, " ")
    .replace(/ (?=[.,:;”/]|'s\b)|(?<=[“/]) /g, "")
    .replace(/(?<=[+-]) (?=[\dX])|(?<=\}) (?=\{)/g, "")
    .replace(/s's\b/g, "s'")
    .replace(/\ba (?=[aeioAEIO]|u[np]|[8X]\b)/g, "an ")
    .replace(/(?<=^|“)-(?=\w+:)/g, "−")
    .replace(/(?<=, )\p{Ll}(?=[^.:“”]*:)/gu, (letter, at: number, all: string) =>
      COST_VERB.test(all.slice(at)) ? letter.toUpperCase() : letter,
    )
    .replace(/ •/g, ".\n•")
    .replaceAll("—.", "—")
    .replace(/”([.,])/g, "$1”")
    .replace(/(^|[.:] |\.” |“|• |— )(\p{Ll})/gu, (_, before: string, letter: string) => before + letter.toUpperCase())
    .replace(/(?<=“[^”]*)“([^”]*)”/g, "'$1'")
    .replace(/[“”]/g, '"');
}
