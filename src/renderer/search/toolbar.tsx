import { Play, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_SEED } from "../../core/runs/seed.ts";
import { MAX_GAMES, MAX_STATES, MAX_TIMEOUT } from "../../core/search/limits.ts";
import { ORDER_NAMES } from "../../core/search/print-report.ts";
import { ORDERS } from "../../core/search/spec.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Switch } from "../components/checkbox.tsx";
import { Popover } from "../components/menu.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { Select } from "../components/select.tsx";
import { PlanSelect } from "../decks/plan-select.tsx";
import { FileControls, SeatControl } from "../odds/file-controls.tsx";
import odds from "../odds/odds.module.css";
import type { OpenFile } from "../odds/open-file.ts";
import { chooseFile, choosePlan, PROPERTY_SUFFIX, type Settings, usePreferences } from "./preferences.ts";
import styles from "./search.module.css";

const VIEWS = [
  { id: "results", label: "Results" },
  { id: "forms", label: "Forms" },
  { id: "text", label: "TOML" },
] as const;

const kindOf = (file: string): string | undefined => (file.endsWith(PROPERTY_SUFFIX) ? undefined : "criteria");

interface ToolbarProps {
  readonly open: OpenFile;
  readonly files: readonly string[];
  readonly isStarting: boolean;
  readonly onNew: () => void;
  /** Absent until the file has been read. */
  readonly onStart?: () => void;
}

export function Toolbar({ open, files, isStarting, onNew, onStart }: ToolbarProps): ReactNode {
  const { view, seat, plans } = usePreferences();
  const { deckId } = open;
  const isOwn = open.file.endsWith(PROPERTY_SUFFIX);
  return (
    <Row>
      <FileControls
        label="File to search"
        noun="property file"
        kindOf={kindOf}
        choose={chooseFile}
        {...{ open, files, onNew }}
      />
      {isOwn && (
        <SegmentedControl
          label="View"
          options={VIEWS}
          value={view}
          onChange={(view) => usePreferences.setState({ view })}
        />
      )}
      <Spacer />
      <PlanSelect
        hideLabel
        className={styles.plan}
        deckId={deckId}
        value={plans[deckId]}
        onChange={(plan) => choosePlan(deckId, plan)}
      />
      <SeatControl value={seat} onChange={(seat) => usePreferences.setState({ seat })} />
      <SettingsButton />
      <Button variant="primary" icon={Play} isDisabled={!onStart} isPending={isStarting} onPress={onStart}>
        Search
      </Button>
    </Row>
  );
}

function SettingsButton(): ReactNode {
  const { settings } = usePreferences();
  const change = (part: Partial<Settings>): void => usePreferences.setState({ settings: { ...settings, ...part } });
  const count = (
    key: "games" | "seed" | "maxStates" | "timeout",
    label: string,
    most: number,
    description?: string,
  ): ReactNode => (
    <NumberField
      {...{ label, description }}
      step={1}
      minValue={key === "seed" ? 0 : 1}
      maxValue={most}
      value={settings[key]}
      onChange={(value) => Number.isNaN(value) || change({ [key]: value })}
    />
  );
  const orders = ORDERS.map((id) => ({ id, label: ORDER_NAMES[id] }));
  return (
    <Popover label="Search settings" trigger={<IconButton icon={SlidersHorizontal} label="Search settings" />}>
      <div className={odds.settings}>
        {count("games", "Games", MAX_GAMES)}
        <Switch isSelected={settings.fair} onChange={(fair) => change({ fair })}>
          Fair rate too (slower)
        </Switch>
        {count("seed", "Seed", MAX_SEED, "The same seed deals the same games.")}
        {count("maxStates", "States for each game", MAX_STATES, "A game that needs more is cut short.")}
        {count("timeout", "Seconds for each game", MAX_TIMEOUT)}
        <Select label="Order" options={orders} value={settings.order} onChange={(order) => change({ order })} />
      </div>
    </Popover>
  );
}
