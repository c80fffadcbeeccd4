import { Plus, X } from "lucide-react";
import { type ReactNode, use } from "react";
import { quote } from "../../../core/toml/document.ts";
import { type Entry, type Kind, nameOf } from "../../../core/workshop/definition/schema.ts";
import { Button, IconButton } from "../../components/button.tsx";
import { classNames } from "../../components/class-names.ts";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { type Option, Select } from "../../components/select.tsx";
import { type Placed, Slot } from "./fields.tsx";
import { ParamsContext, useGameForm } from "./form.ts";
import styles from "./forms.module.css";

/** No id has a bracket, so neither can be mistaken for one. */
const [NONE, UNKNOWN] = ["(none)", "(unknown)"];

/** One for each id, since a broken file may give two entries the same. */
export function optionsOf(entries: readonly Pick<Entry, "id" | "name">[]): Option[] {
  const isShared = (entry: (typeof entries)[number]): boolean =>
    entries.some((other) => other !== entry && nameOf(other) === nameOf(entry));
  const options = entries.map((entry) => ({
    id: entry.id,
    label: nameOf(entry) + (isShared(entry) ? ` (${entry.id})` : ""),
  }));
  return [...new Map(options.map((option) => [option.id, option])).values()];
}

export function wordOptions(labels: Readonly<Record<string, string>>): Option[] {
  return Object.entries(labels).map(([id, label]) => ({ id, label }));
}

/** The parameters of the effect that is being written which are of one of these kinds. */
export function useParameterOptions(...kinds: readonly (string | undefined)[]): Option[] {
  const params = use(ParamsContext).filter(({ kind }) => kinds.includes(kind));
  return optionsOf(params.map(({ id }) => ({ id: `$${id}` })));
}

interface ChoiceProps {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: unknown;
  /** The label of one more option, which stands for no value. */
  readonly none?: string;
  readonly onChange: (id: string | undefined) => void;
}

/** A value that is not among the options is still shown, as missing. */
export function Choice({ label, options, value, none, onChange }: ChoiceProps): ReactNode {
  const chosen = options.find(({ id }) => id === value);
  const isMissing = value !== undefined && !chosen;
  return (
    <Select
      hideLabel
      label={label}
      placeholder="Choose"
      className={classNames(styles.choice, isMissing && styles.missing)}
      options={[
        ...(isMissing
          ? [{ id: UNKNOWN, label: typeof value === "string" ? `${value} (missing)` : `${quote(value)}?` }]
          : []),
        ...(none ? [{ id: NONE, label: none }] : []),
        ...options,
      ]}
      value={isMissing ? UNKNOWN : (chosen?.id ?? (none ? NONE : null))}
      onChange={(id) => id !== UNKNOWN && onChange(id === NONE ? undefined : id)}
    />
  );
}

interface ChoiceAtProps extends Placed, Pick<ChoiceProps, "options" | "none"> {
  /** What the file means by leaving the key out. */
  readonly usual?: string;
  readonly about?: string;
}

export function ChoiceAt({ path, usual, about, ...choice }: ChoiceAtProps): ReactNode {
  const { at, set } = useGameForm();
  return (
    <Slot label={choice.label} path={path} about={about}>
      <Choice {...choice} value={at(path) ?? usual} onChange={(id) => set(path, id === usual ? undefined : id)} />
    </Slot>
  );
}

interface AddMenuProps {
  /** The button's whole name. */
  readonly label: string;
  /** Without it, the button is only a plus. */
  readonly text?: string;
  readonly options: readonly Option[];
  readonly onAdd: (id: string) => void;
}

export function AddMenu({ label, text, options, onAdd }: AddMenuProps): ReactNode {
  if (options.length === 0) return null;
  const trigger = text ? (
    <Button size="sm" variant="ghost" icon={Plus} aria-label={label}>
      {text}
    </Button>
  ) : (
    <IconButton size="sm" icon={Plus} label={label} />
  );
  return (
    <Menu trigger={trigger}>
      {options.map(({ id, label, description }) => (
        <MenuItem key={id} description={description} onAction={() => onAdd(id)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}

interface ChipsProps {
  readonly label: string;
  readonly options: readonly Option[];
  readonly values: readonly unknown[];
  /** Those that cannot be taken off. */
  readonly fixed?: readonly unknown[];
  readonly onChange: (values: readonly unknown[]) => void;
}

/** Several of the options, in the order in which they were chosen. */
export function Chips({ label, options, values, fixed = [], onChange }: ChipsProps): ReactNode {
  return (
    <fieldset aria-label={label} className={styles.chips}>
      {[...values.entries()].map(([at, value]) => {
        const known = options.find(({ id }) => id === value)?.label;
        const name = known ?? `${typeof value === "string" ? value : quote(value)} (missing)`;
        const remove = (): void => onChange(values.toSpliced(at, 1));
        return (
          <span key={at} className={classNames(styles.chip, !known && styles.missing)}>
            {name}
            {!fixed.includes(value) && (
              <IconButton size="sm" icon={X} label={`Remove ${name}`} className={styles.tiny} onPress={remove} />
            )}
          </span>
        );
      })}
      <AddMenu
        label={`Add to ${label}`}
        options={options.filter(({ id }) => !values.includes(id))}
        onAdd={(id) => onChange([...values, id])}
      />
    </fieldset>
  );
}

type ChipsAtProps = Placed & Pick<ChipsProps, "fixed"> & { readonly of: Kind };

/** A list of ids. It stays out of sight until the game has something to put on it. */
export function ChipsAt({ path, label, of, fixed }: ChipsAtProps): ReactNode {
  const { game, at, set } = useGameForm();
  const values = (at(path) ?? []) as readonly string[];
  if (values.length + game[of].length === 0) return null;
  return (
    <Slot label={label} path={path}>
      <Chips
        {...{ label, values, fixed }}
        options={optionsOf(game[of])}
        onChange={(next) => set(path, next.length > 0 ? next : undefined)}
      />
    </Slot>
  );
}

interface ListedByProps {
  readonly label: string;
  readonly id: string;
  readonly kind: "phase" | "card_type";
  readonly list: "actions" | "attributes";
}

/** The same lists from the other side: the entries that list an id. It saves going back up the page. */
export function ListedBy({ label, id, kind, list }: ListedByProps): ReactNode {
  const { game, at, edit } = useGameForm();
  const owners = game[kind].map((owner, index) => {
    const path = [kind, index, list];
    return { owner: owner.id, path, ids: (at(path) ?? []) as readonly string[] };
  });
  if (owners.length === 0) return null;
  function choose(chosen: readonly unknown[]): void {
    const changed = owners.filter(({ owner, ids }) => chosen.includes(owner) !== ids.includes(id));
    edit(
      ...changed.map(({ path, ids }) => ({
        set: path,
        value: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id],
      })),
    );
  }
  const values = owners.filter(({ ids }) => ids.includes(id)).map(({ owner }) => owner);
  return (
    <Slot label={label}>
      <Chips label={label} options={optionsOf(game[kind])} values={values} onChange={choose} />
    </Slot>
  );
}
