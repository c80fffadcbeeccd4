import { Download, Ellipsis, FilePlus, Pencil, Play, SlidersHorizontal, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MAX_GAMES, MAX_STATES, MAX_TIMEOUT } from "../../core/search/limits.ts";
import { ORDER_NAMES } from "../../core/search/print-report.ts";
import { ORDERS } from "../../core/search/spec.ts";
import { download } from "../api/files.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Switch } from "../components/checkbox.tsx";
import { Menu, MenuItem, Popover } from "../components/menu.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { Select } from "../components/select.tsx";
import { toastError } from "../components/toast.tsx";
import { PlanSelect } from "../decks/plan-select.tsx";
import { deleteFile, RenameDialog, titleOf } from "../odds/file-dialogs.tsx";
import odds from "../odds/odds.module.css";
import type { OpenFile } from "../odds/open-file.ts";
import { chooseFile, choosePlan, PROPERTY_SUFFIX, type Settings, usePreferences } from "./preferences.ts";
import styles from "./search.module.css";

const VIEWS = [
  { id: "results", label: "Results" },
  { id: "forms", label: "Forms" },
  { id: "text", label: "TOML" },
] as const;

const SEATS = (["play", "draw"] as const).map((id) => ({ id, label: `On the ${id}` }));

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
  const [renaming, setRenaming] = useState(false);
  const { deckId } = open;
  const isOwn = open.file.endsWith(PROPERTY_SUFFIX);
  const options = files.map((id) => ({
    id,
    label: id.endsWith(PROPERTY_SUFFIX) ? titleOf(id) : `${titleOf(id)} (criteria)`,
  }));
  return (
    <Row>
      <Select
        label="File to search"
        hideLabel
        className={odds.file}
        options={options}
        value={open.file}
        onChange={(file) => chooseFile(deckId, file)}
      />
      <Menu trigger={<IconButton icon={Ellipsis} label="File actions" />}>
        <MenuItem icon={FilePlus} onAction={onNew}>
          New property file…
        </MenuItem>
        <MenuItem icon={Pencil} isDisabled={!isOwn} onAction={() => setRenaming(true)}>
          Rename…
        </MenuItem>
        <MenuItem icon={Download} onAction={() => download(open.file, open.text)}>
          Save a copy
        </MenuItem>
        <MenuItem
          icon={Trash2}
          danger
          isDisabled={!isOwn}
          onAction={() => void deleteFile(open, chooseFile).catch(toastError)}
        >
          Delete
        </MenuItem>
      </Menu>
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
      <SegmentedControl
        label="Seat"
        options={SEATS}
        value={seat}
        onChange={(seat) => usePreferences.setState({ seat })}
      />
      <SettingsButton />
      <Button variant="primary" icon={Play} isDisabled={!onStart} isPending={isStarting} onPress={onStart}>
        Search
      </Button>
      {renaming && <RenameDialog open={open} choose={chooseFile} onClose={() => setRenaming(false)} />}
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
        {count("seed", "Seed", 2 ** 32 - 1, "The same seed deals the same games.")}
        {count("maxStates", "States for each game", MAX_STATES, "A game that needs more is cut short.")}
        {count("timeout", "Seconds for each game", MAX_TIMEOUT)}
        <Select label="Order" options={orders} value={settings.order} onChange={(order) => change({ order })} />
      </div>
    </Popover>
  );
}
