import { Plus, Split, X } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { Path } from "../../../core/toml/syntax.ts";
import { Button, IconButton } from "../../components/button.tsx";
import { Row } from "../../components/page.tsx";
import { useFileForm } from "./form.ts";
import styles from "./forms.module.css";

interface AlternativesProps<Key extends string, Clause> {
  /** Of the table that holds the clauses under `listKey`, and the alternatives under `any_of`. */
  readonly path: Path;
  readonly listKey: Key;
  readonly table: NoInfer<Partial<Record<Key, readonly Clause[]>> & { any_of?: Record<Key, readonly Clause[]>[] }>;
  /** What one alternative is called. */
  readonly noun: string;
  readonly blank: Clause;
  readonly fields: (clause: Clause, path: Path) => ReactNode;
}

/** Clauses that must all hold, then alternatives of which one must: a criterion and a keep rule are both this. */
export function Alternatives<Key extends string, Clause>({
  path,
  listKey,
  table,
  noun,
  blank,
  fields,
}: AlternativesProps<Key, Clause>): ReactNode {
  const { set } = useFileForm();
  const shared: readonly Clause[] = table[listKey] ?? [];
  const branches = table.any_of ?? [];

  // Removing the last clause of a list removes `holder` with it, since an empty list is refused.
  const clauses = (list: readonly Clause[], at: Path, holder: Path): ReactNode =>
    list.map((clause, index) => (
      <fieldset key={index} className={styles.clause} aria-label={`Condition ${index + 1}`}>
        <div className={styles.line}>{fields(clause, [...at, index])}</div>
        <IconButton
          size="sm"
          icon={X}
          label="Remove condition"
          onPress={() => set(list.length > 1 ? [...at, index] : holder, undefined)}
        />
      </fieldset>
    ));
  const addTo = (list: readonly Clause[], at: Path): ReactNode => (
    <Button size="sm" variant="ghost" icon={Plus} onPress={() => set([...at, list.length], blank)}>
      Add condition
    </Button>
  );

  return (
    <div className={styles.clauses}>
      {clauses(shared, [...path, listKey], [...path, listKey])}
      {branches.map((branch, index) => {
        const at = [...path, "any_of", index];
        return (
          <Fragment key={index}>
            <p className={styles.joiner}>{index > 0 ? "or" : shared.length > 0 ? "and any one of" : "Any one of"}</p>
            <fieldset className={styles.branch} aria-label={`${noun} ${index + 1}`}>
              {clauses(branch[listKey], [...at, listKey], branches.length > 1 ? at : [...path, "any_of"])}
              <Row>{addTo(branch[listKey], [...at, listKey])}</Row>
            </fieldset>
          </Fragment>
        );
      })}
      <Row>
        {addTo(shared, [...path, listKey])}
        <Button
          size="sm"
          variant="ghost"
          icon={Split}
          onPress={() => set([...path, "any_of", branches.length], { [listKey]: [blank] })}
        >
          Add {noun}
        </Button>
      </Row>
    </div>
  );
}
