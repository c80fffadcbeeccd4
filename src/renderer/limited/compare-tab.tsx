import { useMutation } from "@tanstack/react-query";
import { ArrowRight, Scale } from "lucide-react";
import type { ReactNode } from "react";
import { BUILDS_LIMITS } from "../../core/limited/spec.ts";
import { api } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Muted, Panel, Row, Spacer } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { ErrorState } from "../components/states.tsx";
import { TextField } from "../components/text-field.tsx";
import { useRun } from "../runs/run-queries.ts";
import { BuildsResult, type StoredBuilds } from "./builds-result.tsx";
import { choose, useChoices } from "./choices.ts";
import styles from "./limited.module.css";
import { useSetInput, useSetRuns } from "./limited-queries.ts";

const NAMES = ["Build A", "Build B"] as const;

function Latest({ id }: { readonly id: string }): ReactNode {
  const { data, error } = useRun<StoredBuilds>(id);
  return error ? (
    <ErrorState title="The last comparison could not be read" error={error} />
  ) : (
    data && <BuildsResult stored={data} />
  );
}

export function CompareTab({ code }: { readonly code: string }): ReactNode {
  const { lists, games, settings } = useChoices(code);
  const { format, seed } = settings;
  const set = useSetInput(code);
  const latest = useSetRuns("builds", code, format).data?.[0];
  const start = useMutation(api.limited.compare.mutationOptions());
  const [a, b] = lists;
  const files = NAMES.map((file, at) => ({ file, text: lists[at] }));
  return (
    <>
      <Panel
        title="Two lists of 40 cards"
        description={`Both play the same ${format} decks on the same shuffles. It is good at a swap of a few cards, and weak at ranking unlike decks.`}
      >
        <div className={styles.halves}>
          {NAMES.map((name, at) => (
            <TextField
              key={name}
              mono
              rows={8}
              label={name}
              placeholder={"2 Llanowar Elves\n9 Forest\n…"}
              value={lists[at]}
              onChange={(text) => choose(code, { lists: at === 0 ? [text, b] : [a, text] })}
            />
          ))}
        </div>
        {start.error && <ProblemList problems={problemsOf(start.error)} />}
        <Row>
          {a.trim() !== "" && b.trim() === "" && (
            <Button icon={ArrowRight} onPress={() => choose(code, { lists: [a, a] })}>
              Start B from A
            </Button>
          )}
          <Spacer />
          <Muted>Games for each</Muted>
          <NumberField
            label="Games for each"
            hideLabel
            className={styles.number}
            minValue={1}
            maxValue={BUILDS_LIMITS.games}
            step={1}
            value={games}
            onChange={(value) => Number.isNaN(value) || choose(code, { games: value })}
          />
          <Button
            variant="primary"
            icon={Scale}
            isDisabled={lists.some((text) => text.trim() === "") || latest?.status === "running"}
            isPending={start.isPending}
            onPress={() => start.mutate({ ...set, lists: [files[0], files[1]], settings: { format, games, seed } })}
          >
            Compare
          </Button>
        </Row>
      </Panel>
      {latest && <Latest id={latest.id} />}
    </>
  );
}
