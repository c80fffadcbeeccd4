import { useMutation } from "@tanstack/react-query";
import { Play, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { type Format, LIMITED_LIMITS, type LimitedSettings, podsFor } from "../../core/limited/spec.ts";
import { MAX_SEED } from "../../core/runs/seed.ts";
import { api } from "../api/client.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Popover } from "../components/menu.tsx";
import { NumberField } from "../components/number-field.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { toastError } from "../components/toast.tsx";
import { choose, useChoices } from "./choices.ts";
import styles from "./limited.module.css";
import { useSetInput } from "./limited-queries.ts";

const FORMAT_OPTIONS: readonly { readonly id: Format; readonly label: string }[] = [
  { id: "draft", label: "Draft" },
  { id: "sealed", label: "Sealed" },
];

const NUMBERS = [
  {
    key: "games",
    label: "Games",
    description: "In the last round, which is the one counted.",
    minValue: 1,
    maxValue: LIMITED_LIMITS.games,
  },
  {
    key: "pods",
    label: "Pods",
    description: "Of eight bots. More pods make more decks.",
    minValue: 1,
    maxValue: LIMITED_LIMITS.pods,
  },
  {
    key: "rounds",
    label: "Rounds",
    description: "The earlier ones teach the bots the cards.",
    minValue: 1,
    maxValue: LIMITED_LIMITS.rounds,
  },
  {
    key: "seed",
    label: "Seed",
    description: "The same seed plays the same games.",
    minValue: 0,
    maxValue: MAX_SEED,
  },
] as const;

interface RunControlsProps {
  readonly code: string;
  readonly isRunning: boolean;
  /** The open tab has an action of its own. */
  readonly isAside: boolean;
}

export function RunControls({ code, isRunning, isAside }: RunControlsProps): ReactNode {
  const { settings } = useChoices(code);
  const set = useSetInput(code);
  const start = useMutation(api.limited.start.mutationOptions({ onError: toastError }));
  const change = (part: Partial<LimitedSettings>): void => {
    // Pods follow the games, as on the command line, unless the user has set them.
    const pods = settings.pods === podsFor(settings.games) ? podsFor(part.games ?? settings.games) : settings.pods;
    choose(code, { settings: { ...settings, pods, ...part } });
  };
  return (
    <>
      <SegmentedControl
        label="Format"
        options={FORMAT_OPTIONS}
        value={settings.format}
        onChange={(format) => change({ format })}
      />
      <Popover label="Run settings" trigger={<IconButton icon={SlidersHorizontal} label="Run settings" />}>
        <div className={styles.fields}>
          {NUMBERS.map(({ key, ...field }) => (
            <NumberField
              key={key}
              {...field}
              step={1}
              value={settings[key]}
              onChange={(value) => Number.isNaN(value) || change({ [key]: value })}
            />
          ))}
        </div>
      </Popover>
      <Button
        variant={isAside ? "secondary" : "primary"}
        icon={Play}
        isDisabled={isRunning}
        isPending={start.isPending}
        onPress={() => start.mutate({ ...set, settings })}
      >
        Simulate
      </Button>
    </>
  );
}
