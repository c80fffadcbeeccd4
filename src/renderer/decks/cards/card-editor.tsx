import { useMutation } from "@tanstack/react-query";
import { Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { copies, labelOf, PLACE_NAMES, type Place } from "../../../core/decks/deck.ts";
import { diffDecks } from "../../../core/decks/diff.ts";
import { formatNamed } from "../../../core/decks/import/rows.ts";
import { checkLegality, FORMAT_RULES, playableQuery } from "../../../core/decks/legality.ts";
import { listedCard, playedCards, withCompanionsOnce } from "../../../core/decks/review.ts";
import { deckStats } from "../../../core/decks/stats.ts";
import { printDeckToml } from "../../../core/decks/toml/print.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { api } from "../../api/client.ts";
import { IconButton } from "../../components/button.tsx";
import { Muted, Panel, Row, Spacer } from "../../components/page.tsx";
import { Select } from "../../components/select.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { toast, toastError } from "../../components/toast.tsx";
import { CardChanges } from "../../history/card-changes.tsx";
import { announceChange } from "../deck-actions.ts";
import { GroupingControl, useGrouping } from "../grouping.tsx";
import { LegalityBadge } from "../legality-badge.tsx";
import { SaveButtons } from "../page/deck-dialogs.tsx";
import styles from "./card-editor.module.css";
import { CardLines } from "./card-lines.tsx";
import { CardSearch } from "./card-search.tsx";
import { addCard, type EditSession, edit, redo, setSession, undo } from "./edit-session.ts";
import { PlanEditor } from "./plan-editor.tsx";
import { QuickAdd } from "./quick-add.tsx";

const TARGETS = (["in-deck", "sideboard", "maybeboard"] as const).map((id) => ({
  id,
  label: `To the ${PLACE_NAMES[id].toLowerCase()}`,
}));
const NO_FORMAT = "";

export function CardEditor({ session }: { readonly session: EditSession }): ReactNode {
  const { id, deck, cards, stored, past, future } = session;
  const grouping = useGrouping();
  const [target, setTarget] = useState<Place>("in-deck");
  const listed = deck.entries.map((entry) => listedCard(entry, cards.get(labelOf(entry))));
  const diff = diffDecks(stored.deck, deck);
  const changes = diff.cards.length + diff.about.length;
  const close = (): void => setSession(id, undefined);
  const saving = useMutation(
    api.decks.saveEdits.mutationOptions({
      onError: toastError,
      onSuccess: ({ previous }) => announceChange("Saved the list.", id, previous).then(close),
    }),
  );
  const canSave = changes > 0 && deck.entries.length > 0 && !saving.isPending;
  const save = canSave
    ? (): void => saving.mutate({ id, text: printDeckToml(deck), basedOn: stored.basedOn })
    : undefined;
  const cancel = (): void => {
    close();
    if (changes > 0) toast("Discarded the changes.", { undo: () => setSession(id, session) });
  };
  useEditorKeys(id, save);

  const search = (
    <CardSearch
      legal={playableQuery(listed, deck.format, stored.unrecorded)}
      copiesOf={(name) => copies(listed.filter((one) => one.name === name))}
      onAdd={(card) => addCard(id, card, 1, target)}
    />
  );
  const unsaved = (
    <div className={styles.scrolling}>
      {changes > 0 ? <CardChanges diff={diff} /> : <Muted>Nothing has been changed yet.</Muted>}
    </div>
  );
  const tabs = [
    { id: "find", label: "Find", content: search },
    { id: "plans", label: "Plans", count: deck.plans?.length || undefined, content: <PlanEditor session={session} /> },
    { id: "changes", label: "Changes", count: changes || undefined, content: unsaved },
  ];
  return (
    <>
      <Row>
        <QuickAdd onAdd={(card, qty) => addCard(id, card, qty, target)} />
        <Select
          label="Where cards are added"
          hideLabel
          className={styles.select}
          options={TARGETS}
          value={target}
          onChange={setTarget}
        />
        <Spacer />
        <IconButton icon={Undo2} label="Undo" isDisabled={past.length === 0} onPress={() => undo(id)} />
        <IconButton icon={Redo2} label="Redo" isDisabled={future.length === 0} onPress={() => redo(id)} />
        <SaveButtons onSave={save} onClose={cancel} />
      </Row>
      <Row>
        <GroupingControl />
        <FormatSelect session={session} />
        <LegalityBadge legality={checkLegality(withCompanionsOnce(listed), deck.format, stored.unrecorded)} />
        <Spacer />
        <Muted>
          {printCount(copies(playedCards(listed)), "card")}, {printCount(deckStats(listed).lands, "land")}
        </Muted>
      </Row>
      <div className={styles.editor}>
        <Panel className={styles.list}>
          {listed.length > 0 ? (
            <CardLines session={session} listed={listed} grouping={grouping} />
          ) : (
            <Muted>A deck needs a card before it can be saved.</Muted>
          )}
        </Panel>
        <Panel className={styles.side}>
          <Tabs label="Editor" tabs={tabs} fill />
        </Panel>
      </div>
    </>
  );
}

function FormatSelect({ session: { id, deck } }: { readonly session: EditSession }): ReactNode {
  const value = formatNamed(deck.format ?? "") ?? NO_FORMAT;
  const own = value === NO_FORMAT || FORMAT_RULES.has(value) ? [] : [{ id: value, label: deck.format ?? value }];
  const options = [
    { id: NO_FORMAT, label: "No format" },
    ...own,
    ...[...FORMAT_RULES].map(([id, { label }]) => ({ id, label })),
  ];
  const choose = (format: string): void => edit(id, (current) => ({ ...current, format: format || undefined }));
  return (
    <Select label="Format" hideLabel className={styles.select} options={options} value={value} onChange={choose} />
  );
}

function useEditorKeys(id: string, save: (() => void) | undefined): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const target = event.target as HTMLInputElement;
      if (!(event.ctrlKey || event.metaKey) || event.altKey || target.closest("[role=dialog]")) return;
      if (key === "s") save?.();
      // A field with text in it has its own undo.
      else if ((key !== "z" && key !== "y") || target.value) return;
      else if (key === "y" || event.shiftKey) redo(id);
      else undo(id);
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [id, save]);
}
