import { useQuery } from "@tanstack/react-query";
import { ListChecks } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { DeckReview } from "../../core/decks/review.ts";
import { printSeat } from "../../core/runs/answers.ts";
import type { Seat } from "../../service/runs/run.ts";
import { api } from "../api/client.ts";
import { LinkButton } from "../components/button.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { Select } from "../components/select.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { deckPath } from "../decks/deck-actions.ts";
import { titleOf } from "../odds/file-dialogs.tsx";
import { chooseFile, type RunSettings, usePreferences } from "../odds/preferences.ts";
import styles from "./what-if.module.css";

export interface Asking {
  readonly deckId: string;
  readonly file: string;
  readonly seat: Seat;
  readonly settings: RunSettings;
}

export interface Asked {
  /** A new object whenever the answers could differ, which includes a change to the stored list. */
  readonly asking: Asking;
  readonly review: DeckReview;
  /** Picks the file and the seat, which are those of the Odds tab. */
  readonly controls: ReactNode;
}

const SEATS = (["play", "draw"] as const).map((id) => ({ id, label: printSeat(id === "draw") }));

/** Shows its children once the deck has a list and a question file to ask of it. */
export function WithQuestions({
  deckId,
  children,
}: {
  deckId: string;
  children: (asked: Asked) => ReactNode;
}): ReactNode {
  const files = useQuery(api.questions.files.queryOptions({ input: { deckId } }));
  const review = useQuery(api.decks.get.queryOptions({ input: { id: deckId } })).data?.review;
  const { seat, settings, files: chosen } = usePreferences();
  const names = files.data;
  const file =
    names?.find((name) => name === chosen[deckId]) ??
    names?.find((name) => name.startsWith("starter.")) ??
    names?.at(0);
  const asking = useMemo(
    () => review && file && { deckId, file, seat, settings },
    [deckId, file, seat, settings, review],
  );

  if (files.error) return <ErrorState error={files.error} onRetry={files.refetch} />;
  if (!names || !review) return <LoadingState />;
  if (!asking) {
    const toOdds = <LinkButton href={deckPath(deckId, "odds")}>Go to Odds</LinkButton>;
    return (
      <EmptyState icon={ListChecks} title="No questions yet" actions={toOdds}>
        Give the deck a question file, and its odds can be followed from one list to the next.
      </EmptyState>
    );
  }
  const controls = (
    <>
      <Select
        label="Question file"
        hideLabel
        className={styles.file}
        options={names.map((id) => ({ id, label: titleOf(id) }))}
        value={asking.file}
        onChange={(name) => chooseFile(deckId, name)}
      />
      <SegmentedControl
        label="Seat"
        options={SEATS}
        value={seat}
        onChange={(seat) => usePreferences.setState({ seat })}
      />
    </>
  );
  return children({ asking, review, controls });
}
