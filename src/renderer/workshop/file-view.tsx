import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { type ReactNode, useMemo, useState } from "react";
import type { Problem } from "../../core/refusal.ts";
import { Button } from "../components/button.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { diagnosticOn, tomlExtensions } from "../odds/text/extensions.ts";
import { TomlEditor } from "../odds/text/toml-editor.tsx";
import type { Checked } from "./check-worker.ts";
import type { GameFile } from "./game-file.ts";
import styles from "./workshop.module.css";

const EXTENSIONS = tomlExtensions("Game file");

interface FileViewProps {
  readonly open: GameFile;
  readonly text: string;
  readonly checked?: Checked;
}

function diagnosticsOf({ errors, warnings }: Checked, text: Text): Diagnostic[] {
  const marks = (problems: readonly Problem[], severity: Diagnostic["severity"]): Diagnostic[] =>
    problems.flatMap(({ line, cause, remedy = "" }) =>
      line ? diagnosticOn(text, line, severity, `${cause} ${remedy}`) : [],
    );
  return [...marks(errors, "error"), ...marks(warnings, "warning")];
}

export function FileView({ open, text, checked }: FileViewProps): ReactNode {
  const [goal, setGoal] = useState<{ readonly line: number }>();
  const diagnose = useMemo(
    () => (checked?.text === text ? (doc: Text) => diagnosticsOf(checked, doc) : undefined),
    [checked, text],
  );
  const show = ({ line }: Problem): ReactNode =>
    line && (
      <Button size="sm" onPress={() => setGoal({ line })}>
        Go to line {line}
      </Button>
    );
  return (
    <>
      <TomlEditor {...{ open, text, goal, diagnose }} extensions={EXTENSIONS} />
      {checked && checked.errors.length > 0 && (
        <div className={styles.problems}>
          <ProblemList problems={checked.errors} action={show} />
        </div>
      )}
    </>
  );
}
