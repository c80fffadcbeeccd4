import type { ReactNode } from "react";
import { SUBJECT_WORDS, type Subject, subjectOf, withSubject } from "../../../core/odds/criteria/editing/additions.ts";
import type { Clause, Expectation, KeepClause } from "../../../core/odds/criteria/schema.ts";
import { MAX_TURN } from "../../../core/odds/limits.ts";
import type { Path } from "../../../core/toml/syntax.ts";
import { Select } from "../../components/select.tsx";
import { QueryField } from "../picker/query-field.tsx";
import { Count, Labelled, Words } from "./fields.tsx";
import { useForm } from "./form.ts";
import styles from "./forms.module.css";

const SUBJECTS = Object.entries(SUBJECT_WORDS).map(([id, label]) => ({ id: id as Subject, label }));

function Range({ clause, path }: { readonly clause: Pick<Clause, "min" | "max">; readonly path: Path }): ReactNode {
  const { set } = useForm();
  return (["min", "max"] as const).map((key) => (
    <Count
      key={key}
      label={key === "min" ? "At least" : "At most"}
      value={clause[key]}
      onChange={(count) => set([...path, key], count)}
      onClear={() => set([...path, key], undefined)}
    />
  ));
}

export function KeepFields({ clause, path }: { readonly clause: KeepClause; readonly path: Path }): ReactNode {
  const { set } = useForm();
  return (
    <>
      <Labelled label="Cards">
        <QueryField label="Cards" query={clause.query} onChange={(query) => set([...path, "query"], query)} />
      </Labelled>
      <Range clause={clause} path={path} />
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
  const { set } = useForm();
  const subject = subjectOf(clause);
  const name = "name" in clause ? clause.name : undefined;
  const key = subject === "cast" ? "cast" : "query";
  return (
    <>
      <div className={styles.whole}>
        {"can_cast" in clause ? (
          <Words
            label="Mana cost"
            mono
            placeholder="{1}{G}{G}"
            value={clause.can_cast ?? ""}
            onChange={(cost) => set([...path, "can_cast"], cost)}
          />
        ) : (
          <QueryField
            label="Cards"
            query={clause[key] ?? ""}
            withCommanders={subject === "cast" || subject === "battlefield"}
            onChange={(query) => set([...path, key], query)}
          />
        )}
      </div>
      {name === undefined && subject !== "can_cast" && <Range clause={clause as Clause} path={path} />}
      <Select
        label="What counts"
        className={styles.grow}
        options={SUBJECTS.filter(({ id }) => name === undefined || id !== "can_cast")}
        value={subject}
        onChange={(next) => set(path, { name, ...withSubject(clause, next) })}
      />
      <Count label="By turn" most={MAX_TURN} value={clause.turn} onChange={(turn) => set([...path, "turn"], turn)} />
    </>
  );
}
