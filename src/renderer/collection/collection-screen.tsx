import { CircleHelp, Download, Library, ScanLine, SearchX, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { printCards } from "../../core/collection/holdings.ts";
import { printProblem } from "../../core/refusal.ts";
import { client } from "../api/client.ts";
import { download } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { SyntaxHelp } from "../cards/syntax-help.tsx";
import { Button, LinkButton } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { classNames } from "../components/class-names.ts";
import { FileCatcher } from "../components/file-catcher.tsx";
import { Page } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { SearchField } from "../components/text-field.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { useSettled } from "../components/use-settled.ts";
import styles from "./collection.module.css";
import { HeldCards, type Search, usePage } from "./held-cards.tsx";
import { ImportDialog } from "./import-dialog.tsx";

const EVERYTHING: Search = { query: "", foilsOnly: false };
const TYPING_PAUSE_MS = 150;

export function CollectionScreen(): ReactNode {
  const { data: whole, error, refetch } = usePage(EVERYTHING, 0);
  const [file, setFile] = useState<File>();
  const open = ([first, another]: readonly File[]): void => {
    if (another) toast(`Files are imported one at a time. This is ${first.name}.`);
    setFile(first);
  };
  const importButton = (
    <FileTrigger onSelect={(files) => open([...(files ?? [])])}>
      <Button icon={Upload} variant={whole?.rows === 0 ? "primary" : "secondary"}>
        Import
      </Button>
    </FileTrigger>
  );
  const actions = (
    <>
      <LinkButton href="/scan" icon={ScanLine}>
        Scan cards
      </LinkButton>
      {importButton}
    </>
  );
  return (
    <Page
      title="Collection"
      subtitle={whole?.rows ? printCards([{ qty: whole.copies }]) : undefined}
      actions={actions}
      fill
    >
      {file ? (
        <ImportDialog file={file} canReplace={whole?.rows !== 0} onClose={() => setFile(undefined)} />
      ) : (
        <FileCatcher onFiles={open}>Drop the collection's file here</FileCatcher>
      )}
      {error ? (
        <ErrorState title="The collection cannot be read" error={error} onRetry={refetch} />
      ) : !whole ? (
        <LoadingState />
      ) : whole.rows === 0 ? (
        <EmptyState icon={Library} title="Your collection is empty">
          Import a CSV from Archidekt, Deckbox, Dragon Shield, ManaBox, Moxfield, MTGGoldfish, MTGO, TCGplayer or
          TopDecked, or scan your cards. Each deck then shows what you lack for it.
        </EmptyState>
      ) : (
        <CollectionSearch />
      )}
    </Page>
  );
}

function CollectionSearch(): ReactNode {
  const [typed, setTyped] = useState(EVERYTHING);
  const asked = useSettled(typed, TYPING_PAUSE_MS);
  const [isHelping, setHelping] = useState(false);
  // The last search that had an answer stays in view while a half-typed one has none.
  const [shown, setShown] = useState(asked);
  const { data: answer, error } = usePage(asked, 0);
  if (answer && shown !== asked) setShown(asked);
  const found = usePage(shown, 0).data;

  const exportShown = (): Promise<void> =>
    client.collection.export(shown).then((csv) => download("collection.csv", csv, "text/csv"), toastError);
  const tryExample = (query: string): void => {
    setTyped({ ...typed, query });
    setHelping(false);
  };
  const isNarrowed = shown.foilsOnly || shown.query.trim() !== "";
  return (
    <>
      <div className={styles.bar}>
        <SearchField
          label="Search the collection"
          placeholder="A name, or a query such as t:land set:m21"
          mono
          value={typed.query}
          onChange={(query) => setTyped({ ...typed, query })}
          error={error ? printProblem(problemsOf(error)[0]) : undefined}
          description={<span role="status">{found && `${printCards([{ qty: found.copies }])} shown`}</span>}
          className={styles.query}
        />
        <Checkbox
          className={styles.foils}
          isSelected={typed.foilsOnly}
          onChange={(foilsOnly) => setTyped({ ...typed, foilsOnly })}
        >
          Foils only
        </Checkbox>
        <Button icon={CircleHelp} onPress={() => setHelping(true)}>
          Syntax
        </Button>
        <Button icon={Download} isDisabled={!found?.rows} onPress={exportShown}>
          {isNarrowed ? "Export these" : "Export"}
        </Button>
      </div>
      <div className={classNames(styles.answer, error !== null && styles.stale)}>
        {found?.rows === 0 ? (
          <EmptyState icon={SearchX} title="You own no card that matches" />
        ) : (
          <HeldCards key={JSON.stringify(shown)} search={shown} count={found?.rows ?? 0} />
        )}
      </div>
      {isHelping && <SyntaxHelp onTry={tryExample} onClose={() => setHelping(false)} />}
    </>
  );
}
