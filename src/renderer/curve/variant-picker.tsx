import { useQuery } from "@tanstack/react-query";
import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { CURVE_LIMITS } from "../../core/curve/spec.ts";
import type { Variant } from "../../service/api/curve-routes.ts";
import { api } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Popover } from "../components/menu.tsx";
import { Muted } from "../components/page.tsx";
import { choose, useChoices } from "./choices.ts";
import styles from "./curve.module.css";

const RECENT_VERSIONS = 5;

const keyOf = ({ deckId, plan, version }: Variant): string => JSON.stringify([deckId, plan, version]);

/** Picks the lists that are drawn on the same charts as the deck. */
export function VariantPicker({ deckId }: { readonly deckId: string }): ReactNode {
  const { length } = useChoices(deckId).variants;
  const trigger = <Button icon={GitCompareArrows}>{length > 0 ? `Compare with ${length}` : "Compare with…"}</Button>;
  return (
    <Popover label="Variants" trigger={trigger}>
      <Candidates deckId={deckId} />
    </Popover>
  );
}

function Candidates({ deckId }: { readonly deckId: string }): ReactNode {
  const { variants } = useChoices(deckId);
  const plans = useQuery(api.decks.get.queryOptions({ input: { id: deckId } })).data?.plans ?? [];
  const decks = useQuery(api.decks.list.queryOptions()).data ?? [];
  const versions = useQuery(api.history.versions.queryOptions({ input: { deckId }, staleTime: 0 })).data ?? [];
  const earlier = versions.filter(
    (one, at) => at > 0 && versions.findIndex(({ listId }) => listId === one.listId) === at,
  );
  const groups: Record<string, (readonly [string, Variant])[]> = {
    "Sideboard plans": plans.map((plan) => [plan, { deckId, plan }]),
    "Earlier versions": earlier
      .slice(0, RECENT_VERSIONS)
      .map(({ id, message }) => [`${id.slice(0, 7)}: ${message}`, { deckId, version: id }]),
    "Other decks": decks.filter(({ id }) => id !== deckId).map(({ id, name }) => [name, { deckId: id }]),
  };
  const toggle = (variant: Variant, on: boolean): void =>
    choose(deckId, { variants: on ? [...variants, variant] : variants.filter((one) => keyOf(one) !== keyOf(variant)) });
  return (
    <div className={styles.variants}>
      <Muted>Up to {CURVE_LIMITS.variants} plans, versions or decks, each a line on the charts.</Muted>
      {Object.entries(groups).map(
        ([title, candidates]) =>
          candidates.length > 0 && (
            <fieldset key={title}>
              <legend>{title}</legend>
              {candidates.map(([label, variant]) => {
                const isSelected = variants.some((one) => keyOf(one) === keyOf(variant));
                return (
                  <Checkbox
                    key={keyOf(variant)}
                    isSelected={isSelected}
                    isDisabled={!isSelected && variants.length >= CURVE_LIMITS.variants}
                    onChange={(on) => toggle(variant, on)}
                  >
                    {label}
                  </Checkbox>
                );
              })}
            </fieldset>
          ),
      )}
      <Button isDisabled={variants.length === 0} onPress={() => choose(deckId, { variants: [] })}>
        Clear
      </Button>
    </div>
  );
}
