import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { CRITERIA_SHAPE } from "../../../core/odds/criteria/editing/completion.ts";
import { addableKeys, withKey, withoutKeys, withTrigger } from "../../../core/odds/criteria/editing/effect-keys.ts";
import { EFFECT_KEY_WORDS, TRIGGER_WORDS } from "../../../core/odds/criteria/editing/key-words.ts";
import { EVERY_CARD, QUERY_KEYS, routesCards } from "../../../core/odds/criteria/queries.ts";
import { DESTINATIONS, type Effect, TRIGGERS } from "../../../core/odds/criteria/schema.ts";
import { type EffectKey, keysOf } from "../../../core/odds/criteria/trigger-keys.ts";
import { shapeAt } from "../../../core/toml/shape.ts";
import type { Path } from "../../../core/toml/syntax.ts";
import { Button, IconButton } from "../../components/button.tsx";
import { Checkbox } from "../../components/checkbox.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { Row } from "../../components/page.tsx";
import { Select } from "../../components/select.tsx";
import { QueryField } from "../picker/query-field.tsx";
import { Count, Labelled, Words } from "./fields.tsx";
import { useForm } from "./form.ts";
import styles from "./forms.module.css";
import { PriorityList } from "./priority-list.tsx";

const TRIGGER_OPTIONS = TRIGGERS.map((id) => ({ id, label: TRIGGER_WORDS[id] }));
const DESTINATION_OPTIONS = DESTINATIONS.map((id) => ({ id, label: id }));

interface EffectProps {
  readonly effect: Effect;
  readonly path: Path;
}

/** The keys that an effect has, and a menu of only those that its trigger would take besides. */
export function EffectFields({ effect, path }: EffectProps): ReactNode {
  const { set } = useForm();
  const addable = addableKeys(effect);
  const add = (
    <Button size="sm" variant="ghost" icon={Plus} isDisabled={addable.length === 0}>
      Add to this effect
    </Button>
  );
  return (
    <>
      <div className={styles.line}>
        <Labelled label="Applies to">
          <QueryField
            label="Applies to"
            withCommanders
            query={effect.match}
            onChange={(query) => set([...path, "match"], query)}
          />
        </Labelled>
        <Select
          label="When"
          className={styles.subject}
          options={TRIGGER_OPTIONS}
          value={effect.on}
          onChange={(on) => set(path, withTrigger(effect, on))}
        />
      </div>
      {keysOf(effect).map((key) => (
        <div key={key} className={styles.key}>
          <span className={styles.keyName}>{EFFECT_KEY_WORDS[key]}</span>
          <div className={styles.control}>
            <Value effect={effect} path={path} name={key} />
          </div>
          {!Array.isArray(effect[key]) && (
            <IconButton
              size="sm"
              icon={X}
              label={`Remove "${EFFECT_KEY_WORDS[key]}"`}
              onPress={() => set(path, withoutKeys(effect, [key]))}
            />
          )}
        </div>
      ))}
      <Row>
        <Menu trigger={add}>
          {addable.map((key) => (
            <MenuItem key={key} onAction={() => set(path, withKey(effect, key))}>
              {EFFECT_KEY_WORDS[key]}
            </MenuItem>
          ))}
        </Menu>
      </Row>
    </>
  );
}

function Value({ effect, path, name }: EffectProps & { readonly name: EffectKey }): ReactNode {
  const { set } = useForm();
  const [label, value] = [EFFECT_KEY_WORDS[name], effect[name]];
  const write = (next: unknown): void => set([...path, name], next);

  if (typeof value === "boolean") return null;
  if (Array.isArray(value)) {
    return (
      <PriorityList
        label={label}
        path={[...path, name]}
        queries={value}
        onEmpty={() => set(path, withoutKeys(effect, [name]))}
      />
    );
  }
  if (name === "cost")
    return <Words label={label} hideLabel mono placeholder="{1}{U}" value={String(value)} onChange={write} />;
  if (name === "to") {
    return (
      <Select
        label={label}
        hideLabel
        className={styles.subject}
        options={DESTINATION_OPTIONS}
        value={effect.to ?? null}
        onChange={write}
      />
    );
  }
  if (QUERY_KEYS.has(name)) {
    const every = routesCards(name) && value === EVERY_CARD;
    return (
      <>
        {!every && <QueryField label={label} query={String(value)} onChange={write} />}
        {routesCards(name) && (
          <Checkbox isSelected={every} onChange={(on) => write(on ? EVERY_CARD : "")}>
            All
          </Checkbox>
        )}
      </>
    );
  }
  // A number, or for some keys a word in its place: `mill = "half"`, `reanimate_count = "all"`.
  const shape = shapeAt(CRITERIA_SHAPE, ["effect", 0, name]) ?? {};
  const [range, word] = shape.anyOf ?? [shape];
  return (
    <>
      {typeof value === "number" && (
        <Count label={label} hideLabel least={range.minimum} most={range.maximum} value={value} onChange={write} />
      )}
      {word && (
        <Checkbox isSelected={value === word.const} onChange={(on) => write(on ? word.const : 1)}>
          {word.const === "half" ? "Half the library" : "All"}
        </Checkbox>
      )}
    </>
  );
}
