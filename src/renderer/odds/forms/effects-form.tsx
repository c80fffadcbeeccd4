import { Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cardQuery, matchesOrNone } from "../../../core/odds/criteria/deck-matches.ts";
import { addEffect } from "../../../core/odds/criteria/editing/additions.ts";
import { EFFECT_PRESETS, type EffectPreset } from "../../../core/odds/criteria/editing/effect-presets.ts";
import { EFFECT_KEY_WORDS, TRIGGER_WORDS } from "../../../core/odds/criteria/editing/key-words.ts";
import { describeQuery } from "../../../core/odds/criteria/editing/picks.ts";
import type { Effect } from "../../../core/odds/criteria/schema.ts";
import { keysOf } from "../../../core/odds/criteria/trigger-keys.ts";
import { Button } from "../../components/button.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { Panel } from "../../components/page.tsx";
import { toast } from "../../components/toast.tsx";
import { useCards, useChoices } from "../choices.ts";
import { PickDialog, QueryWords } from "../picker/query-field.tsx";
import { EffectFields } from "./effect-fields.tsx";
import { Entry } from "./entry.tsx";
import { useForm } from "./form.ts";
import styles from "./forms.module.css";

export function EffectsForm(): ReactNode {
  const { criteria, edit, set } = useForm();
  const cards = useCards(true);
  const [had] = useState(criteria.effect.length);
  const [preset, setPreset] = useState<EffectPreset>();

  function add(effect: Effect): void {
    const edits = addEffect(criteria, effect, cards);
    edit(...edits);
    if (edits.length > 1) toast("The effect needed an entry under Priorities, which was added too.");
  }
  const presets = (
    <Menu
      trigger={
        <Button size="sm" icon={Plus}>
          Add effect
        </Button>
      }
    >
      {EFFECT_PRESETS.map((option) => (
        <MenuItem key={option.name} description={option.like} onAction={() => setPreset(option)}>
          {option.name}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <>
      <Panel
        flush
        title="Your effects"
        description="What cards do. The last entry for a card is the one used."
        actions={presets}
      >
        {criteria.effect.map((effect, index) => (
          <Entry
            key={index}
            list="effect"
            index={index}
            name={describeQuery(effect.match) ?? effect.match}
            title={<QueryWords query={effect.match} />}
            summary={TRIGGER_WORDS[effect.on]}
            isNew={index >= had}
            onDuplicate={() => set(["effect", criteria.effect.length], effect)}
          >
            <EffectFields effect={effect} path={["effect", index]} />
          </Entry>
        ))}
        {criteria.effect.length === 0 && (
          <p className={styles.nothing}>None yet. A card with no effect only uses up its mana.</p>
        )}
      </Panel>
      <Library onPick={add} />
      {preset && (
        <PickDialog
          label={`${preset.name}: which cards do this?`}
          query=""
          withCommanders
          onChange={(match) => add({ match, ...preset.effect })}
          onClose={() => setPreset(undefined)}
        />
      )}
    </>
  );
}

function describeEffect(effect: Effect): string {
  const parts = keysOf(effect).map((key) => {
    const [words, value] = [EFFECT_KEY_WORDS[key], effect[key]];
    return value === true ? words : `${words}: ${describeQuery(String(value)) ?? value}`;
  });
  return [TRIGGER_WORDS[effect.on], ...parts].join(" · ");
}

/** The standard entries that still apply to some card of this deck. */
function Library({ onPick }: { readonly onPick: (effect: Effect) => void }): ReactNode {
  const { criteria } = useForm();
  const cards = useCards(true);
  const own = new Set(criteria.effect.flatMap(({ match }) => matchesOrNone(match, cards)).map(({ card }) => card.name));
  const entries = useChoices()
    .library.map(({ effect, cards }) => ({ effect, names: cards.filter((name) => !own.has(name)) }))
    .filter(({ names }) => names.length > 0);
  return (
    <Panel
      flush
      title="Standard library"
      description="Already known. A spell's effect fires once it is among the spells you cast."
    >
      {entries.map(({ effect, names }) => (
        <fieldset key={effect.match} className={styles.standard} aria-label={names.join(", ")}>
          <div className={styles.grow}>
            <p>{names.join(", ")}</p>
            <p className={styles.joiner}>{describeEffect(effect)}</p>
          </div>
          <Button
            size="sm"
            icon={Pencil}
            onPress={() => onPick({ ...effect, match: names.map(cardQuery).join(" or ") })}
          >
            Use and edit
          </Button>
        </fieldset>
      ))}
      {entries.length === 0 && (
        <p className={styles.nothing}>It has nothing {own.size > 0 && "more "}for this deck's cards.</p>
      )}
    </Panel>
  );
}
