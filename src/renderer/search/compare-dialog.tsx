import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Run } from "../../service/runs/run.ts";
import { api, client } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Muted } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { type Option, Select } from "../components/select.tsx";
import { printFile, printStart } from "../runs/run-words.ts";
import type { Subject } from "./preferences.ts";

const MOST_LISTED = 30;

interface Rival extends Option {
  /** The two runs' ids, the older list first. */
  runs(): Promise<readonly string[]>;
}

function useRivals(run: Run, { deckId, plan: own }: Subject): Rival[] {
  const runs = useQuery(api.runs.list.queryOptions({ input: { kind: "search", deckId } })).data ?? [];
  const versions = useQuery(api.history.versions.queryOptions({ input: { deckId }, gcTime: 0 })).data ?? [];
  const plans = useQuery(api.decks.get.queryOptions({ input: { id: deckId } })).data?.plans ?? [];
  const lists = versions.filter(
    (version) =>
      version === versions.findLast(({ listId }) => listId === version.listId) && version.listId !== versions[0].listId,
  );
  const alike = async (variant: { plan?: string; version?: string }): Promise<string> =>
    (await client.search.startAlike({ id: run.id, deckId, ...variant })).id;
  return [
    ...[undefined, ...plans]
      .filter((plan) => plan !== own)
      .map((plan) => ({
        id: `plan ${JSON.stringify(plan)}`,
        label: plan === undefined ? "The main deck" : `Sideboard plan: ${plan}`,
        runs: async () => [run.id, await alike({ plan })],
      })),
    ...lists.slice(0, MOST_LISTED).map(({ id, message, at }) => ({
      id,
      label: `Version: ${message}`,
      description: printStart({ createdAt: at }),
      runs: async () => [await alike({ version: id }), run.id],
    })),
    ...runs
      .filter(({ id, status }) => id !== run.id && status === "done")
      .slice(0, MOST_LISTED)
      .map((other) => ({
        id: other.id,
        label: `Run: ${other.deckName}, ${printFile(other)}, on the ${other.seat}`,
        description: printStart(other),
        runs: async () => [other.id, run.id],
      })),
  ];
}

interface CompareDialogProps {
  readonly run: Run;
  readonly subject: Subject;
  readonly onClose: () => void;
}

export function CompareDialog({ run, subject, onClose }: CompareDialogProps): ReactNode {
  const [, navigate] = useLocation();
  const rivals = useRivals(run, subject);
  const [chosen, setChosen] = useState<string>();
  const rival = rivals.find(({ id }) => id === chosen) ?? rivals.at(0);
  const { mutate, error, isPending } = useMutation({
    mutationFn: (one: Rival) => one.runs(),
    onSuccess: (ids) => navigate(`/runs/compare/${ids.join("/")}`),
  });
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={!rival} isPending={isPending} onPress={() => rival && mutate(rival)}>
        Compare
      </Button>
    </>
  );
  return (
    <Dialog title="Compare this search" onClose={onClose} actions={actions}>
      {rival && <Select label="With" options={rivals} value={rival.id} onChange={setChosen} />}
      <Muted>
        {rival
          ? "A version or a plan is searched now, on the same seeds. Games are compared in pairs, which takes out much of the luck."
          : "There is nothing to compare it with yet. Change the list, or add a sideboard plan, and search again."}
      </Muted>
      {error && <ProblemList problems={problemsOf(error)} />}
    </Dialog>
  );
}
