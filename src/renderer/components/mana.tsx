import { Fragment, type ReactNode } from "react";
import { classNames } from "./class-names.ts";
import styles from "./mana.module.css";

// Code points in the Mana font. Its own style sheet is not used, because that pulls in four other font formats.
const GLYPHS = new Map<string, number>([
  ...Object.entries({ W: 0xe600, U: 0xe601, B: 0xe602, R: 0xe603, G: 0xe604, C: 0xe904, S: 0xe619, E: 0xe907 }),
  ...Object.entries({ X: 0xe615, Y: 0xe616, Z: 0xe617, P: 0xe618, T: 0xe61a, Q: 0xe61b }),
  ...Array.from({ length: 21 }, (_, n) => [`${n}`, n <= 15 ? 0xe605 + n : 0xe62a + n - 16] as const),
]);

/** A symbol's character in the Mana font, for drawing it on a canvas. */
export function glyphOf(symbol: string): string | undefined {
  const point = GLYPHS.get(symbol);
  return point === undefined ? undefined : String.fromCodePoint(point);
}

const colourOf = (part: string): string => `var(--mana-${/^[WUBRG]$/.test(part) ? part.toLowerCase() : "c"})`;

/** `symbol` is without its braces: `G`, `2`, `W/U`, `B/P`. One that the font lacks stays as text. */
export function ManaSymbol({ symbol }: { readonly symbol: string }): ReactNode {
  const parts = symbol.toUpperCase().split("/");
  const phyrexian = parts.length > 1 && parts.at(-1) === "P";
  if (phyrexian) parts.pop();
  if (parts.length > 2 || !parts.every((part) => GLYPHS.has(part))) return `{${symbol}}`;
  const [first, second] = parts.map((part) => String.fromCodePoint(GLYPHS.get(phyrexian ? "P" : part) ?? 0));
  const [upper, lower = upper] = parts.map(colourOf);
  return (
    <span
      role="img"
      aria-label={`{${symbol}}`}
      title={`{${symbol}}`}
      data-first={first}
      data-second={second}
      className={classNames(styles.symbol, second !== undefined && styles.hybrid)}
      style={{ background: `linear-gradient(135deg, ${upper} 50%, ${lower} 50%)` }}
    />
  );
}

/** Text with each `{…}` in it drawn as its symbol. */
export function ManaText({ text }: { readonly text: string }): ReactNode {
  return text
    .split(/\{([^{}]+)\}/)
    .map((piece, index) => <Fragment key={index}>{index % 2 === 1 ? <ManaSymbol symbol={piece} /> : piece}</Fragment>);
}

/** A cost as printed, such as `{1}{G}`, on one line. */
export function ManaCost({ cost }: { readonly cost: string }): ReactNode {
  return (
    <span className={styles.cost}>
      <ManaText text={cost} />
    </span>
  );
}
