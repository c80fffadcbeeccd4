import { Plus, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_TRIALS } from "../../core/odds/limits.ts";
import { MAX_SEED } from "../../core/runs/seed.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Popover } from "../components/menu.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { Select } from "../components/select.tsx";
import { PlanSelect } from "../decks/plan-select.tsx";
import { FileControls, SeatControl } from "./file-controls.tsx";
import styles from "./odds.module.css";
import type { OpenFile } from "./open-file.ts";
import { chooseFile, choosePlan, type RunSettings, usePreferences } from "./preferences.ts";

const VIEWS = [
  { id: "answers", label: "Answers" },
  { id: "forms", label: "Forms" },
  { id: "text", label: "TOML" },
] as const;

const METHODS = [
  { id: "auto", label: "Exact where possible", description: "Deals games only for a question that is too wide" },
  { id: "exact", label: "Exact only", description: "Works much longer, and refuses rather than estimates" },
  { id: "simulate", label: "Simulate", description: "Deals games for every question" },
] as const;

interface ToolbarProps {
  readonly open: OpenFile;
  readonly files: readonly string[];
  readonly onNew: () => void;
  /** Absent while the text is too broken to add to. */
  readonly onAsk?: () => void;
}

export function Toolbar({ open, files, onNew, onAsk }: ToolbarProps): ReactNode {
  const { view, seat, plans } = usePreferences();
  return (
    <Row>
      <FileControls label="Question file" noun="question file" choose={chooseFile} {...{ open, files, onNew }} />
      <SegmentedControl
        label="View"
        options={VIEWS}
        value={view}
        onChange={(view) => usePreferences.setState({ view })}
      />
      <Spacer />
      <PlanSelect
        deckId={open.deckId}
        hideLabel
        className={styles.file}
        value={plans.get(open.deckId)}
        onChange={(plan) => choosePlan(open.deckId, plan)}
      />
      <SeatControl value={seat} onChange={(seat) => usePreferences.setState({ seat })} />
      <Settings />
      <Button variant="primary" icon={Plus} isDisabled={!onAsk} onPress={onAsk}>
        Add question
      </Button>
    </Row>
  );
}

function Settings(): ReactNode {
  const { settings } = usePreferences();
  const change = (part: Partial<RunSettings>): void => {
    if (!Object.values(part).some(Number.isNaN)) usePreferences.setState({ settings: { ...settings, ...part } });
  };
  const sampling = { step: 1, isDisabled: settings.method === "exact" };
  const trigger = (
    <IconButton
      icon={SlidersHorizontal}
      label="Run settings"
      variant={settings.method === "auto" ? "ghost" : "secondary"}
    />
  );
  return (
    <Popover label="Run settings" trigger={trigger}>
      <div className={styles.settings}>
        <Select label="Method" options={METHODS} value={settings.method} onChange={(method) => change({ method })} />
        <NumberField
          {...sampling}
          label="Games to deal"
          minValue={1}
          maxValue={MAX_TRIALS}
          value={settings.trials}
          onChange={(trials) => change({ trials })}
        />
        <NumberField
          {...sampling}
          label="Seed"
          description="The same seed deals the same games."
          minValue={0}
          maxValue={MAX_SEED}
          value={settings.seed}
          onChange={(seed) => change({ seed })}
        />
      </div>
    </Popover>
  );
}
