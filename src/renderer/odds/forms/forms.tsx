import { type ReactNode, useMemo } from "react";
import type { Criteria } from "../../../core/odds/criteria/schema.ts";
import { parseSyntax, startsWith } from "../../../core/toml/syntax.ts";
import { Tabs } from "../../components/tabs.tsx";
import type { Checked } from "../live-answers.ts";
import type { OpenFile } from "../open-file.ts";
import { usePreferences } from "../preferences.ts";
import { EffectsForm } from "./effects-form.tsx";
import { type Form, FormContext } from "./form.ts";
import styles from "./forms.module.css";
import { GameForm } from "./game-form.tsx";
import { LineForm } from "./line-form.tsx";
import { QuestionsForm } from "./questions-form.tsx";

interface FormsProps {
  readonly open: OpenFile;
  readonly criteria: Criteria;
  readonly checked?: Checked;
}

export function Forms({ open, criteria, checked }: FormsProps): ReactNode {
  const tab = usePreferences((preferences) => preferences.form);
  const placed = useMemo(() => {
    const places = (checked?.problems.length && parseSyntax(checked.text)?.places) || [];
    return (checked?.problems ?? []).map((problem) => ({
      problem,
      path: places.find(({ node }) => node.loc.start.line === problem.line)?.path ?? [],
    }));
  }, [checked]);
  const form: Form = {
    criteria,
    edit: (...edits) => open.edit(...edits),
    set: (path, value) => open.edit({ set: path, value }),
    problemsAt: (prefix) => placed.filter(({ path }) => startsWith(path, prefix)).map(({ problem }) => problem),
  };
  const tabs = [
    {
      id: "questions",
      label: "Questions",
      count: criteria.criterion.length + criteria.expect.length,
      content: <QuestionsForm />,
    },
    { id: "game", label: "Game", content: <GameForm /> },
    { id: "line", label: "Priorities", content: <LineForm /> },
    { id: "effects", label: "Effects", count: criteria.effect.length, content: <EffectsForm /> },
  ] as const;
  return (
    <FormContext value={form}>
      <Tabs
        fill
        label="Forms"
        value={tab}
        onChange={(form) => usePreferences.setState({ form })}
        tabs={tabs.map((entry) => ({ ...entry, content: <div className={styles.form}>{entry.content}</div> }))}
      />
    </FormContext>
  );
}
