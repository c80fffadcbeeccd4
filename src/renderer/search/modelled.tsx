import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { printShare } from "../../core/abilities/coverage.ts";
import { api } from "../api/client.ts";
import { deckPath } from "../decks/deck-actions.ts";
import styles from "./search.module.css";

/** How much of the main deck a search can play, in a line. */
export function Modelled({ deckId }: { readonly deckId: string }): ReactNode {
  const all = useQuery(api.abilities.deck.queryOptions({ input: { id: deckId }, gcTime: 0 })).data?.totals.all;
  if (!all) return <p className={styles.modelled} />;
  const { exact, approximated, unsupported, total } = all;
  return (
    <p className={styles.modelled}>
      <Link href={deckPath(deckId, "coverage")}>{printShare(exact, total)} of the main deck is played exactly</Link>
      {approximated > 0 && ` · ${approximated} approximated`}
      {unsupported > 0 && ` · ${unsupported} never played`}
    </p>
  );
}
