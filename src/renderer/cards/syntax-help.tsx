import type { ReactNode } from "react";
import { QUERY_KEYS } from "../../core/cards/query/keys.ts";
import { Dialog } from "../components/dialog.tsx";
import styles from "./cards-screen.module.css";

const COMBINING = [
  { example: "t:creature mv<=2", summary: "Both terms hold" },
  { example: "t:instant or t:sorcery", summary: "Either holds" },
  { example: "-t:land", summary: "The term does not hold" },
  { example: "c:g (t:elf or t:snake)", summary: "Brackets group terms" },
  { example: '!"Sol Ring"', summary: "Exactly this card" },
];

interface SyntaxHelpProps {
  /** Makes each example a button. */
  readonly onTry?: (query: string) => void;
  readonly onClose: () => void;
}

export function SyntaxHelp({ onTry, onClose }: SyntaxHelpProps): ReactNode {
  return (
    <Dialog title="Query syntax" size="lg" onClose={onClose}>
      <p>
        The same queries search here and pick out cards in a deck's questions. Numbers, colours, costs and rarity also
        take <code>{"< <= = != >= >"}</code>.
      </p>
      {[COMBINING, QUERY_KEYS].map((rows) => (
        <dl key={rows[0].example} className={styles.syntax}>
          {rows.map(({ example, summary }) => (
            <div key={example}>
              <dt>
                {onTry && !example.startsWith("cat:") ? (
                  <button type="button" onClick={() => onTry(example)}>
                    <code>{example}</code>
                  </button>
                ) : (
                  <code>{example}</code>
                )}
              </dt>
              <dd>{summary}</dd>
            </div>
          ))}
        </dl>
      ))}
    </Dialog>
  );
}
