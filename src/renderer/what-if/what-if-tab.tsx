import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { copies } from "../../core/decks/deck.ts";
import { playedCards } from "../../core/decks/review.ts";
import { type Change, printChanges } from "../../core/what-if/changes.ts";
import { client } from "../api/client.ts";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { announceChange } from "../decks/deck-actions.ts";
import { type Asked, WithQuestions } from "./asking.tsx";
import { CardCounts } from "./card-counts.tsx";
import { Comparison } from "./comparison.tsx";
import { LandSweep } from "./land-sweep.tsx";
import { Tune } from "./tune.tsx";
import styles from "./what-if.module.css";
import { change, setChanges, useChanges } from "./workbench.ts";

const VIEWS = [
  { id: "compare", label: "Compare" },
  { id: "sweep", label: "Sweep lands" },
  { id: "tune", label: "Tune" },
] as const;

export function WhatIfTab({ deckId }: { readonly deckId: string }): ReactNode {
  return <WithQuestions deckId={deckId}>{(asked) => <Workbench {...asked} />}</WithQuestions>;
}

function Workbench({ asking, review, controls }: Asked): ReactNode {
  const { deckId } = asking;
  const changes = useChanges(deckId);
  const [view, setView] = useState<(typeof VIEWS)[number]["id"]>("compare");
  const onTry = (more: readonly Change[]): void => {
    change(deckId, ...more);
    setView("compare");
  };
  return (
    <>
      <Row>
        {controls}
        <Spacer />
        <SegmentedControl label="View" options={VIEWS} value={view} onChange={setView} />
      </Row>
      <div className={styles.columns}>
        <CardCounts deckId={deckId} review={review} changes={changes} />
        <div className={styles.results}>
          {changes.length > 0 && <Unsaved deckId={deckId} changes={changes} size={copies(playedCards(review.cards))} />}
          {view === "compare" && <Comparison asking={asking} changes={changes} />}
          {view === "sweep" && <LandSweep asking={asking} changes={changes} onTry={onTry} />}
          {/* Its ranking can have taken minutes, so it outlasts a look at the other views. */}
          <div className={styles.results} hidden={view !== "tune"}>
            <Tune asking={asking} review={review} changes={changes} onTry={onTry} />
          </div>
        </div>
      </div>
    </>
  );
}

function Unsaved({ deckId, changes, size }: { deckId: string; changes: readonly Change[]; size: number }): ReactNode {
  const { mutate: save, isPending } = useMutation({
    mutationFn: () => client.whatIf.save({ deckId, changes }),
    onSuccess: ({ previous }) => {
      setChanges(deckId, []);
      return announceChange(`Saved ${printChanges(changes)}.`, deckId, previous);
    },
    onError: toastError,
  });
  const discard = (): void => {
    setChanges(deckId, []);
    toast("Discarded the changes.", { undo: () => change(deckId, ...changes) });
  };
  const grown = changes.reduce((sum, { by }) => sum + by, 0);
  return (
    <section aria-label="Unsaved changes" className={styles.unsaved}>
      <Row>
        {changes.map((one) => (
          <Button
            key={one.name}
            size="sm"
            aria-label={`Take back ${printChanges([one])}`}
            isDisabled={isPending}
            onPress={() => change(deckId, { name: one.name, by: -one.by })}
          >
            {printChanges([one])} <X size={12} aria-hidden />
          </Button>
        ))}
        {grown !== 0 && <Badge tone="warn">{`${size + grown} cards, was ${size}`}</Badge>}
      </Row>
      <Button variant="ghost" isDisabled={isPending} onPress={discard}>
        Discard
      </Button>
      <Button variant="primary" isPending={isPending} onPress={() => save()}>
        Save
      </Button>
    </section>
  );
}
