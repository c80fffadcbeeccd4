import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Copies, copies, type Place, type Plan, placeOf } from "../../../core/decks/deck.ts";
import { linesByCard } from "../../../core/decks/diff.ts";
import { setPlan } from "../../../core/decks/edits.ts";
import { MAX_PLAN_NAME_LENGTH, MAX_PLANS } from "../../../core/decks/limits.ts";
import { isSameCard, planFaults } from "../../../core/decks/plans.ts";
import { Button, IconButton } from "../../components/button.tsx";
import { Callout } from "../../components/callout.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { NumberField } from "../../components/number-field.tsx";
import { Muted } from "../../components/page.tsx";
import { TextField } from "../../components/text-field.tsx";
import { SaveButtons } from "../page/deck-dialogs.tsx";
import { PlanSummary } from "../plan-summary.tsx";
import styles from "./card-editor.module.css";
import { type EditSession, edit } from "./edit-session.ts";

const NEW_PLAN: Plan = { name: "", in: [], out: [] };

export function PlanEditor({ session }: { readonly session: EditSession }): ReactNode {
  const { id, deck } = session;
  const [opened, setOpened] = useState<Plan>();
  const plans = deck.plans ?? [];
  const hasSideboard = deck.entries.some((entry) => placeOf(entry) === "sideboard");
  return (
    <div className={styles.scrolling}>
      {plans.map((plan) => (
        <PlanSummary key={plan.name} plan={plan} faults={planFaults(deck, plan)}>
          <IconButton size="sm" icon={Pencil} label={`Edit ${plan.name}`} onPress={() => setOpened(plan)} />
          <IconButton
            size="sm"
            icon={Trash2}
            label={`Remove ${plan.name}`}
            onPress={() => edit(id, (current) => setPlan(current, plan.name, undefined))}
          />
        </PlanSummary>
      ))}
      {plans.length === 0 && (
        <Muted>
          A plan names the cards that come in and go out for one matchup, and any run can use it.
          {hasSideboard || " Add cards to the sideboard first."}
        </Muted>
      )}
      <Button icon={Plus} isDisabled={!hasSideboard || plans.length >= MAX_PLANS} onPress={() => setOpened(NEW_PLAN)}>
        New plan
      </Button>
      {opened && <PlanDialog session={session} plan={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

interface PlanDialogProps {
  readonly session: EditSession;
  readonly plan: Plan;
  readonly onClose: () => void;
}

function PlanDialog({ session: { id, deck }, plan, onClose }: PlanDialogProps): ReactNode {
  const held = (place: Place): Copies[] =>
    [...linesByCard(deck.entries.filter((entry) => placeOf(entry) === place))]
      .map(([name, lines]) => ({ name, qty: copies(lines) }))
      .sort((a, b) => a.name.localeCompare(b.name, "en"));
  const [sideboard, library] = [held("sideboard"), held("in-deck")];
  // Opening a plan that no longer fits cuts it down to the cards that there are.
  const fitted = (cards: readonly Copies[], among: readonly Copies[]): Copies[] =>
    among.map(({ name, qty }) => ({
      name,
      qty: Math.min(qty, copies(cards.filter((card) => isSameCard(card.name, name)))),
    }));
  const [typed, setTyped] = useState(plan.name);
  const [ins, setIns] = useState(fitted(plan.in, sideboard));
  const [outs, setOuts] = useState(fitted(plan.out, library));
  const name = typed.trim();
  const taken = name !== plan.name && deck.plans?.some((other) => other.name === name);

  function apply(): void {
    const [inward, outward] = [ins, outs].map((cards) => cards.filter(({ qty }) => qty > 0));
    edit(id, (current) => setPlan(current, plan.name, { name, in: inward, out: outward }));
    onClose();
  }
  const done = name && !taken && copies(ins) + copies(outs) > 0 ? apply : undefined;
  return (
    <Dialog
      title={plan.name ? "Edit the plan" : "New plan"}
      size="lg"
      onClose={onClose}
      actions={<SaveButtons label="Done" onSave={done} onClose={onClose} />}
    >
      <TextField
        label="Name"
        placeholder="vs Control"
        autoFocus
        maxLength={MAX_PLAN_NAME_LENGTH}
        error={taken ? "Another plan has this name." : undefined}
        value={typed}
        onChange={setTyped}
      />
      <div className={styles.swaps}>
        <Swaps title="In" among={sideboard} chosen={ins} onChange={setIns} />
        <Swaps title="Out" among={library} chosen={outs} onChange={setOuts} />
      </div>
      {copies(ins) !== copies(outs) && (
        <Callout>
          The library goes from {copies(library)} cards to {copies(library) + copies(ins) - copies(outs)}.
        </Callout>
      )}
    </Dialog>
  );
}

interface SwapsProps {
  readonly title: string;
  readonly among: readonly Copies[];
  /** One for each of `among`. */
  readonly chosen: readonly Copies[];
  readonly onChange: (chosen: Copies[]) => void;
}

function Swaps({ title, among, chosen, onChange }: SwapsProps): ReactNode {
  return (
    <section aria-label={title}>
      <h3>
        {title} <Muted>{copies(chosen)}</Muted>
      </h3>
      <ul className={styles.results}>
        {among.map(({ name, qty }, index) => (
          <li key={name}>
            <NumberField
              label={name}
              hideLabel
              className={styles.count}
              minValue={0}
              maxValue={qty}
              step={1}
              value={chosen[index].qty}
              onChange={(count) => onChange(chosen.with(index, { name, qty: count || 0 }))}
            />
            <span className={styles.name}>{name}</span>
            <span className={styles.detail}>of {qty}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
