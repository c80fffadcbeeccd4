import { useMutation } from "@tanstack/react-query";
import { Fragment, type ReactNode, useState } from "react";
import { printSequences, type Sequences, sequencesSchema, YIELDS } from "../../core/abilities/sequences.ts";
import type { UnreadCard } from "../../service/api/curve-routes.ts";
import { api, client, queryClient } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { ManaText } from "../components/mana.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { TextField } from "../components/text-field.tsx";
import { toast, toastError } from "../components/toast.tsx";
import styles from "./curve.module.css";

const NAMES = { mana: "Mana", draw: "Cards drawn", treasure: "Treasures" } as const;
const PARTS = [
  ["prefix", "at first"],
  ["repeat", "then over and over"],
] as const;

/** By `mana prefix` and the like, and `colours`. */
type Typed = Readonly<Record<string, string>>;

function typedOf(sequences: Sequences = {}): Typed {
  const lists = YIELDS.flatMap((kind) =>
    PARTS.map(([part]) => [`${kind} ${part}`, sequences[kind]?.[part].join(", ") ?? ""]),
  );
  return { ...Object.fromEntries(lists), colours: sequences.colours ?? "" };
}

function readTyped(typed: Typed): ReturnType<typeof sequencesSchema.safeParse> {
  const amounts = (text: string): number[] =>
    (text.match(/[^\s,]+/g) ?? []).map((word) => (/^\d{1,9}$/.test(word) ? Number(word) : -1));
  const given = YIELDS.flatMap((kind) => {
    const [prefix, repeat] = PARTS.map(([part]) => amounts(typed[`${kind} ${part}`]));
    return prefix.length + repeat.length > 0 ? [[kind, { prefix, repeat }]] : [];
  });
  const colours = typed.colours.replace(/[\s,{}]/g, "");
  return sequencesSchema.safeParse({ ...Object.fromEntries(given), ...(colours && { colours }) });
}

async function store(name: string, sequences: Sequences | undefined): Promise<void> {
  await client.curve.setSequences({ name, sequences });
  await queryClient.invalidateQueries({ queryKey: api.curve.unread.key() });
}

interface SequencesDialogProps {
  readonly card: UnreadCard;
  readonly onClose: () => void;
}

export function SequencesDialog({ card: { name, text, sequences }, onClose }: SequencesDialogProps): ReactNode {
  const [typed, setTyped] = useState(typedOf(sequences));
  const { data, error } = readTyped(typed);
  const save = useMutation({
    mutationFn: (next: Sequences | undefined) => store(name, next),
    onSuccess: (_, next) => {
      onClose();
      toast(`The sequences are ${next ? "saved" : "removed"}.`, {
        undo: () => store(name, sequences).catch(toastError),
      });
    },
  });
  const field = (key: string): { value: string; onChange: (value: string) => void } => ({
    value: typed[key],
    onChange: (value) => setTyped({ ...typed, [key]: value }),
  });
  const actions = (
    <>
      {sequences && <Button onPress={() => save.mutate(undefined)}>Remove</Button>}
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={!data} isPending={save.isPending} onPress={() => save.mutate(data)}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={`Sequences for ${name}`} onClose={onClose} actions={actions}>
      <p className={styles.oracle}>
        <ManaText text={text} />
      </p>
      <p>Give an amount for each turn, from the one on which it is played. A mana dork is 0 at first, and then 1.</p>
      <div className={styles.sequences}>
        {YIELDS.map((kind) => (
          <Fragment key={kind}>
            {PARTS.map(([part, words]) => (
              <TextField key={part} label={`${NAMES[kind]} ${words}`} {...field(`${kind} ${part}`)} />
            ))}
          </Fragment>
        ))}
        <TextField
          label="Colours of its mana"
          placeholder="As on the card"
          description="Letters from WUBRGC."
          {...field("colours")}
        />
      </div>
      <p role="status">
        {data ? `It is cast for its cost, and gives ${printSequences(data)}.` : error.issues[0].message}
      </p>
      {save.error && <ProblemList problems={problemsOf(save.error)} />}
    </Dialog>
  );
}
