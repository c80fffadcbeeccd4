import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { api } from "../api/client.ts";
import { Select } from "../components/select.tsx";

interface PlanSelectProps {
  readonly deckId: string;
  /** Nothing for the main deck. */
  readonly value: string | undefined;
  readonly onChange: (plan: string | undefined) => void;
  readonly hideLabel?: boolean;
  readonly className?: string;
}

/** No plan has an empty name. */
const MAIN_DECK = "";

/** Picks one of a deck's sideboard plans, and shows nothing if it has none. */
export function PlanSelect({ deckId, value, onChange, ...look }: PlanSelectProps): ReactNode {
  const plans = useQuery(api.decks.get.queryOptions({ input: { id: deckId } })).data?.plans;
  const gone = value !== undefined && plans?.includes(value) === false;
  useEffect(() => {
    if (gone) onChange(undefined);
  }, [gone, onChange]);
  if (!plans?.length) return null;
  return (
    <Select
      {...look}
      label="Sideboard plan"
      options={[{ id: MAIN_DECK, label: "Main deck" }, ...plans.map((plan) => ({ id: plan, label: plan }))]}
      value={value ?? MAIN_DECK}
      onChange={(plan) => onChange(plan || undefined)}
    />
  );
}
