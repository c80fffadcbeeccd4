import type { ReactNode } from "react";
import type { PropertyClause, PropertyZone, Stat } from "../../../core/search/properties/schema.ts";
import { STAT_WORDS, ZONE_WORDS } from "../../../core/search/properties/words.ts";
import { Select } from "../../components/select.tsx";
import { Count, Words } from "../../odds/forms/fields.tsx";
import forms from "../../odds/forms/forms.module.css";
import { QueryField } from "../../odds/picker/query-field.tsx";
import styles from "../search.module.css";

type Subject = PropertyZone | Stat | "cast" | "can_cast";

const WORDS: Record<Subject, string> = {
  ...ZONE_WORDS,
  cast: "Cards cast so far",
  can_cast: "A cost can be paid",
  ...STAT_WORDS,
};
const SUBJECTS = Object.entries(WORDS).map(([id, label]) => ({ id: id as Subject, label }));

function subjectOf({ stat, cast, can_cast, zone = "hand" }: PropertyClause): Subject {
  return stat ?? (can_cast !== undefined ? "can_cast" : cast !== undefined ? "cast" : zone);
}

/** Keeps the cards and the bounds wherever they still mean something. */
function withSubject(clause: PropertyClause, subject: Subject): PropertyClause {
  if (subject === "can_cast") return { can_cast: "{1}" };
  if (subject === "opponent_life" || subject === "opponent_library") return { stat: subject, max: 0 };
  if (subject in STAT_WORDS) return { stat: subject as Stat, min: subject === "opponent_poison" ? 10 : 1 };
  const query = clause.query ?? clause.cast;
  const bounds = query === undefined ? { min: 1 } : { min: clause.min, max: clause.max };
  return subject === "cast"
    ? { cast: query ?? "", ...bounds }
    : { query: query ?? "", zone: subject as PropertyZone, ...bounds };
}

interface ClauseFieldsProps {
  readonly clause: PropertyClause;
  readonly onChange: (clause: PropertyClause) => void;
}

export function ClauseFields({ clause, onChange }: ClauseFieldsProps): ReactNode {
  const subject = subjectOf(clause);
  const key = subject === "cast" ? "cast" : "query";
  const change = (part: PropertyClause): void => onChange({ ...clause, ...part });
  const isPlainWin = subject === "won" && clause.min === 1 && clause.max === undefined;
  return (
    <>
      <Select
        label="What counts"
        className={styles.subject}
        options={SUBJECTS}
        value={subject}
        onChange={(next) => onChange(withSubject(clause, next))}
      />
      {subject === "can_cast" ? (
        <Words label="Mana cost" mono value={clause.can_cast ?? ""} onChange={(can_cast) => change({ can_cast })} />
      ) : (
        !isPlainWin &&
        (["min", "max"] as const).map((bound) => (
          <Count
            key={bound}
            label={bound === "min" ? "At least" : "At most"}
            least={Math.min(clause[bound] ?? 0, subject.endsWith("life") ? -999 : 0)}
            value={clause[bound]}
            onChange={(count) => change({ [bound]: count })}
            onClear={() => change({ [bound]: undefined })}
          />
        ))
      )}
      {subject !== "can_cast" && !clause.stat && (
        <div className={forms.whole}>
          <QueryField
            label="Cards"
            withCommanders
            query={clause[key] ?? ""}
            onChange={(query) => change({ [key]: query })}
          />
        </div>
      )}
    </>
  );
}
