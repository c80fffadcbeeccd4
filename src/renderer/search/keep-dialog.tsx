import { useMutation } from "@tanstack/react-query";
import { shuffle } from "d3-array";
import { ArrowUpRight, Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { DeckCard } from "../../core/decks/resolved-deck.ts";
import { OPENER_SIZE, parseOpener, printOpener } from "../../core/search/properties/opener.ts";
import type { StoredSearch } from "../../service/search/stored-run.ts";
import { client } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Button, LinkButton } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Row } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { LoadingState } from "../components/states.tsx";
import { TextField } from "../components/text-field.tsx";
import { useCards } from "../odds/choices.ts";
import { useRun } from "../runs/run-queries.ts";
import { UnfinishedRun } from "../runs/run-status.tsx";
import { Advice, Caveats } from "./answers/headline.tsx";
import { type Subject, usePreferences } from "./preferences.ts";

function deal(library: readonly DeckCard[]): string {
  const names = library.flatMap(({ card, qty }) => Array<string>(qty).fill(card.name));
  return printOpener(shuffle(names).slice(0, OPENER_SIZE).sort(), "\n");
}

interface KeepDialogProps {
  readonly subject: Subject;
  readonly text: string;
  readonly onClose: () => void;
}

export function KeepDialog({ subject, text, onClose }: KeepDialogProps): ReactNode {
  const library = useCards(false);
  const settings = usePreferences((preferences) => preferences.settings);
  const [hand, setHand] = useState(() => deal(library));
  const {
    mutate,
    reset,
    data: started,
    error,
    isPending,
  } = useMutation({
    mutationFn: async () =>
      client.search.start({ ...subject, text, settings: { ...settings, opener: parseOpener(hand) } }),
  });
  const actions = started ? (
    <>
      <LinkButton icon={ArrowUpRight} href={`/runs/${started.id}`}>
        Open this run
      </LinkButton>
      <Button onPress={reset}>Another hand</Button>
    </>
  ) : (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isPending={isPending} onPress={() => mutate()}>
        Weigh it
      </Button>
    </>
  );
  return (
    <Dialog title="Should I keep this hand?" size={started ? "lg" : "md"} onClose={onClose} actions={actions}>
      {started ? (
        <Verdict id={started.id} />
      ) : (
        <>
          <TextField
            label="Opener"
            description="Seven cards, one name to a line, with any count first. A pilot who cannot see the library plays it, and a mulligan, for every property in this file."
            rows={OPENER_SIZE}
            mono
            value={hand}
            onChange={setHand}
          />
          <Row>
            <Button icon={Dices} onPress={() => setHand(deal(library))}>
              Deal another
            </Button>
          </Row>
          {error && <ProblemList problems={problemsOf(error)} />}
        </>
      )}
    </Dialog>
  );
}

function Verdict({ id }: { readonly id: string }): ReactNode {
  const { data, error } = useRun<StoredSearch>(id);
  if (!data) return error ? <ProblemList problems={problemsOf(error)} /> : <LoadingState />;
  if (!data.report?.opener) return <UnfinishedRun run={data.run} />;
  return (
    <>
      <Advice opener={data.report.opener} />
      <Caveats report={data.report} />
    </>
  );
}
