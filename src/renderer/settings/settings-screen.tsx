import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { printCount } from "../../core/runs/figures.ts";
import type { SettingsView } from "../../service/api/settings-routes.ts";
import { api, queryClient } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Switch } from "../components/checkbox.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Page, Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { toastError } from "../components/toast.tsx";
import { QueueSettings } from "../queue/queue-settings.tsx";
import { IS_DESKTOP } from "../shell/platform.ts";
import { chooseTheme, THEMES, useTheme } from "../theme/theme.ts";
import { DataPanel } from "./data-panel.tsx";
import { Setting } from "./setting.tsx";
import styles from "./settings.module.css";

export function SettingsScreen(): ReactNode {
  const { data: settings, error, refetch } = useQuery(api.settings.get.queryOptions());
  const { theme } = useTheme();
  return (
    <Page title="Settings">
      {error && <ErrorState title="The settings could not be read" error={error} onRetry={refetch} />}
      {!error && !settings && <LoadingState />}
      {!error && settings && (
        <div className={styles.panels}>
          {settings.problems.length > 0 && (
            <Callout tone="warn" title="The defaults apply until the settings file is fixed or deleted">
              <ProblemList problems={settings.problems} />
            </Callout>
          )}
          <Panel title="Appearance" flush>
            <Setting name="Theme" description="System follows your computer between light and dark.">
              <SegmentedControl label="Appearance" options={THEMES} value={theme} onChange={chooseTheme} />
            </Setting>
          </Panel>
          <RunsPanel settings={settings} />
          <DataPanel settings={settings} />
          <QueueSettings />
        </div>
      )}
    </Page>
  );
}

function RunsPanel({ settings }: { readonly settings: SettingsView }): ReactNode {
  const { cores, maxWorkers } = settings;
  const change = useMutation(
    api.settings.change.mutationOptions({
      onError: toastError,
      onSuccess: (changed) => queryClient.setQueryData(api.settings.get.queryKey(), changed),
    }),
  );
  // Shown before it is saved, so that two quick clicks on a stepper count as two.
  const { workers, notify, keep_awake } = { ...settings, ...(change.isPending && change.variables) };
  const about = `How many run side by side. This computer has ${printCount(cores, "core")}. Fewer leave room for other programs, and never change an answer.`;
  return (
    <Panel title="Runs" flush>
      <Setting name="Workers" description={about}>
        {settings.workers !== cores && (
          <Button variant="ghost" onPress={() => change.mutate({ workers: null })}>
            One for each core
          </Button>
        )}
        <NumberField
          label="Workers"
          hideLabel
          className={styles.workers}
          minValue={1}
          maxValue={maxWorkers}
          step={1}
          value={workers ?? cores}
          onChange={(next) => change.mutate({ workers: Number.isNaN(next) || next === cores ? null : next })}
        />
      </Setting>
      {IS_DESKTOP && (
        <>
          <Setting name="Notifications" description="When a long run ends while you are in another window.">
            <Switch aria-label="Notifications" isSelected={notify} onChange={(on) => change.mutate({ notify: on })} />
          </Setting>
          <Setting name="Stay awake" description="The computer does not sleep during a run. Its screen still may.">
            <Switch
              aria-label="Stay awake"
              isSelected={keep_awake}
              onChange={(on) => change.mutate({ keep_awake: on })}
            />
          </Setting>
        </>
      )}
    </Panel>
  );
}
