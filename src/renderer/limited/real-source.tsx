import { useMutation } from "@tanstack/react-query";
import { Trash2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { FileTrigger } from "react-aria-components";
import { CREDIT, isWellKnown } from "../../core/limited/real-ratings.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { RealStatus } from "../../service/limited/real-store.ts";
import { client } from "../api/client.ts";
import { readUserFile } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Switch } from "../components/checkbox.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { printStart } from "../runs/run-words.ts";
import { showReal, useReal, useSetInput } from "./limited-queries.ts";

function printStatus({ ratings, origin }: RealStatus): string {
  if (!ratings)
    return "Export the table on 17Lands' card data page as CSV, with its Ever in Hand columns, and import it here.";
  const from =
    origin && `${origin.file ? `imported from ${origin.file}` : "fetched"} on ${printStart({ createdAt: origin.at })}`;
  const cards =
    from &&
    `${printCount(ratings.cards.length, "card")}, ${from}. ${ratings.cards.filter(isWellKnown).length} have enough games to use.`;
  const pairs =
    ratings.pairs.length > 0
      ? `${printCount(ratings.pairs.length, "colour pair")}.`
      : "Import a table of colour pairs to compare those too.";
  return [cards, pairs].filter(Boolean).join(" ");
}

/** Where a set's real win rates come from. */
export function RealSource({ code }: { readonly code: string }): ReactNode {
  const set = useSetInput(code);
  const { data: status, error: unread } = useReal(code);
  const change = useMutation({
    mutationFn: async (call: () => Promise<RealStatus>) => showReal(code, await call()),
  });
  const importFile = (file?: File): void =>
    file &&
    change.mutate(async () => client.limited.importReal({ ...set, file: file.name, text: await readUserFile(file) }));
  const error = change.error ?? unread;
  const actions = (
    <>
      {(status?.ratings || unread) && (
        <Button variant="ghost" icon={Trash2} onPress={() => change.mutate(() => client.limited.forgetReal({ code }))}>
          Forget
        </Button>
      )}
      <FileTrigger onSelect={(files) => importFile(files?.[0])}>
        <Button icon={Upload} isPending={change.isPending}>
          Import a CSV
        </Button>
      </FileTrigger>
    </>
  );
  return (
    <Panel title="Real games" description={status && printStatus(status)} actions={actions}>
      {error && <ProblemList problems={problemsOf(error)} />}
      <Switch
        isSelected={status?.daily ?? false}
        isReadOnly={change.isPending}
        onChange={(daily) => change.mutate(() => client.limited.refreshReal({ code, daily }))}
      >
        Fetch this set's ratings from 17Lands, at most once a day
      </Switch>
      {status?.problem && <Callout tone="warn">{status.problem}</Callout>}
      {status?.origin?.terms && <Callout title="17Lands says">{status.origin.terms}</Callout>}
      <Muted>
        {CREDIT} It has no public API, so read its usage guidelines before you turn fetching on. Real rates never change
        a simulated figure.
      </Muted>
    </Panel>
  );
}
