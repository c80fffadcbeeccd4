import type { Text } from "@codemirror/state";
import { type ReactNode, useMemo, useState } from "react";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { type Flaw, refusalOf } from "../../core/toml/document.ts";
import type { Findings } from "../../core/workshop/check.ts";
import { Button } from "../components/button.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { diagnosticOn, tomlExtensions } from "../odds/text/extensions.ts";
import { TomlEditor } from "../odds/text/toml-editor.tsx";
import type { GameFile } from "./game-file.ts";
import styles from "./workshop.module.css";

const EXTENSIONS = tomlExtensions("Game file");

interface FileViewProps {
  readonly open: GameFile;
  readonly text: string;
  readonly checked: { readonly text: string; readonly result: Findings | Refusal };
}

export function FileView({ open, text, checked }: FileViewProps): ReactNode {
  const [goal, setGoal] = useState<{ readonly line: number }>();
  const [errors, warnings] = useMemo(() => {
    const { result } = checked;
    const placed = (flaws: readonly Flaw[]): readonly Problem[] =>
      flaws.length > 0 ? refusalOf(flaws, checked.text, open.file).problems : [];
    return result instanceof Refusal ? [result.problems, []] : [placed(result.errors), placed(result.warnings)];
  }, [checked, open]);
  const diagnose = useMemo(() => {
    const marks = (
      doc: Text,
      problems: readonly Problem[],
      severity: "error" | "warning",
    ): ReturnType<typeof diagnosticOn>[] =>
      problems.flatMap(({ line, cause, remedy = "" }) =>
        line ? diagnosticOn(doc, line, severity, `${cause} ${remedy}`) : [],
      );
    return (doc: Text) => [...marks(doc, errors, "error"), ...marks(doc, warnings, "warning")];
  }, [errors, warnings]);
  const show = ({ line }: Problem): ReactNode =>
    line && (
      <Button size="sm" onPress={() => setGoal({ line })}>
        Go to line {line}
      </Button>
    );
  return (
    <>
      <TomlEditor
        {...{ open, text, goal }}
        extensions={EXTENSIONS}
        diagnose={checked.text === text ? diagnose : undefined}
      />
      {errors.length > 0 && (
        <div className={styles.problems}>
          <ProblemList problems={errors} action={show} />
        </div>
      )}
    </>
  );
}
