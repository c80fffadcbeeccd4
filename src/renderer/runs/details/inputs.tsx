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

/** Everything that the run was made from, as it was when the run began. */
export function Inputs({ run, spec, report }: StoredOddsRun): ReactNode {
  const { settings, source, library, commanders } = spec;
  const facts = Object.entries({ Run: run.id, ...provenanceFacts(spec.provenance) }).map(([name, value]) => [
    name,
    <code key={name}>{value}</code>,
  ]);
  const sampling = `${printCount(settings.trials, "game")}, seed ${settings.seed}`;
  const size = library.reduce((sum, { qty }) => sum + qty, 0);
  const excluded = report?.excluded.map(({ name, qty, card_type }) => `${qty}× ${name} (${card_type})`) ?? [];
  return (
    <>
      <Panel title="Provenance">
        <Facts facts={{ ...Object.fromEntries(facts), Method: METHODS[settings.method], "When sampled": sampling }} />
      </Panel>
      <div className={styles.pair}>
        <Panel title="Criteria file" description={source.file}>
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
