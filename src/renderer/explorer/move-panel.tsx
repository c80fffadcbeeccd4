import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../components/button.tsx";
import { ManaText } from "../components/mana.tsx";
import type { Branch } from "./branch.ts";
import styles from "./explorer.module.css";
import { FATE_NAMES, fateOf, printTurn, reasonOf } from "./fate.ts";
import type { GameTree } from "./game-tree.ts";
import { FateSwatch, MarkIcon } from "./marks.tsx";

interface MovePanelProps {
  readonly tree: GameTree;
  readonly selected: Branch;
  /** The properties' names, in the order of a node's marks. */
  readonly names: readonly string[];
}

/** The selected choice: what it led to, how each property stands, and what the search made of it. */
export function MovePanel({ tree, selected, names }: MovePanelProps): ReactNode {
  const { node, visit } = selected;
  const fate = node.end?.kind ?? visit?.kind ?? fateOf(selected);
  return (
    <section className={styles.pane} aria-label="Selected choice">
      <header aria-live="polite">
        <h2>
          <ManaText text={node.label} />
        </h2>
        <span>{printTurn(node.turn)}</span>
      </header>
      <div className={styles.scrolling}>
        {node.followed.length > 0 && (
          <p>
            <ManaText text={node.followed.join(" · ")} />
          </p>
        )}
        <ul className={styles.properties} aria-label="Properties">
          {names.map((name, index) => (
            <li key={name}>
              <MarkIcon mark={node.marks[index]} />{" "}
              <span>
                <ManaText text={name} />
              </span>
            </li>
          ))}
        </ul>
        {fate !== "open" && (
          <p className={styles.reason}>
            <FateSwatch fate={fate} />
            <span>
              {fate !== "explored" && fate !== "won" && <strong>{FATE_NAMES[fate]}. </strong>}
              {reasonOf(selected)}
            </span>
            {visit?.kind === "merged" && (
              <Button size="sm" icon={CornerDownRight} onPress={() => tree.reveal(visit.into)}>
                Go there
              </Button>
            )}
          </p>
        )}
        {node.end?.stack && <pre className={styles.stack}>{node.end.stack}</pre>}
      </div>
    </section>
  );
}
