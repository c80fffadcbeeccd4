interface Labelled {
  readonly label: string;
  readonly detail?: string;
}

const fold = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Those that hold every typed word: first where the label begins so, then where its words do, then the rest. */
export function bestMatches<Entry extends Labelled>(entries: readonly Entry[], typed: string): Entry[] {
  const wanted = wordsOf(typed);
  const rankOf = ({ label, detail = "" }: Entry): number | undefined => {
    const [words, whole] = [wordsOf(label), fold(`${label} ${detail}`)];
    if (!wanted.every((word) => whole.includes(word))) return undefined;
    if (words.join(" ").startsWith(wanted.join(" "))) return 0;
    return wanted.every((word) => words.some((one) => one.startsWith(word))) ? 1 : 2;
  };
  const ranks = entries.map(rankOf);
  return [0, 1, 2].flatMap((rank) => entries.filter((_, at) => ranks[at] === rank));
}
