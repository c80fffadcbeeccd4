import type { ReactNode } from "react";
import { RadioButton, RadioField, RadioGroup } from "react-aria-components";
import type { Side } from "../../core/decks/merge/three-way.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { Answers, Conflict } from "../../service/history/merge.ts";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import styles from "./history.module.css";

const SIDES = [
  ["ours", "Here"],
  ["theirs", "On the remote"],
] as const;

interface ConflictsProps {
  readonly conflicts: readonly Conflict[];
  readonly answers: Answers;
  readonly onChange: (answers: Answers) => void;
}

export function Conflicts({ conflicts, answers, onChange }: ConflictsProps): ReactNode {
  const keepAll = (side: Side) => (): void => onChange(Object.fromEntries(conflicts.map(({ id }) => [id, side])));
  const actions = conflicts.length > 1 && (
    <>
      <Button size="sm" onPress={keepAll("ours")}>
        All from here
      </Button>
      <Button size="sm" onPress={keepAll("theirs")}>
        All from the remote
      </Button>
    </>
  );
  return (
    <>
      <Callout tone="warn" title={`${printCount(conflicts.length, "conflict")} to settle`} actions={actions}>
        Everything else merges by itself. Whichever you choose, the other stays in the history.
      </Callout>
      {conflicts.map((conflict) => {
        const { id, about, subject, base } = conflict;
        return (
          <RadioGroup
            key={id}
            aria-label={`${about}: ${subject}`}
            orientation="horizontal"
            className={styles.conflict}
            value={answers[id] ?? null}
            onChange={(side) => onChange({ ...answers, [id]: side as Side })}
          >
            <h3>
              {subject}{" "}
              <span className={styles.detail}>
                in {about}
                {base && !base.includes("\n") && `, was ${base}`}
              </span>
            </h3>
            {SIDES.map(([side, label]) => (
              <RadioField key={side} value={side}>
                <RadioButton className={styles.side}>
                  <span className={styles.sideName}>{label}</span>
                  <span className={styles.sideText}>{conflict[side] || "None"}</span>
                </RadioButton>
              </RadioField>
            ))}
          </RadioGroup>
        );
      })}
    </>
  );
}
