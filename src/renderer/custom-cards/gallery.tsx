import { useQuery } from "@tanstack/react-query";
import { FolderOpen, Plus, Printer, Sparkles, TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { Link } from "wouter";
import { fold } from "../../core/cards/names.ts";
import { MAX_CARD_BYTES } from "../../core/custom-cards/schema.ts";
import { sidesOf } from "../../core/proxies/side.ts";
import type { Problem } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { CustomCard } from "../../service/api/custom-card-routes.ts";
import { StatusBadge } from "../abilities/card-badge.tsx";
import { api, client, queryClient } from "../api/client.ts";
import { readUserFile } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Badge } from "../components/badge.tsx";
import { Button, LinkButton } from "../components/button.tsx";
import { FileCatcher } from "../components/file-catcher.tsx";
import { Muted, Page } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { SearchField } from "../components/text-field.tsx";
import { toast } from "../components/toast.tsx";
import { PrintCardsDialog } from "../proxies/print-cards-dialog.tsx";
import { SideView } from "../proxies/side-view.tsx";
import { customCardPath, NEW_CARD } from "./card-drafts.ts";
import styles from "./custom-cards.module.css";

/** Adds each file that can be added, and returns what is wrong with the rest. */
async function addFiles(files: readonly File[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  let added = 0;
  for (const file of files) {
    try {
      await client.customCards.save({ text: await readUserFile(file, MAX_CARD_BYTES), file: file.name });
      added++;
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  if (added > 0) toast(`Added ${printCount(added, "card")}.`);
  await queryClient.invalidateQueries();
  return problems;
}

export function Gallery(): ReactNode {
  const { data: all, error, refetch } = useQuery(api.customCards.list.queryOptions());
  const [filter, setFilter] = useState("");
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [isPrinting, setPrinting] = useState(false);
  const open = (files: Iterable<File>): Promise<void> => addFiles([...files]).then(setProblems);
  const shown = (all ?? []).filter(({ name, card }) =>
    fold([name, card?.set, card?.faces[0].typeLine].join("\n")).includes(fold(filter).trim()),
  );
  const printable = shown.flatMap(({ card }) => card ?? []);
  const adding = (
    <>
      <FileTrigger allowsMultiple acceptedFileTypes={[".toml"]} onSelect={(files) => open(files ?? [])}>
        <Button icon={FolderOpen}>Open files</Button>
      </FileTrigger>
      <LinkButton variant="primary" icon={Plus} href={customCardPath(NEW_CARD)}>
        New card
      </LinkButton>
    </>
  );
  const actions = all?.length !== 0 && (
    <>
      <Button icon={Printer} isDisabled={printable.length === 0} onPress={() => setPrinting(true)}>
        Print
      </Button>
      {adding}
    </>
  );
  return (
    <Page title="Custom cards" back={{ href: "/workshop", label: "Workshop" }} actions={actions}>
      <FileCatcher onFiles={open}>Drop .card.toml files here</FileCatcher>
      {all && all.length > 0 && (
        <SearchField
          label="Filter the cards"
          placeholder="Name, type or set"
          className={styles.filter}
          value={filter}
          onChange={setFilter}
        />
      )}
      <ProblemList problems={problems} />
      {error ? (
        <ErrorState title="The cards could not be listed" error={error} onRetry={refetch} />
      ) : !all ? (
        <LoadingState />
      ) : all.length === 0 ? (
        <EmptyState icon={Sparkles} title="No custom cards yet" actions={adding}>
          Write a Magic card of your own. Any deck can then list it by name, so Odds, Search, Curve and Limited can tell
          you whether it is too strong.
        </EmptyState>
      ) : shown.length === 0 ? (
        <Muted>No card matches.</Muted>
      ) : (
        <ul aria-label="Custom cards" className={styles.gallery}>
          {shown.map((card) => (
            <Tile key={card.id} {...card} />
          ))}
        </ul>
      )}
      {isPrinting && <PrintCardsDialog title="Custom cards" cards={printable} onClose={() => setPrinting(false)} />}
    </Page>
  );
}

function Tile({ id, name, card, status }: CustomCard): ReactNode {
  const front = useMemo(() => card && sidesOf(card)[0], [card]);
  return (
    <li>
      <Link href={customCardPath(id)} className={styles.tile}>
        <div aria-hidden>{front ? <SideView side={front} /> : <div className={styles.blank} />}</div>
        <span className={styles.caption}>
          <strong>{name}</strong>
          {status ? (
            <StatusBadge status={status} />
          ) : (
            <Badge tone="bad" icon={TriangleAlert}>
              Needs fixing
            </Badge>
          )}
        </span>
      </Link>
    </li>
  );
}
