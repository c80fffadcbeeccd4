import { skipToken, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type Entry, labelOf, placeOf, printPrinting } from "../../../core/decks/deck.ts";
import { labelsOf } from "../../../core/decks/diff.ts";
import { changeLine } from "../../../core/decks/edits.ts";
import { MAX_CATEGORIES_PER_CARD, MAX_COPIES } from "../../../core/decks/limits.ts";
import { api } from "../../api/client.ts";
import { Checkbox } from "../../components/checkbox.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { NumberField } from "../../components/number-field.tsx";
import { Select } from "../../components/select.tsx";
import { TextField } from "../../components/text-field.tsx";
import { SaveButtons } from "../page/deck-dialogs.tsx";
import styles from "./card-editor.module.css";
import { type EditSession, edit } from "./edit-session.ts";

const ANY = "";
const FINISHES = [
  { id: "nonfoil", label: "Not foil" },
  { id: "foil", label: "Foil" },
  { id: "etched", label: "Etched" },
] as const;

interface LineDialogProps {
  readonly session: EditSession;
  readonly line: Entry;
  readonly onClose: () => void;
}

export function LineDialog({ session: { id, deck }, line, onClose }: LineDialogProps): ReactNode {
  const [qty, setQty] = useState(line.qty);
  const [ticked, setTicked] = useState(labelsOf(line));
  const [typed, setTyped] = useState("");
  const [printed, setPrinted] = useState(line.printing ? printPrinting(line.printing) : ANY);
  const [finish, setFinish] = useState(line.finish);
  const { data: known = [] } = useQuery(
    api.decks.printings.queryOptions({ input: line.name === undefined ? skipToken : { name: line.name } }),
  );
  const printings = new Map(
    [...(line.printing ? [line.printing] : []), ...known].map((printing) => [printPrinting(printing), printing]),
  );
  const options = [...printings].map(([key, { set, number }]) => ({
    id: key,
    label: `${set.toUpperCase()} ${number}`,
  }));
  options.sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));

  const existing = [...new Set(deck.entries.flatMap(labelsOf))].sort((a, b) => a.localeCompare(b, "en"));
  const added = typed
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  const labels = [
    ...new Set([
      ...ticked,
      ...added.map((name) => existing.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name),
    ]),
  ];
  const placing = [...deck.declared, ...deck.entries.flatMap(({ categories }) => categories)].filter(
    ({ place }) => place && place !== "in-deck" && place !== placeOf(line),
  );
  const taken = added.find((name) => placing.some((category) => category.name === name));
  const error = taken
    ? `"${taken}" is a part of the deck. Move the card there from its menu.`
    : labels.length >= MAX_CATEGORIES_PER_CARD
      ? `A card can have at most ${MAX_CATEGORIES_PER_CARD - 1} categories.`
      : undefined;

  function apply(): void {
    edit(id, (current) => changeLine(current, line, { qty, labels, finish, printing: printings.get(printed) ?? null }));
    onClose();
  }
  const done = error === undefined && !Number.isNaN(qty) ? apply : undefined;
  return (
    <Dialog
      title={labelOf(line)}
      onClose={onClose}
      actions={<SaveButtons label="Done" onSave={done} onClose={onClose} />}
    >
      <div className={styles.fields}>
        <NumberField label="Copies" minValue={0} maxValue={MAX_COPIES} step={1} value={qty} onChange={setQty} />
        <Select
          label="Printing"
          options={[{ id: ANY, label: "Any" }, ...options]}
          value={printed}
          onChange={setPrinted}
          isDisabled={options.length === 0 || line.name === undefined}
        />
        <Select label="Finish" options={FINISHES} value={finish} onChange={setFinish} />
      </div>
      {existing.length > 0 && (
        <fieldset className={styles.categories}>
          <legend>Categories</legend>
          {existing.map((name) => (
            <Checkbox
              key={name}
              isSelected={ticked.includes(name)}
              onChange={(on) => setTicked(on ? [...ticked, name] : ticked.filter((other) => other !== name))}
            >
              {name}
            </Checkbox>
          ))}
        </fieldset>
      )}
      <TextField
        label="New categories"
        description="With commas between them. A question asks about one as in cat:Ramp."
        autoFocus
        maxLength={200}
        error={error}
        value={typed}
        onChange={setTyped}
        onKeyDown={(event) => (event.key === "Enter" ? done?.() : event.continuePropagation())}
      />
    </Dialog>
  );
}
