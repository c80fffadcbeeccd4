import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MAX_SEARCH_TURN } from "../../../core/search/limits.ts";
import { followingName, presetsFor, unusedName } from "../../../core/search/properties/presets.ts";
import {
  type Moment,
  PROPERTY_STEPS,
  type Property,
  type PropertyClause,
  type PropertyFile,
} from "../../../core/search/properties/schema.ts";
import { STEP_WORDS } from "../../../core/search/properties/words.ts";
import type { Edit } from "../../../core/toml/edit.ts";
import type { Path } from "../../../core/toml/syntax.ts";
import { Button } from "../../components/button.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { Panel } from "../../components/page.tsx";
import { Select } from "../../components/select.tsx";
import { useChoices } from "../../odds/choices.ts";
import { Alternatives } from "../../odds/forms/alternatives.tsx";
import { Entry } from "../../odds/forms/entry.tsx";
import { Count, Share, Words } from "../../odds/forms/fields.tsx";
import { useFileForm } from "../../odds/forms/form.ts";
import forms from "../../odds/forms/forms.module.css";
import styles from "../search.module.css";
import { ClauseFields } from "./clause-fields.tsx";

const BLANK: PropertyClause = { query: "", zone: "battlefield", min: 1 };
const WHOLE_TURN = "turn";
const STEPS = [
  { id: WHOLE_TURN, label: "The whole turn" } as const,
  ...PROPERTY_STEPS.map((id) => ({ id, label: STEP_WORDS[id] })),
];
const TIMINGS = [
  { id: "by", label: "Any time up to" },
  { id: "at", label: "Just at the end of" },
] as const;

export function PropertiesForm(): ReactNode {
  const { tables, set } = useFileForm<PropertyFile>();
  const { property: properties } = tables;
  const presets = presetsFor(useChoices().deck.commanders);
  const [had] = useState(properties.length);
  const add = (property: Property): void =>
    set(["property", properties.length], { ...property, name: unusedName(property.name, properties) });
  const menu = (
    <Menu
      trigger={
        <Button size="sm" icon={Plus}>
          Add property
        </Button>
      }
    >
      {presets.map(({ label, property }) => (
        <MenuItem key={label} onAction={() => add(property)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <Panel flush title="Properties" description="A line of play wins when it meets them all." actions={menu}>
      {[...properties.entries()].map(([index, property]) => (
        <Entry
          key={index}
          list="property"
          index={index}
          name={property.name}
          title={<ManaText text={property.name} />}
          isNew={index >= had || had <= 2}
          onDuplicate={() => add(property)}
        >
          <PropertyFields property={property} index={index} />
        </Entry>
      ))}
      {properties.length === 0 && <p className={forms.nothing}>No properties yet.</p>}
    </Panel>
  );
}

function PropertyFields({ property, index }: { readonly property: Property; readonly index: number }): ReactNode {
  const { tables, edit, set } = useFileForm<PropertyFile>();
  const path = ["property", index];
  const timing = property.at ? "at" : "by";
  const moment = property[timing];
  const renaming = (name: string): Edit => ({
    set: [...path, "name"],
    value: unusedName(name, tables.property.toSpliced(index, 1)),
  });
  function move(key: "at" | "by", { turn, step }: Moment): void {
    const value = step && turn > 0 ? { turn, step } : { turn };
    const name = followingName(property, { ...property, at: undefined, by: undefined, [key]: value });
    edit(
      { set: [...path, key], value },
      { set: [...path, key === "at" ? "by" : "at"], value: undefined },
      renaming(name),
    );
  }
  function change(old: PropertyClause, at: Path, next: PropertyClause): void {
    const require = property.require?.map((clause) => (clause === old ? next : clause));
    edit({ set: at, value: next }, renaming(followingName(property, { ...property, require })));
  }
  const turn = moment?.turn ?? 1;
  return (
    <>
      <div className={forms.line}>
        <Words label="Name" value={property.name} onChange={(name) => edit(renaming(name))} />
        <Share label="Fails below" value={property.at_least} onChange={(share) => set([...path, "at_least"], share)} />
        <Share label="Fails above" value={property.at_most} onChange={(share) => set([...path, "at_most"], share)} />
      </div>
      <div className={forms.line}>
        <Select
          label="When"
          className={styles.when}
          options={TIMINGS}
          value={timing}
          onChange={(key) => move(key, { ...moment, turn })}
        />
        <Count
          label="Turn"
          most={MAX_SEARCH_TURN}
          value={moment?.turn}
          onChange={(next) => move(timing, { ...moment, turn: next })}
        />
        <Select
          label="Step"
          className={styles.when}
          options={STEPS}
          isDisabled={turn === 0}
          value={moment?.step ?? WHOLE_TURN}
          onChange={(step) => move(timing, { turn, step: step === WHOLE_TURN ? undefined : step })}
        />
      </div>
      <Alternatives
        path={path}
        listKey="require"
        table={property}
        noun="route"
        blank={BLANK}
        fields={(clause, at) => <ClauseFields clause={clause} onChange={(next) => change(clause, at, next)} />}
      />
    </>
  );
}
