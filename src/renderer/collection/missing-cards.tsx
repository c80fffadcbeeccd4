import { useQuery } from "@tanstack/react-query";
import { Copy, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { printCards } from "../../core/collection/holdings.ts";
import { printWantList } from "../../core/collection/missing.ts";
import { api } from "../api/client.ts";
import { download } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { CardName } from "../cards/card-preview.tsx";
import { Button } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { toast, toastError } from "../components/toast.tsx";
import styles from "./collection.module.css";

const TITLE = "Cards you lack";

/** What the collection lacks for a deck, and the want list of it. */
export function MissingCards({ deckId }: { readonly deckId: string }): ReactNode {
  const { data, error } = useQuery(api.collection.lacks.queryOptions({ input: { deckId } }));
  const [withBasics, setWithBasics] = useState(false);
  if (error) {
    return (
      <Panel title={TITLE}>
        <ProblemList problems={problemsOf(error)} />
      </Panel>
    );
  }
  if (data === undefined) return null;
  if (data === null) {
    return (
      <Panel title={TITLE}>
        <Muted>
          Import or scan <Link href="/collection">your collection</Link> to see what this deck still needs.
        </Muted>
      </Panel>
    );
  }

  const lacks = data.filter(({ isBasic }) => withBasics || !isBasic);
  const hasBasics = data.some(({ isBasic }) => isBasic);
  const wanted = printWantList(lacks);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(wanted).then(() => toast("Copied the want list."), toastError);
  const actions = lacks.length > 0 && (
    <>
      <Button size="sm" icon={Copy} aria-label="Copy the want list" onPress={copy} />
      <Button size="sm" icon={Download} onPress={() => download(`${deckId}-wants.txt`, wanted)}>
        Want list
      </Button>
    </>
  );
  const description = lacks.length > 0 && `${printCards(lacks)}, with the sideboard. Any printing counts.`;
  return (
    <Panel title={TITLE} description={description} actions={actions}>
      {lacks.length === 0 ? (
        <p>You own every card of this deck{hasBasics && " but some basic lands"}.</p>
      ) : (
        <ul className={styles.lacks}>
          {lacks.map(({ name, qty, owned }) => (
            <li key={name}>
              {qty} <CardName name={name} /> {owned > 0 && <Muted>(you have {owned})</Muted>}
            </li>
          ))}
        </ul>
      )}
      {hasBasics && (
        <Checkbox isSelected={withBasics} onChange={setWithBasics}>
          Count basic lands
        </Checkbox>
      )}
    </Panel>
  );
}
