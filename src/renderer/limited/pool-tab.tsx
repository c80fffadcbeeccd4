import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { Hammer, PackageOpen, ScanLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { merged, printCards } from "../../core/collection/holdings.ts";
import { PROPOSAL_NOTE } from "../../core/limited/notes.ts";
import type { Proposal } from "../../core/limited/pool-advice.ts";
import { CREDIT } from "../../core/limited/real-ratings.ts";
import { printScannedList } from "../../core/scan/scanned-list.ts";
import { api } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Button, LinkButton } from "../components/button.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted, Panel, Row, Spacer } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { TextField } from "../components/text-field.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { isCard, useScanned } from "../scan/scanned.ts";
import { choose, useChoices } from "./choices.ts";
import styles from "./limited.module.css";
import { useSetInput } from "./limited-queries.ts";
import { ProposalPanel } from "./proposal-panel.tsx";

function printBases(proposals: readonly Proposal[]): string {
  const bases = new Set(proposals.flatMap(({ spells }) => spells.map(({ basis }) => basis)));
  return [
    "Beside each spell is its rating, in points of win rate above the set's mean.",
    bases.has("simulated") && "Unmarked ones are from the set's last simulation.",
    bases.has("script") && 'One marked "text" has not been simulated, and is rated by its text and stats alone.',
    bases.has("guess") && "A guess is from rarity and stats, for a card that the bots cannot play.",
    bases.has("real") && CREDIT,
  ]
    .filter(Boolean)
    .join(" ");
}

export function PoolTab({ code }: { readonly code: string }): ReactNode {
  const { pool } = useChoices(code);
  const set = useSetInput(code);
  // The text that was last asked about, so that the builds never stand beside another pool.
  const [asked, setAsked] = useState(pool);
  const input = asked === pool && pool.trim() !== "" ? { ...set, pool: { file: "Pool", text: pool } } : skipToken;
  const { data: proposals, error, isFetching } = useQuery(api.limited.buildPool.queryOptions({ input }));
  const scanned = merged(
    useScanned(({ items }) => items)
      .filter(isCard)
      .map(({ card }) => card),
  );

  function replace(text: string): void {
    const use = (next: string): void => {
      choose(code, { pool: next });
      setAsked(next);
    };
    if (pool.trim() !== "") toast("The pool is replaced.", { undo: () => use(pool) });
    use(text);
  }
  const open = useMutation(api.limited.openPool.mutationOptions({ onSuccess: replace, onError: toastError }));

  return (
    <>
      <Panel
        title="Your pool"
        description="A sealed pool or a draft's picks, as any deck list. A sideboard counts too."
      >
        <TextField
          mono
          hideLabel
          rows={5}
          label="Pool"
          placeholder={"1 Llanowar Elves\n2 Burst Lightning\n…"}
          value={pool}
          onChange={(text) => choose(code, { pool: text })}
        />
        {error && <ProblemList problems={problemsOf(error)} />}
        <Row>
          <Button icon={PackageOpen} isPending={open.isPending} onPress={() => open.mutate(set)}>
            Open six boosters
          </Button>
          {scanned.length > 0 ? (
            <Button icon={ScanLine} onPress={() => replace(printScannedList(scanned))}>
              Use the {printCards(scanned)} scanned
            </Button>
          ) : (
            <LinkButton icon={ScanLine} href="/scan">
              Scan a pool
            </LinkButton>
          )}
          <Spacer />
          <Button
            variant="primary"
            icon={Hammer}
            isDisabled={pool.trim() === ""}
            isPending={isFetching}
            onPress={() => setAsked(pool)}
          >
            Propose builds
          </Button>
        </Row>
      </Panel>
      {proposals && (
        <>
          <div className={styles.thirds}>
            {proposals.map((proposal) => (
              <ProposalPanel key={proposal.pair} code={code} proposal={proposal} />
            ))}
          </div>
          <Muted>{printBases(proposals)}</Muted>
          <NoteList notes={[PROPOSAL_NOTE]} />
        </>
      )}
    </>
  );
}
