import { Circle, CircleCheck, CircleHelp, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Finding, Mark } from "../../core/search/detail.ts";
import styles from "./explorer.module.css";
import { FATE_NAMES, type Fate, GLYPHS } from "./fate.ts";
import { LOOKS } from "./palette.ts";

const ICONS = { met: CircleCheck, open: Circle, missed: X, unknown: CircleHelp };
const WORDS = { met: "met", open: "not met yet", missed: "missed", unknown: "unknown" };

/** How one property stands, by shape as well as by colour. */
export function MarkIcon({ mark, name }: { readonly mark: Mark | Finding; readonly name?: string }): ReactNode {
  const Icon = ICONS[mark];
  const words = name ? `${name}: ${WORDS[mark]}` : WORDS[mark];
  return (
    <span role="img" aria-label={words} title={words} className={styles.mark} data-mark={mark}>
      <Icon size={14} strokeWidth={2.25} aria-hidden />
    </span>
  );
}

/** A node in miniature, as the tree draws it. */
export function FateSwatch({ fate }: { readonly fate: Fate | "line" }): ReactNode {
  const { fill, edge, dash, remark } = LOOKS[fate];
  return (
    <svg width={24} height={16} className={styles.swatch} aria-hidden="true">
      <rect
        x={0.5}
        y={0.5}
        width={23}
        height={15}
        rx={4}
        fill={`var(--${fill})`}
        stroke={`var(--${edge})`}
        strokeDasharray={dash.join(" ")}
      />
      {fate in GLYPHS && (
        <path d={GLYPHS[fate as keyof typeof GLYPHS]} transform="translate(6 2)" stroke={`var(--${remark})`} />
      )}
    </svg>
  );
}

export function Legend({ lineName, searched }: { readonly lineName: string; readonly searched: boolean }): ReactNode {
  return (
    <ul className={styles.legend} aria-label="Legend">
      <li>
        <FateSwatch fate="line" /> {lineName}
      </li>
      {!searched && (
        <li>
          <FateSwatch fate="open" /> Another choice, which you can play on from
        </li>
      )}
      {searched &&
        (["explored", "merged", "pruned", "unexplored", "over", "bug"] as const).map((fate) => (
          <li key={fate}>
            <FateSwatch fate={fate} /> {FATE_NAMES[fate]}
          </li>
        ))}
    </ul>
  );
}
