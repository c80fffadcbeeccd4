import { skipToken, useQuery } from "@tanstack/react-query";
import { Check, CircleHelp, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { printProblem } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import { problemsOf } from "../api/problems.ts";
import { Badge } from "../components/badge.tsx";
import { Spinner } from "../components/button.tsx";
import { Switch } from "../components/checkbox.tsx";
import { ManaText } from "../components/mana.tsx";
import { type Branch, inDrawnOrder } from "./branch.ts";
import styles from "./explorer.module.css";
import { fateOf, reasonOf } from "./fate.ts";
import type { GameTree } from "./game-tree.ts";
import { FateSwatch } from "./marks.tsx";

/** Walking past a node must not start a search from it. */
const LINGER_MS = 300;
const MOST_LISTED = 200;

const PROSPECTS = {
  met: { tone: "good", icon: Check, children: "Still wins" },
  missed: { icon: X, children: "Cannot win" },
  unknown: { tone: "warn", icon: CircleHelp, children: "Unknown" },
} as const;

function useProspects(tree: GameTree, selected: Branch, wanted: boolean): { readonly error: unknown } {
  const { source } = tree;
  const [lingered, setLingered] = useState<Branch>();
  useEffect(() => {
    const timer = setTimeout(() => setLingered(selected), LINGER_MS);
    return () => clearTimeout(timer);
  }, [selected]);
  const { data, error } = useQuery({
    queryKey: [source.key, "prospects", selected.path],
    queryFn:
      wanted && lingered === selected && selected.children
        ? ({ signal }) => source.prospects?.(selected.path, signal)
        : skipToken,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const { children } = selected;
  useEffect(() => {
    if (data && children) tree.learn(selected, data);
  }, [tree, selected, children, data]);
  return { error };
}

interface ChoicesPanelProps {
  readonly tree: GameTree;
  readonly selected: Branch;
  readonly playing: boolean;
}

/** Lets the user play on by hand, and tells which choices still win. */
export function ChoicesPanel({ tree, selected, playing }: ChoicesPanelProps): ReactNode {
  const [advised, setAdvised] = useState(true);
  const advising = advised && tree.source.prospects !== undefined;
  const { error } = useProspects(tree, selected, advising && !playing);
  const choices = inDrawnOrder(selected);
  return (
    <section className={styles.pane} aria-label="Choices">
      <header>
        <h2>
          <ManaText text={selected.node.asking ?? "Play on"} />
        </h2>
        {tree.source.prospects && (
          <Switch isSelected={advised} onChange={setAdvised}>
            Show what wins
          </Switch>
        )}
      </header>
      <ul className={styles.choices}>
        {choices.slice(0, MOST_LISTED).map((choice) => (
          <li key={choice.path.at(-1)}>
            <button type="button" title={reasonOf(choice)} onClick={() => tree.select(choice)}>
              <FateSwatch fate={choice.onLine ? "line" : fateOf(choice)} />
              <span className={styles.choice}>
                <ManaText text={choice.node.label} />
              </span>
              {advising && choice.prospect && <Badge {...PROSPECTS[choice.prospect.finding]} />}
              {advising && !choice.prospect && !playing && !error && <Spinner size={12} />}
            </button>
          </li>
        ))}
        {choices.length > MOST_LISTED && (
          <li className={styles.aside}>And {printCount(choices.length - MOST_LISTED)} more in the tree.</li>
        )}
        {selected.node.children === 0 && <li className={styles.aside}>The line ends here.</li>}
        {error ? <li className={styles.aside}>{problemsOf(error).map(printProblem).join(" ")}</li> : null}
      </ul>
    </section>
  );
}
