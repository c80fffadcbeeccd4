import type { ReactNode } from "react";
import { provenanceFacts } from "../../../core/runs/answers.ts";
import { printCount } from "../../../core/runs/figures.ts";
import type { StoredOddsRun } from "../../../service/odds/stored-run.ts";
import { Chips } from "../../components/note-list.tsx";
import { Panel } from "../../components/page.tsx";
import { Facts } from "../../components/table.tsx";
import styles from "./details.module.css";

const METHODS = {
  auto: "Exact where it fits, sampled where not",
  simulate: "Always sampled",
  exact: "Exact or nothing",
};

export function Inputs({ run, spec, report }: StoredOddsRun): ReactNode {
  const { method, trials, seed } = spec.settings;
  return (
    <Snapshot
      {...spec}
      title="Criteria file"
      digests={{ Run: run.id, ...provenanceFacts(spec.provenance) }}
      facts={{ Method: METHODS[method], "When sampled": `${printCount(trials, "game")}, seed ${seed}` }}
      excluded={report?.excluded.map(({ name, qty, card_type }) => `${qty}× ${name} (${card_type})`)}
    />
  );
}

interface SnapshotProps extends Pick<StoredOddsRun["spec"], "source" | "library" | "commanders"> {
  /** Of the question file. */
  readonly title: string;
  readonly digests: Readonly<Record<string, string>>;
  readonly facts: Readonly<Record<string, string>>;
  readonly excluded?: readonly string[];
}

/** Everything that a run was made from, as it was when the run began. */
export function Snapshot({
  title,
  digests,
  facts,
  source,
  library,
  commanders,
  excluded = [],
}: SnapshotProps): ReactNode {
  const codes = Object.entries(digests).map(([name, value]) => [name, <code key={name}>{value}</code>]);
  const size = library.reduce((sum, { qty }) => sum + qty, 0);
  return (
    <>
      <Panel title="Provenance">
        <Facts facts={{ ...Object.fromEntries(codes), ...facts }} />
      </Panel>
      <div className={styles.pair}>
        <Panel title={title} description={source.file}>
          <pre className={styles.source}>
            {[...source.text.trimEnd().split(/\r?\n/).entries()].map(([key, line]) => (
              <span key={key}>{`${line}\n`}</span>
            ))}
          </pre>
        </Panel>
        <Panel title="Deck list" description={`${printCount(size, "card")} in the library`}>
          <ul className={styles.list}>
            {commanders.map(({ name }) => (
              <li key={name}>
                <data value={1}>1</data> <strong>{name} (commander)</strong>
              </li>
            ))}
            {[...library.entries()].map(([key, { name, qty }]) => (
              <li key={key}>
                <data value={qty}>{qty}</data> {name}
              </li>
            ))}
          </ul>
          {excluded.length > 0 && (
            <>
              <h3>Left out</h3>
              <Chips items={excluded} />
            </>
          )}
        </Panel>
      </div>
    </>
  );
}
