import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { MAX_BATCH_NAME_LENGTH } from "../../core/batches/cell.ts";
import { printSeat } from "../../core/runs/answers.ts";
import { api, client } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Muted, Row, Spacer } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { TextField } from "../components/text-field.tsx";
import { usePreferences } from "../odds/preferences.ts";
import { batchPath } from "./batch-status.tsx";
import styles from "./batches.module.css";

interface Choice<Value> {
  readonly key: string;
  readonly label: ReactNode;
  readonly value: Value;
}

const SEATS = (["play", "draw"] as const).map((key) => ({ key, label: printSeat(key === "draw"), value: key }));

const OF_EACH_DECK = [
  { key: "starter", label: "A starter suite for each deck", value: "starter" },
  { key: "own", label: "Each deck's own files", value: "own" },
] as const;

const picked = <Value,>(choices: readonly Choice<Value>[], keys: readonly string[]): Value[] =>
  choices.filter(({ key }) => keys.includes(key)).map(({ value }) => value);

export function NewBatchDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const { data: stored = [], error: unlisted } = useQuery(api.decks.list.queryOptions());
  const { data: files = [] } = useQuery(api.batches.files.queryOptions());
  const { settings } = usePreferences();
  const [name, setName] = useState("");
  const [someDecks, setDecks] = useState<readonly string[]>();
  const [asked, setAsked] = useState<readonly string[]>(["starter"]);
  const [seats, setSeats] = useState<readonly string[]>(["play"]);
  const [plans, setPlans] = useState(true);

  const decks = stored.map(({ id, name }) => ({ key: id, label: name, value: { deckId: id } }));
  const chosen = someDecks ?? decks.map(({ key }) => key);
  const borrowed = stored.flatMap(({ id, name }) =>
    files
      // Another deck's starter suite asks after that deck's cards.
      .filter(({ deckId, file }) => deckId === id && !file.startsWith("starter."))
      .map((value) => ({
        key: `${id}/${value.file}`,
        value,
        label: (
          <span>
            {value.file.replace(/(\.criteria)?\.toml$/, "")} <Muted>of {name}</Muted>
          </span>
        ),
      })),
  );
  const request = {
    name,
    decks: picked(decks, chosen),
    plans,
    questions: [...picked(OF_EACH_DECK, asked), ...picked(borrowed, asked)],
    seats: picked(SEATS, seats),
    settings,
  };
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => client.batches.start(request),
    onSuccess: ({ id }) => navigate(batchPath(id)),
  });
  const complete = [request.decks, request.questions, request.seats].every(({ length }) => length > 0);
  const all = chosen.length === decks.length;
  const actions = (
    <>
      {!complete && <Muted>Choose at least one deck, question and seat.</Muted>}
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={!complete} isPending={isPending} onPress={() => mutate()}>
        Run batch
      </Button>
    </>
  );
  return (
    <Dialog title="New batch" size="lg" onClose={onClose} actions={actions}>
      <TextField
        label="Name"
        placeholder="Optional"
        maxLength={MAX_BATCH_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <div className={styles.form}>
        <section aria-label="Decks">
          <Row>
            <h3>Decks</h3>
            <Spacer />
            <Button size="sm" variant="ghost" onPress={() => setDecks(all ? [] : undefined)}>
              {all ? "Select none" : "Select all"}
            </Button>
          </Row>
          <div className={styles.choices}>
            <Choices choices={decks} keys={chosen} onChange={setDecks} />
          </div>
          <Checkbox isSelected={plans} onChange={setPlans}>
            With their sideboard plans
          </Checkbox>
        </section>
        <section aria-label="Questions">
          <h3>Questions</h3>
          <div className={styles.choices}>
            <Choices choices={OF_EACH_DECK} keys={asked} onChange={setAsked} />
            {borrowed.length > 0 && <Muted>Asked of every deck</Muted>}
            <Choices choices={borrowed} keys={asked} onChange={setAsked} />
          </div>
          <Row>
            <Choices choices={SEATS} keys={seats} onChange={setSeats} />
          </Row>
        </section>
      </div>
      <ProblemList problems={[unlisted, error].flatMap((one) => (one ? problemsOf(one) : []))} />
    </Dialog>
  );
}

interface ChoicesProps {
  readonly choices: readonly Choice<unknown>[];
  readonly keys: readonly string[];
  readonly onChange: (keys: readonly string[]) => void;
}

function Choices({ choices, keys, onChange }: ChoicesProps): ReactNode {
  return choices.map(({ key, label }) => (
    <Checkbox
      key={key}
      isSelected={keys.includes(key)}
      onChange={(on) => onChange(on ? [...keys, key] : keys.filter((other) => other !== key))}
    >
      {label}
    </Checkbox>
  ));
}
