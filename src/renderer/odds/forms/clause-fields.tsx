import type { ReactNode } from "react";
import { changeClause } from "../../../core/odds/criteria/editing/names.ts";
import { SUBJECT_WORDS, type Subject, subjectOf, withSubject } from "../../../core/odds/criteria/editing/subjects.ts";
import type { Clause, Expectation, KeepClause } from "../../../core/odds/criteria/schema.ts";
import { MAX_TURN } from "../../../core/odds/limits.ts";
import type { Path } from "../../../core/toml/syntax.ts";
import { Select } from "../../components/select.tsx";
import { QueryField } from "../picker/query-field.tsx";
import { Count, Labelled, Words } from "./fields.tsx";
import { useForm } from "./form.ts";
import styles from "./forms.module.css";

const SUBJECTS = Object.entries(SUBJECT_WORDS).map(([id, label]) => ({ id: id as Subject, label }));

type Bounds = Pick<Clause, "min" | "max">;

function Range({
  clause,
  onChange,
}: {
  readonly clause: Bounds;
  readonly onChange: (part: Bounds) => void;
}): ReactNode {
  return (["min", "max"] as const).map((key) => (
    <Count
      key={key}
      label={key === "min" ? "At least" : "At most"}
      value={clause[key]}
      onChange={(count) => onChange({ [key]: count })}
      onClear={() => onChange({ [key]: undefined })}
    />
  ));
}

export function KeepFields({ clause, path }: { readonly clause: KeepClause; readonly path: Path }): ReactNode {
  const { set } = useForm();
  const change = (part: Partial<KeepClause>): void => set(path, { ...clause, ...part });
  return (
    <>
      <Labelled label="Cards">
        <QueryField label="Cards" query={clause.query} onChange={(query) => change({ query })} />
      </Labelled>
      <Range clause={clause} onChange={change} />
    </>
  );
}

/** An expectation is a clause with a name in place of a range. */
export function ClauseFields({
  clause,
  path,
}: {
  readonly clause: Clause | Expectation;
  readonly path: Path;
}): ReactNode {
  const { criteria, edit, set } = useForm();
  const subject = subjectOf(clause);
  const name = "name" in clause ? clause.name : undefined;
  const key = subject === "cast" ? "cast" : "query";
  const write = (next: Clause): void =>
    name === undefined ? edit(...changeClause(criteria, path, next)) : set(path, { ...next, name });
  const change = (part: Partial<Clause>): void => write({ ...clause, ...part });
  return (
    <>
      <div className={styles.whole}>
        {"can_cast" in clause ? (
          <Words
            label="Mana cost"
            mono
            placeholder="{1}{G}{G}"
            value={clause.can_cast ?? ""}
            onChange={(can_cast) => change({ can_cast })}
          />
        ) : (
          <QueryField
            label="Cards"
            query={clause[key] ?? ""}
            withCommanders={subject === "cast" || subject === "battlefield"}
            onChange={(query) => change({ [key]: query })}
          />
        )}
      </div>
      {name === undefined && subject !== "can_cast" && <Range clause={clause as Clause} onChange={change} />}
      <Select
        label="What counts"
        className={styles.grow}
        options={SUBJECTS.filter(({ id }) => name === undefined || id !== "can_cast")}
        value={subject}
        onChange={(next) => write(withSubject(clause, next))}
      />
      <Count label="By turn" most={MAX_TURN} value={clause.turn} onChange={(turn) => change({ turn })} />
    </>
  );
}
