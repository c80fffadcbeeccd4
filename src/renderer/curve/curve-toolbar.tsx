import { Play, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { CURVE_LIMITS, type CurveSettings } from "../../core/curve/spec.ts";
import { MAX_SEED } from "../../core/runs/seed.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Popover } from "../components/menu.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Row, Spacer } from "../components/page.tsx";
import { Select } from "../components/select.tsx";
import { PlanSelect } from "../decks/plan-select.tsx";
import { SeatControl } from "../odds/file-controls.tsx";
import { choose, useChoices } from "./choices.ts";
import styles from "./curve.module.css";
import { VariantPicker } from "./variant-picker.tsx";

const AGENTS = [
  { id: "default", label: "Default agent", description: "Mulligans, sequences its lands and ramps first" },
  { id: "naive", label: "Naive agent", description: "Never mulligans, and plays at random" },
] as const;

const NUMBERS = [
  { key: "games", label: "Games", minValue: 1, maxValue: CURVE_LIMITS.games },
  { key: "turns", label: "Turns", minValue: 1, maxValue: CURVE_LIMITS.turns },
  {
    key: "players",
    label: "Players",
    description: "Above 2, turn 1 has a draw and the first mulligan is free.",
    minValue: 2,
    maxValue: CURVE_LIMITS.players,
  },
  { key: "keepLands", label: "Fewest lands to keep", minValue: 0, maxValue: CURVE_LIMITS.keepLands },
  {
    key: "seed",
    label: "Seed",
    description: "The same seed plays the same games.",
    minValue: 0,
    maxValue: MAX_SEED,
  },
] as const;

interface CurveToolbarProps {
  readonly deckId: string;
  readonly isPending: boolean;
  readonly onRun: () => void;
}

export function CurveToolbar({ deckId, isPending, onRun }: CurveToolbarProps): ReactNode {
  const { settings, plan } = useChoices(deckId);
  const change = (part: Partial<CurveSettings>): void => choose(deckId, { settings: { ...settings, ...part } });
  const choosePlan = useCallback((next: string | undefined) => choose(deckId, { plan: next }), [deckId]);
  return (
    <Row>
      <PlanSelect deckId={deckId} hideLabel className={styles.select} value={plan} onChange={choosePlan} />
      <Select
        label="Agent"
        hideLabel
        className={styles.select}
        options={AGENTS}
        value={settings.agent}
        onChange={(agent) => change({ agent })}
      />
      <VariantPicker deckId={deckId} />
      <Spacer />
      <SeatControl
        value={settings.onTheDraw ? "draw" : "play"}
        onChange={(seat) => change({ onTheDraw: seat === "draw" })}
      />
      <Popover label="Run settings" trigger={<IconButton icon={SlidersHorizontal} label="Run settings" />}>
        <div className={styles.fields}>
          {NUMBERS.map(({ key, ...field }) => (
            <NumberField
              key={key}
              {...field}
              step={1}
              isDisabled={key === "keepLands" && settings.agent === "naive"}
              value={settings[key]}
              onChange={(value) => Number.isNaN(value) || change({ [key]: value })}
            />
          ))}
        </div>
      </Popover>
      <Button variant="primary" icon={Play} isPending={isPending} onPress={onRun}>
        Play games
      </Button>
    </Row>
  );
}
