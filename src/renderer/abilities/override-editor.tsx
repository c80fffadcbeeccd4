import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Wording } from "../../core/abilities/overrides.ts";
import type { Card } from "../../core/cards/card.ts";
import { api, queryClient } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { TextField } from "../components/text-field.tsx";
import { toast } from "../components/toast.tsx";
import { useSettled } from "../components/use-settled.ts";
import styles from "./abilities.module.css";
import { StatusBadge } from "./card-badge.tsx";
import { type OverrideDraft, setOverrideDraft } from "./override-drafts.ts";
import { Paragraphs } from "./paragraphs.tsx";
import { STATUSES } from "./statuses.ts";

const TYPING_PAUSE_MS = 150;

function wordingOf({ texts, leavesOut }: OverrideDraft): Wording {
  return { texts, leavesOut: leavesOut.split("\n").filter((line) => line.trim() !== "") };
}

export function OverrideEditor({ card, draft }: { readonly card: Card; readonly draft: OverrideDraft }): ReactNode {
  const { name, faces } = card;
  const paused = useSettled(draft, TYPING_PAUSE_MS);
  const input = { name, ...wordingOf(paused) };
  const check = useQuery(api.abilities.check.queryOptions({ input, placeholderData: keepPreviousData, gcTime: 0 }));
  const close = (): void => setOverrideDraft(name, undefined);
  const save = useMutation(
    api.abilities.saveOverride.mutationOptions({
      onSuccess: async () => {
        await queryClient.invalidateQueries({ queryKey: api.abilities.key() });
        close();
        toast("The override is saved.");
      },
    }),
  );
  const change = (changes: Partial<OverrideDraft>): void => {
    save.reset();
    setOverrideDraft(name, { ...draft, ...changes });
  };
  const error = check.error ?? save.error;
  const read = check.error ? undefined : check.data;
  return (
    <>
      <Panel
        title="Your override"
        description="In Oracle wording, one ability a line. ~ is the card."
        actions={
          <>
            <Button onPress={close}>Cancel</Button>
            <Button
              variant="primary"
              isPending={save.isPending}
              onPress={() => save.mutate({ name, ...wordingOf(draft) })}
            >
              Save override
            </Button>
          </>
        }
      >
        {faces.map((face, at) => (
          <TextField
            key={at}
            label={faces.length > 1 ? `Rules text of ${face.name}` : "Rules text"}
            rows={faces.length > 1 ? 3 : 5}
            autoFocus={at === 0}
            value={draft.texts[at]}
            onChange={(text) => change({ texts: draft.texts.with(at, text) })}
          />
        ))}
        <TextField
          label="What it leaves out"
          placeholder="Nothing"
          description="One a line, and only benefits. The card is then approximated."
          rows={1}
          value={draft.leavesOut}
          onChange={(leavesOut) => change({ leavesOut })}
        />
        {error && <ProblemList problems={problemsOf(error)} />}

        <p role="status" aria-label="Result" className={styles.result}>
          {read && <StatusBadge {...read.standing} />}
          {read && <Muted>{STATUSES[read.standing.status].means}</Muted>}
        </p>
      </Panel>
      {read && (
        <Panel flush>
          <Paragraphs card={card} read={read} source="What you typed" />
        </Panel>
      )}
    </>
  );
}
