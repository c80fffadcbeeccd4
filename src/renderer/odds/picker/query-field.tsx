import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button as AriaButton } from "react-aria-components";
import { copiesOf, matchesOrNone } from "../../../core/odds/criteria/deck-matches.ts";
import { describeQuery } from "../../../core/odds/criteria/editing/picks.ts";
import { EVERY_CARD } from "../../../core/odds/criteria/queries.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useCards } from "../choices.ts";
import { CardPicker } from "./card-picker.tsx";
import styles from "./picker.module.css";

interface QueryProps {
  readonly label: string;
  readonly query: string;
  readonly withCommanders?: boolean;
  readonly onChange: (query: string) => void;
}

export function PickDialog({
  label,
  query: first,
  withCommanders = false,
  onChange,
  onClose,
}: QueryProps & { readonly onClose: () => void }): ReactNode {
  const [query, setQuery] = useState(first);
  const choose = (): void => {
    onChange(query.trim());
    onClose();
  };
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={query.trim() === ""} onPress={choose}>
        Choose
      </Button>
    </>
  );
  return (
    <Dialog title={label} size="lg" onClose={onClose} actions={actions}>
      <CardPicker cards={useCards(withCommanders)} query={query} onChange={setQuery} />
    </Dialog>
  );
}

/** A query in a player's words where it has any, and else as it is written. */
export function QueryWords({ query }: { readonly query: string }): ReactNode {
  return describeQuery(query) ?? (query.trim() === "" ? "Choose cards…" : <code>{query}</code>);
}

/** Shows a query and how many cards it matches, and opens the picker to change it. */
export function QueryField(props: QueryProps): ReactNode {
  const { label, query, withCommanders = false } = props;
  const [picking, setPicking] = useState(false);
  const copies = copiesOf(matchesOrNone(query, useCards(withCommanders)));
  return (
    <>
      <AriaButton
        aria-label={`${label}: ${describeQuery(query) ?? (query || "choose cards")}`}
        className={styles.field}
        data-empty={query === "" || undefined}
        onPress={() => setPicking(true)}
      >
        <span className={styles.name}>
          <QueryWords query={query} />
        </span>
        {query !== "" && query !== EVERY_CARD && (
          <span className={copies === 0 ? styles.none : styles.copies}>
            {copies === 0 && <TriangleAlert size={12} aria-hidden />}
            {printCount(copies, "card")}
          </span>
        )}
      </AriaButton>
      {picking && <PickDialog {...props} onClose={() => setPicking(false)} />}
    </>
  );
}
