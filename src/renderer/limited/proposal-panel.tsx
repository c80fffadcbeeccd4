import { Copy, Ellipsis, Layers, Scale } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { SPELLS } from "../../core/limited/build.ts";
import type { Basis, Proposal, ProposedCard } from "../../core/limited/pool-advice.ts";
import { printColours, printProposal, printSigned } from "../../core/limited/words.ts";
import { printCount } from "../../core/runs/figures.ts";
import { CardName } from "../cards/card-preview.tsx";
import { IconButton } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { ManaCost } from "../components/mana.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { Panel } from "../components/page.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { NEW_DECK, setDraft } from "../decks/drafts.ts";
import { choose, useChoices } from "./choices.ts";
import { Colours } from "./figure-parts.tsx";
import styles from "./limited.module.css";

const MARKS: Readonly<Record<Basis, string>> = { real: "real", simulated: "", script: "text", guess: "guess" };

const copiesOf = (cards: readonly ProposedCard[]): number => cards.reduce((sum, { qty }) => sum + qty, 0);

export function ProposalPanel({ code, proposal }: { readonly code: string; readonly proposal: Proposal }): ReactNode {
  const [, navigate] = useLocation();
  const { lists } = useChoices(code);
  const { spells, lands, score } = proposal;
  const [title, text] = [printColours(proposal), printProposal(proposal)];

  function compareAs(at: 0 | 1): void {
    choose(code, { lists: at === 0 ? [text, lists[1]] : [lists[0], text] });
    toast(`${title} is build ${"AB"[at]} under "Which build is better?".`, { undo: () => choose(code, { lists }) });
  }

  function save(): void {
    setDraft(NEW_DECK, { text, name: `${code} ${title}` });
    navigate("/decks/new");
  }

  const actions = (
    <Menu trigger={<IconButton icon={Ellipsis} label={`Use ${title}`} />}>
      <MenuItem
        icon={Copy}
        onAction={() => navigator.clipboard.writeText(text).then(() => toast("The list is copied."), toastError)}
      >
        Copy the list
      </MenuItem>
      <MenuItem icon={Scale} onAction={() => compareAs(0)}>
        Compare as build A
      </MenuItem>
      <MenuItem icon={Scale} onAction={() => compareAs(1)}>
        Compare as build B
      </MenuItem>
      <MenuItem icon={Layers} onAction={save}>
        Save as a deck
      </MenuItem>
    </Menu>
  );
  const creatures = copiesOf(spells.filter(({ creature }) => creature));
  return (
    <Panel
      title={
        <span className={styles.name}>
          <Colours letters={proposal.pair} /> {title}
        </span>
      }
      description={`Score ${printSigned(score, 1)} · ${printCount(creatures, "creature")}`}
      actions={actions}
    >
      {copiesOf(spells) < SPELLS && (
        <Callout tone="warn">The pool has only {printCount(copiesOf(spells), "spell")} in these colours.</Callout>
      )}
      <ul className={styles.deck} aria-label="Spells">
        {spells.map(({ name, qty, cost, rating, basis }) => (
          <li key={name}>
            <small>{qty}</small>
            <CardName name={name} />
            <ManaCost cost={cost} />
            <small>
              {MARKS[basis]} {printSigned(rating, 1)}
            </small>
          </li>
        ))}
      </ul>
      <ul className={styles.deck} aria-label="Lands">
        {lands.map(({ name, qty }) => (
          <li key={name}>
            <small>{qty}</small>
            <CardName name={name} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
