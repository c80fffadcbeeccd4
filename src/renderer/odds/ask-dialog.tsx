import { type ReactNode, useState } from "react";
import { matchesOrNone } from "../../core/odds/criteria/deck-matches.ts";
import { addCriterion } from "../../core/odds/criteria/editing/additions.ts";
import { nameClause } from "../../core/odds/criteria/editing/names.ts";
import { SUBJECT_WORDS, type Subject, withSubject } from "../../core/odds/criteria/editing/subjects.ts";
import type { Criteria } from "../../core/odds/criteria/schema.ts";
import { MAX_TURN } from "../../core/odds/limits.ts";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Select } from "../components/select.tsx";
import { TextField } from "../components/text-field.tsx";
import { toast } from "../components/toast.tsx";
import { useCards } from "./choices.ts";
import { Count } from "./forms/fields.tsx";
import styles from "./forms/forms.module.css";
import type { OpenFile } from "./open-file.ts";
import { CardPicker } from "./picker/card-picker.tsx";

const SUBJECTS = (["hand", "cast", "battlefield", "graveyard"] as const).map((id) => ({
  id,
  label: SUBJECT_WORDS[id],
}));

interface AskDialogProps {
  readonly open: OpenFile;
  readonly criteria: Criteria;
  readonly onClose: () => void;
}

/** A question made with clicks alone: some cards, at least N of them, by turn T. */
export function AskDialog({ open, criteria, onClose }: AskDialogProps): ReactNode {
  const [query, setQuery] = useState("");
  const [subject, setSubject] = useState<Subject>("hand");
  const [min, setMin] = useState(1);
  const [turn, setTurn] = useState(3);
  const [name, setName] = useState("");
  const cards = useCards(subject === "cast" || subject === "battlefield");
  const everyCard = useCards(true);
  const clause = withSubject({ turn, query, min }, subject);
  const hasCards = matchesOrNone(query, cards).length > 0;

  function add(): void {
    const edits = addCriterion(criteria, name.trim() || nameClause(clause), clause, everyCard);
    open.edit(...edits);
    toast(edits.length > 1 ? "Question added, and its cards to the spells you cast." : "Question added.");
    onClose();
  }
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={!hasCards} onPress={add}>
        Add
      </Button>
    </>
  );
  return (
    <Dialog title="How often do I have…" size="lg" onClose={onClose} actions={actions}>
      <div className={styles.line}>
        <Count label="At least" least={1} value={min} onChange={setMin} />
        <Select
          label="Of the cards below"
          className={styles.subject}
          options={SUBJECTS}
          value={subject}
          onChange={setSubject}
        />
        <Count label="By turn" most={MAX_TURN} value={turn} onChange={setTurn} />
        <TextField
          label="Name"
          className={styles.grow}
          placeholder={hasCards ? nameClause(clause) : "Optional"}
          value={name}
          onChange={setName}
        />
      </div>
      <CardPicker cards={cards} query={query} onChange={setQuery} />
    </Dialog>
  );
}
