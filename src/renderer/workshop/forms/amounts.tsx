import type { ReactNode } from "react";
import { isTable, type Path } from "../../../core/toml/document.ts";
import type { Entry, Kind } from "../../../core/workshop/definition/schema.ts";
import { nameIn } from "../../../core/workshop/editing/describe.ts";
import { AddMenu, optionsOf } from "./choices.tsx";
import { Figure, Slot } from "./fields.tsx";
import { useGameForm } from "./form.ts";
import styles from "./forms.module.css";
import { Rule } from "./rule.tsx";

interface AmountsProps {
  readonly path: Path;
  readonly of: Kind;
  /** The label of one entry's amount, from its name. */
  readonly label: (name: string) => string;
  /** The ids that are shown even while they have no amount. */
  readonly always?: readonly string[];
  /** The text of a menu that adds the others. */
  readonly more?: string;
  /** An amount may be a rule. */
  readonly rules?: boolean;
}

/** A table from ids to amounts, such as a cost or a card's copies. Its fields join the line that it is in. */
export function Amounts({ path, of, label, always = [], more, rules }: AmountsProps): ReactNode {
  const { game, at, set } = useGameForm();
  const written = at(path);
  const given = isTable(written) ? Object.keys(written) : [];
  const ids = [...new Set([...always, ...given])];
  // A card's cost can be one number, which then goes to the first currency that is named.
  const write = (id: string, value: unknown): boolean =>
    given.length > 0 ? set([...path, id], value) : set(path, { [id]: value });
  const remove = (id: string): boolean => set(given.length === 1 && given[0] === id ? path : [...path, id], undefined);
  const others: readonly Entry[] = game[of].filter(({ id }) => !ids.includes(id));
  return (
    <>
      {ids.map((id) => {
        const [name, value] = [label(nameIn(game, of, id)), at([...path, id])];
        const field = { label: name, onChange: (next: unknown) => write(id, next) };
        return (
          <Slot
            key={id}
            label={name}
            path={[...path, id]}
            onRemove={always.includes(id) ? undefined : () => remove(id)}
          >
            {rules ? (
              <Rule {...field} rule={value ?? 0} />
            ) : (
              <Figure {...field} like={[...path, id]} placeholder="0" value={value} onClear={() => remove(id)} />
            )}
          </Slot>
        );
      })}
      {more && (
        <span className={styles.flag}>
          <AddMenu
            label={more}
            text={more}
            options={optionsOf(others)}
            onAdd={(id) => write(id, typeof written === "number" ? written : 1)}
          />
        </span>
      )}
    </>
  );
}

export const costIn = (name: string): string => `Cost in ${name}`;
