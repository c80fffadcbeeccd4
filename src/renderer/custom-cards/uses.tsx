import type { ReactNode } from "react";
import { Link } from "wouter";
import { printCount } from "../../core/runs/figures.ts";
import type { CardUse } from "../../service/custom-cards/uses.ts";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Muted } from "../components/page.tsx";
import { deckPath } from "../decks/deck-actions.ts";
import styles from "./custom-cards.module.css";

export function UseList({
  uses,
  withQuestions,
}: {
  readonly uses: readonly CardUse[];
  readonly withQuestions?: boolean;
}): ReactNode {
  return (
    <ul aria-label="Decks that use it" className={styles.uses}>
      {uses.map(({ id, name, qty, questions }) => (
        <li key={id}>
          <Link href={deckPath(id)}>{name}</Link> <Muted>× {qty}</Muted>
          {withQuestions && questions.length > 0 && <p>Change the name yourself in {questions.join(" and ")}.</p>}
        </li>
      ))}
    </ul>
  );
}

interface UsesDialogProps {
  readonly change: "rename" | "delete";
  readonly name: string;
  readonly uses: readonly CardUse[];
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before a change that reaches into decks. */
export function UsesDialog({ change, name, uses, onConfirm, onClose }: UsesDialogProps): ReactNode {
  const isRename = change === "rename";
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant={isRename ? "primary" : "danger"} onPress={onConfirm}>
        {isRename ? "Rename" : "Delete"}
      </Button>
    </>
  );
  return (
    <Dialog title={`${isRename ? "Rename" : "Delete"} ${name}?`} size="sm" onClose={onClose} actions={actions}>
      <p>
        It is in {printCount(uses.length, "deck")}, where it will{" "}
        {isRename ? "take its new name" : "become an unknown card"}. Earlier runs keep it as it was.
      </p>
      <UseList uses={uses} withQuestions={isRename} />
    </Dialog>
  );
}
