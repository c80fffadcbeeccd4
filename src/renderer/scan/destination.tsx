import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { type Holding, merged, printCards } from "../../core/collection/holdings.ts";
import { printScannedList } from "../../core/scan/scanned-list.ts";
import { api, client } from "../api/client.ts";
import { changeCollection, negated } from "../collection/collection-actions.ts";
import { Button } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Select } from "../components/select.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { refreshDecks } from "../decks/deck-actions.ts";
import { NEW_DECK, setDraft, useDraft } from "../decks/drafts.ts";
import styles from "./scan.module.css";
import { change, type ScannedCard, useScanned } from "./scanned.ts";

// No deck's id has a slash.
const COLLECTION = "/collection";
const NEW = "/new";

/** Sends the list to the collection or a deck. Doubtful cards stay behind. */
export function Destination({ cards }: { readonly cards: readonly ScannedCard[] }): ReactNode {
  const decks = useQuery(api.decks.list.queryOptions()).data ?? [];
  const [id, setId] = useState(COLLECTION);
  const [isSideboard, setSideboard] = useState(false);
  const [, navigate] = useLocation();
  const draft = useDraft(NEW_DECK);
  const deck = decks.find((known) => known.id === id);
  const holdings = merged(cards.map(({ card }) => card));

  /** Returns how to take them out again. */
  async function store(added: readonly Holding[]): Promise<() => Promise<unknown>> {
    if (!deck) return changeCollection(added).then(() => () => changeCollection(negated(added)));
    const { previous } = await client.scan.addToDeck({
      id,
      cards: added,
      place: isSideboard ? "sideboard" : "in-deck",
    });
    void refreshDecks();
    return () => client.decks.restoreList({ id, previous }).then(refreshDecks);
  }

  const send = useMutation({
    onError: toastError,
    async mutationFn(): Promise<void> {
      if (id === NEW) {
        // The list stays here too, since a draft is not yet a deck.
        setDraft(NEW_DECK, { ...draft, text: printScannedList(holdings) });
        return navigate("/decks/new");
      }
      const takeOut = await store(holdings);
      // Undoing on the list would bring back cards that are now stored, to be stored twice.
      const sent = new Set(cards.map((card) => card.id));
      useScanned.setState(({ items }) => ({ items: items.filter((item) => !sent.has(item.id)), earlier: [] }));
      toast(`Added ${printCards(holdings)} to ${deck?.name ?? "the collection"}.`, {
        undo: () => takeOut().then(() => change((items) => [...items, ...cards]), toastError),
      });
    },
  });

  const options = [
    { id: COLLECTION, label: "The collection" },
    { id: NEW, label: "A new deck" },
    ...decks.map((known) => ({ id: known.id, label: known.name })),
  ];
  return (
    <div className={styles.destination}>
      <Select label="Add to" options={options} value={id} onChange={setId} />
      <Button
        variant="primary"
        isDisabled={cards.length === 0}
        isPending={send.isPending}
        onPress={() => send.mutate()}
      >
        Add {printCards(holdings)}
      </Button>
      {deck && (
        <Checkbox isSelected={isSideboard} onChange={setSideboard}>
          To its sideboard
        </Checkbox>
      )}
    </div>
  );
}
