import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Copy, Ellipsis, FileDown, ImageDown, Printer, Trash2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useLocation } from "wouter";
import type { Card } from "../../core/cards/card.ts";
import { CARD_SUFFIX } from "../../core/custom-cards/schema.ts";
import { sidesOf } from "../../core/proxies/side.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { parseTables } from "../../core/toml/document.ts";
import { editDocument } from "../../core/toml/edit.ts";
import { StatusBadge } from "../abilities/card-badge.tsx";
import { Paragraphs } from "../abilities/paragraphs.tsx";
import { STATUSES } from "../abilities/statuses.ts";
import { api, client, queryClient } from "../api/client.ts";
import { download } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Button, IconButton } from "../components/button.tsx";
import { ManaText } from "../components/mana.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { Muted, Page, Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { TextField } from "../components/text-field.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { useSettled } from "../components/use-settled.ts";
import { pictureOf } from "../proxies/canvas.ts";
import { PrintCardsDialog } from "../proxies/print-cards-dialog.tsx";
import { SideView } from "../proxies/side-view.tsx";
import { customCardPath, GALLERY_PATH, NEW_CARD, setCardDraft, useCardDrafts } from "./card-drafts.ts";
import { CardForm } from "./card-form.tsx";
import styles from "./custom-cards.module.css";
import { UseList, UsesDialog } from "./uses.tsx";

const BACK = { href: GALLERY_PATH, label: "Custom cards" };
const BLANK = 'name = ""\ncost = ""\ntype = ""\ntext = ""\n';
const VIEWS = [
  { id: "form", label: "Form" },
  { id: "file", label: "File" },
] as const;
const TYPING_PAUSE_MS = 150;

export function CardEditor({ id }: { readonly id: string }): ReactNode {
  const { data, error, refetch } = useQuery(
    api.customCards.text.queryOptions({ input: { id }, enabled: id !== NEW_CARD }),
  );
  const stored = id === NEW_CARD ? BLANK : data;
  if (error) {
    return (
      <Page title={id} back={BACK}>
        <ErrorState title="This card could not be opened" error={error} onRetry={refetch} />
      </Page>
    );
  }
  return stored === undefined ? <LoadingState /> : <Editor draftId={id} stored={stored} />;
}

/** Decks, queries and answers may all depend on a card, so everything is asked again. */
const refresh = (): Promise<void> => queryClient.invalidateQueries();

async function savePngs(card: Card): Promise<void> {
  for (const side of sidesOf(card))
    download(`${side.panels[0].title}.png`, await pictureOf(side, "image/png"), "image/png");
}

function Editor({ draftId, stored }: { readonly draftId: string; readonly stored: string }): ReactNode {
  const [, navigate] = useLocation();
  const id = draftId === NEW_CARD ? undefined : draftId;
  const text = useCardDrafts(({ byId }) => byId.get(draftId)) ?? stored;
  const tables = useMemo(() => unlessRefused(() => parseTables(text, "")), [text]);
  const [view, setView] = useState<"form" | "file">(tables ? "form" : "file");
  const [dialog, setDialog] = useState<"rename" | "delete" | "print">();
  const paused = useSettled(text, TYPING_PAUSE_MS);
  const check = useQuery(
    api.customCards.check.queryOptions({ input: { id, text: paused }, placeholderData: keepPreviousData, gcTime: 0 }),
  );
  const saved = useQuery(api.customCards.list.queryOptions()).data?.find((one) => one.id === id);
  const usesQuery = api.customCards.uses.queryOptions({ input: { id: draftId } });
  const uses = useQuery({ ...usesQuery, enabled: id !== undefined }).data ?? [];
  const { card, read, problems = [] } = check.data ?? {};
  const sides = useMemo(() => (card ? sidesOf(card) : []), [card]);
  const name = saved?.name ?? id ?? "New card";

  const save = useMutation({
    async mutationFn(isConfirmed: boolean): Promise<void> {
      const next = await client.customCards.check({ id, text });
      const isRename = id !== undefined && next.card?.name !== name && next.problems.length === 0;
      if (isRename && !isConfirmed && (await queryClient.fetchQuery(usesQuery)).length > 0) return setDialog("rename");
      setDialog(undefined);
      const savedId = await client.customCards.save({ id, text });
      await refresh();
      // Whatever was typed while it was being saved is still a draft.
      const typed = useCardDrafts.getState().byId.get(draftId);
      setCardDraft(draftId, undefined);
      if (typed !== text) setCardDraft(savedId, typed);
      const undo = (): Promise<void> => client.customCards.save({ id, text: stored }).then(refresh, toastError);
      toast(`Saved ${next.card?.name}.`, id === undefined ? {} : { undo });
      navigate(customCardPath(savedId), { replace: true });
    },
  });
  const change = (next: string | undefined): void => {
    save.reset();
    setCardDraft(draftId, next);
  };
  async function remove(isConfirmed: boolean): Promise<void> {
    if (!isConfirmed && (await queryClient.fetchQuery(usesQuery)).length > 0) return setDialog("delete");
    await client.customCards.delete({ id: draftId });
    navigate(GALLERY_PATH);
    change(undefined);
    toast(`Deleted ${name}.`, {
      undo: () => client.customCards.restore({ id: draftId, text: stored }).then(refresh, toastError),
    });
    await refresh();
  }
  const duplicate = (): void => {
    setCardDraft(NEW_CARD, editDocument(text, [{ set: ["name"], value: `${tables?.name} II` }]));
    navigate(customCardPath(NEW_CARD));
  };
  const discard = (): void => {
    change(undefined);
    toast("The changes are discarded.", { undo: () => setCardDraft(draftId, text) });
  };

  const isChanged = text !== stored;
  const actions = (
    <>
      {isChanged && <Button onPress={discard}>Discard changes</Button>}
      <Button variant="primary" isDisabled={!isChanged} isPending={save.isPending} onPress={() => save.mutate(false)}>
        Save card
      </Button>
      <Menu trigger={<IconButton label="Card actions" variant="secondary" icon={Ellipsis} />}>
        <MenuItem icon={ImageDown} isDisabled={!card} onAction={() => card && savePngs(card).catch(toastError)}>
          Save as PNG
        </MenuItem>
        <MenuItem icon={Printer} isDisabled={!card} onAction={() => setDialog("print")}>
          Print
        </MenuItem>
        <MenuItem icon={FileDown} onAction={() => download((id ?? "card") + CARD_SUFFIX, text)}>
          Save the file
        </MenuItem>
        <MenuItem icon={Copy} isDisabled={!id || !tables} onAction={duplicate}>
          Duplicate
        </MenuItem>
        <MenuItem icon={Trash2} danger isDisabled={!id} onAction={() => remove(false).catch(toastError)}>
          Delete
        </MenuItem>
      </Menu>
    </>
  );
  const shown = tables ? view : "file";
  const failure = save.error ?? check.error;
  const isUnfinished = tables?.name === "" || tables?.type === "" || paused === BLANK;
  const told = failure ? problemsOf(failure) : isUnfinished ? [] : problems;
  const close = (): void => setDialog(undefined);
  return (
    <Page title={name} back={BACK} actions={actions}>
      <div className={styles.editor}>
        <div className={styles.column}>
          <Panel
            title="Card"
            actions={
              <SegmentedControl label="View" options={VIEWS} value={shown} isDisabled={!tables} onChange={setView} />
            }
          >
            {tables && shown === "form" ? (
              <CardForm text={text} tables={tables} onChange={change} />
            ) : (
              <TextField label="The card's file" hideLabel mono rows={14} value={text} onChange={change} />
            )}
          </Panel>
          {card && read && (
            <Panel title="In the rules engine" description={STATUSES[read.standing.status].means} flush>
              <Paragraphs card={card} read={read} source="Rules text" />
            </Panel>
          )}
        </div>
        <aside aria-label="Preview" className={styles.preview}>
          {sides.map((side, at) => (
            <SideView key={at} side={side} />
          ))}
          {/* A line number means nothing beside the form. */}
          <ProblemList problems={shown === "form" ? told.map(({ cause, remedy }) => ({ cause, remedy })) : told} />
          {!card && told.length === 0 && (
            <div className={styles.blank}>Your card appears here once it has a name and a type.</div>
          )}
          <p role="status" aria-label="Rules engine" className={styles.caption}>
            {read && <strong>Rules engine</strong>}
            {read && <StatusBadge {...read.standing} />}
          </p>
          {card && <ReadByOdds card={card} />}
          {uses.length > 0 && <UseList uses={uses} />}
        </aside>
      </div>
      {dialog === "print" && card && <PrintCardsDialog title={card.faces[0].name} cards={[card]} onClose={close} />}
      {(dialog === "rename" || dialog === "delete") && (
        <UsesDialog
          change={dialog}
          name={name}
          uses={uses}
          onConfirm={() => (dialog === "rename" ? save.mutate(true) : remove(true).catch(toastError))}
          onClose={close}
        />
      )}
    </Page>
  );
}

/** What Odds and queries take the card to be, which no one else has checked. */
function ReadByOdds({ card: { manaValue, produces, keywords, tags } }: { readonly card: Card }): ReactNode {
  const makes = produces.length > 0 ? [`makes ${produces.map((type) => `{${type}}`).join("")}`] : [];
  const facts = [
    `mana value ${manaValue}`,
    ...makes,
    ...keywords.map((keyword) => keyword.toLowerCase()),
    ...tags.map((tag) => `otag:${tag}`),
  ];
  return (
    <Muted>
      <ManaText text={`To Odds and queries: ${facts.join(", ")}.`} />
    </Muted>
  );
}
