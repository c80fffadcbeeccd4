import { useQuery } from "@tanstack/react-query";
import { CircleHelp, X } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { type Holding, printHeldPrinting } from "../../core/collection/holdings.ts";
import { api } from "../api/client.ts";
import { CardName, CardPreview } from "../cards/card-preview.tsx";
import { FINISHES } from "../collection/finishes.ts";
import { Badge } from "../components/badge.tsx";
import { Button, IconButton } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Muted, Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { Select } from "../components/select.tsx";
import { toastError } from "../components/toast.tsx";
import styles from "./scan.module.css";
import { cardNamed, change, type Doubt, type Item, isCard, printConfidence, put, type ScannedCard } from "./scanned.ts";

const remove = (id: string): void => change((items) => items.filter((item) => item.id !== id));

export function ScannedList({ items }: { readonly items: readonly Item[] }): ReactNode {
  return (
    <ul aria-label="Scanned cards" aria-live="polite" className={styles.list}>
      {items.map((item) => (
        <ListItem key={item.id} item={item} />
      ))}
    </ul>
  );
}

const ListItem = memo(({ item }: { readonly item: Item }) =>
  isCard(item) ? <CardItem {...item} /> : <DoubtItem {...item} />,
);

function CardItem({ id, card, confidence }: ScannedCard): ReactNode {
  const [isEditing, setEditing] = useState(false);
  return (
    <li className={styles.card}>
      <div className={styles.words}>
        <CardName name={card.name} />
        <Row>
          <Muted>{confidence === undefined ? "Picked by you" : `${printConfidence(confidence)} sure`}</Muted>
          {card.finish !== "nonfoil" && <Badge tone="accent">{card.finish}</Badge>}
          {card.guessed && <Badge tone="warn">printing guessed</Badge>}
        </Row>
      </div>
      <Button size="sm" onPress={() => setEditing(true)}>
        {printHeldPrinting(card) || "Printing"}
      </Button>
      <IconButton size="sm" icon={X} label={`Remove ${card.name}`} onPress={() => remove(id)} />
      {isEditing && (
        <PrintingDialog
          card={card}
          onSave={(edited) => put({ id, card: edited, confidence })}
          onClose={() => setEditing(false)}
        />
      )}
    </li>
  );
}

function DoubtItem({ id, candidates, file }: Doubt): ReactNode {
  return (
    <li className={styles.doubt}>
      <Row>
        <CircleHelp size={15} aria-hidden />
        <strong>Which card is it?</strong>
        <Spacer />
        <IconButton size="sm" icon={X} label="None of these" onPress={() => remove(id)} />
      </Row>
      {file && <Muted>In {file}</Muted>}
      {candidates.map(({ name, confidence }) => (
        <CardPreview key={name} name={name}>
          <Button size="sm" className={styles.candidate} onPress={() => cardNamed(id, name).then(put, toastError)}>
            <span>{name}</span> <Muted>{printConfidence(confidence)}</Muted>
          </Button>
        </CardPreview>
      ))}
    </li>
  );
}

interface PrintingDialogProps {
  readonly card: Holding;
  readonly onSave: (card: Holding) => void;
  readonly onClose: () => void;
}

function PrintingDialog({ card, onSave, onClose }: PrintingDialogProps): ReactNode {
  const [edited, setEdited] = useState(card);
  const all = useQuery(api.scan.printings.queryOptions({ input: { name: card.name } })).data?.all ?? [];
  const options = all.map(printHeldPrinting).map((label) => ({ id: label, label }));
  const pick = (label: string): void =>
    setEdited({ ...edited, ...all.find((printing) => printHeldPrinting(printing) === label), guessed: false });
  const save = (): void => {
    onSave(edited);
    onClose();
  };
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" onPress={save}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={card.name} size="sm" onClose={onClose} actions={actions}>
      <Select
        label="Printing"
        placeholder={edited.guessed ? `${printHeldPrinting(edited)}, a guess` : "Not known"}
        description="The set and the number are at the card's bottom left."
        options={options}
        value={edited.guessed || !edited.set ? null : printHeldPrinting(edited)}
        onChange={pick}
      />
      <Row>
        <SegmentedControl
          label="Finish"
          options={FINISHES}
          value={edited.finish}
          onChange={(finish) => setEdited({ ...edited, finish })}
        />
      </Row>
    </Dialog>
  );
}
