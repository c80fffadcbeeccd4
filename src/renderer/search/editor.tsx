import { FileWarning } from "lucide-react";
import { type ReactNode, Suspense, useMemo, useState } from "react";
import { type PropertyFile, propertyFileSchema } from "../../core/search/properties/schema.ts";
import { PROPERTY_DIALECT } from "../../core/search/properties/words.ts";
import { Button } from "../components/button.tsx";
import { Row } from "../components/page.tsx";
import { EmptyState, LoadingState } from "../components/states.tsx";
import { Tabs } from "../components/tabs.tsx";
import { Problems } from "../odds/answer-summary.tsx";
import { TextEditor, UndoBar } from "../odds/editor.tsx";
import { shapedAs } from "../odds/file-view.tsx";
import { FormContext, useFormOver } from "../odds/forms/form.ts";
import forms from "../odds/forms/forms.module.css";
import type { Checked } from "../odds/live-answers.ts";
import styles from "../odds/odds.module.css";
import type { OpenFile } from "../odds/open-file.ts";
import { MatchList } from "../odds/text/match-list.tsx";
import { PropertiesForm } from "./forms/properties-form.tsx";
import { SetupForm } from "./forms/setup-form.tsx";
import { Modelled } from "./modelled.tsx";
import { usePreferences } from "./preferences.ts";

interface EditorProps {
  readonly open: OpenFile;
  readonly text: string;
  readonly checked?: Checked;
  readonly view: "forms" | "text";
}

/** A property file as forms or as text, beside what is wrong with it and what its queries match. */
export function Editor({ open, text, checked, view }: EditorProps): ReactNode {
  const tables = useMemo(() => shapedAs(propertyFileSchema, text), [text]);
  const [cursorLine, setCursorLine] = useState(0);
  const [goal, setGoal] = useState<{ readonly line: number }>();
  const problems = checked?.problems ?? [];
  function goTo(line: number): void {
    setGoal({ line });
    usePreferences.setState({ view: "text" });
  }
  const toText = <Button onPress={() => goTo(problems[0]?.line ?? 1)}>Mend it in the TOML</Button>;
  return (
    <div className={styles.editor}>
      <div className={styles.pane}>
        <UndoBar open={open} />
        {view === "forms" && tables && <Forms open={open} tables={tables} checked={checked} />}
        {view === "forms" && !tables && (
          <EmptyState icon={FileWarning} title="The forms cannot show this file" actions={toText}>
            Nothing that you typed is lost.
          </EmptyState>
        )}
        {view === "text" && <p className={styles.fileName}>{open.file}</p>}
        {view === "text" && (
          <Suspense fallback={<LoadingState />}>
            <TextEditor {...{ open, text, checked, goal }} dialect={PROPERTY_DIALECT} onLine={setCursorLine} />
          </Suspense>
        )}
      </div>
      <aside className={styles.side}>
        {problems.length > 0 && <Problems problems={problems} onLine={goTo} />}
        <MatchList matches={checked?.matches} cursorLine={view === "text" ? cursorLine : 0} onLine={goTo} />
        <Row>
          <Modelled deckId={open.deckId} />
        </Row>
      </aside>
    </div>
  );
}

function Forms({
  open,
  tables,
  checked,
}: Pick<EditorProps, "open" | "checked"> & { readonly tables: PropertyFile }): ReactNode {
  const scrolling = (form: ReactNode): ReactNode => <div className={forms.form}>{form}</div>;
  const tabs = [
    { id: "properties", label: "Properties", count: tables.property.length, content: scrolling(<PropertiesForm />) },
    { id: "setup", label: "Game", content: scrolling(<SetupForm />) },
  ];
  return (
    <FormContext value={useFormOver(open, tables, checked)}>
      <Tabs fill label="Forms" tabs={tabs} />
    </FormContext>
  );
}
