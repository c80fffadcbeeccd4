import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { printSequences } from "../../core/abilities/sequences.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { UnreadCard } from "../../service/api/curve-routes.ts";
import { StatusBadge } from "../abilities/card-badge.tsx";
import { api } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { Muted } from "../components/page.tsx";
import { Table } from "../components/table.tsx";
import { SequencesDialog } from "./sequences-dialog.tsx";

interface UnreadCardsProps {
  readonly deckId: string;
  readonly plan: string | undefined;
}

export function UnreadCards({ deckId, plan }: UnreadCardsProps): ReactNode {
  const cards = useQuery(api.curve.unread.queryOptions({ input: { deckId, plan }, staleTime: 0 })).data ?? [];
  const [editing, setEditing] = useState<UnreadCard>();
  if (cards.length === 0) return null;
  return (
    <Disclosure title="Cards that are not read in full" summary={printCount(cards.length, "card")}>
      <Muted>Say what mana, cards and Treasures one gives each turn, and the next run plays that in its place.</Muted>
      <Table label="Not read in full">
        <tbody>
          {cards.map((card) => (
            <tr key={card.name}>
              <td>{card.name}</td>
              <td>{card.sequences ? printSequences(card.sequences) : <StatusBadge status={card.status} />}</td>
              <td data-number>
                <Button aria-label={`Sequences for ${card.name}`} onPress={() => setEditing(card)}>
                  Sequences…
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {editing && <SequencesDialog card={editing} onClose={() => setEditing(undefined)} />}
    </Disclosure>
  );
}
