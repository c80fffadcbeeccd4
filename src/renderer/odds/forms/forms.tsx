import type { ReactNode } from "react";
import type { Criteria } from "../../../core/odds/criteria/schema.ts";
import { Tabs } from "../../components/tabs.tsx";
import type { Checked } from "../live-answers.ts";
import type { OpenFile } from "../open-file.ts";
import { usePreferences } from "../preferences.ts";
import { EffectsForm } from "./effects-form.tsx";
import { FormContext, useFormOver } from "./form.ts";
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
  const form = useFormOver(open, criteria, checked);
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
