import { Fragment, type ReactNode } from "react";
import { symbolLook } from "../../core/cards/mana-glyphs.ts";
import { classNames } from "./class-names.ts";
import styles from "./mana.module.css";

export { glyphOf } from "../../core/cards/mana-glyphs.ts";

/** `symbol` is without its braces: `G`, `2`, `W/U`, `B/P`. One that the font lacks stays as text. */
export function ManaSymbol({ symbol }: { readonly symbol: string }): ReactNode {
  const look = symbolLook(symbol);
  if (!look) return `{${symbol}}`;
  const [first, second] = look.glyphs;
  const [upper, lower] = look.colours.map((colour) => `var(--mana-${colour.toLowerCase()})`);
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
