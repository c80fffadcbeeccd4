import { Eye, EyeOff, Hand, type LucideIcon, RefreshCcw } from "lucide-react";
import type { ReactNode } from "react";
import { printCount, printPercentRange } from "../../../core/runs/figures.ts";
import {
  ADVICE,
  FAIR,
  fairRate,
  HINDSIGHT,
  printEffort,
  printPaired,
  printRate,
  printSearchSetting,
} from "../../../core/search/print-report.ts";
import { printOpener } from "../../../core/search/properties/opener.ts";
import type { OpenerAdvice, Rate, SearchReport } from "../../../core/search/report.ts";
import { Missing, StatusBadge } from "../../abilities/card-badge.tsx";
import { CardName } from "../../cards/card-preview.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { NoteList } from "../../components/note-list.tsx";
import { Muted, Panel } from "../../components/page.tsx";
import styles from "./answers.module.css";
import { RateBar } from "./rate-bar.tsx";

interface BigRateProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly rate?: Rate;
  readonly children: ReactNode;
}

function BigRate({ icon: Icon, name, rate, children }: BigRateProps): ReactNode {
  return (
    <section className={styles.big} aria-label={name}>
      <h3>
        <Icon size={14} aria-hidden /> {name}
      </h3>
      <p>
        <output>{rate ? printRate(rate) : "–"}</output>
        {rate && <Muted>95% interval {printPercentRange(rate.interval)}</Muted>}
      </p>
      {rate && <RateBar rate={rate} />}
      <Muted>{children}</Muted>
    </section>
  );
}

function Unmodelled({ cards }: { readonly cards: SearchReport["unmodelled"] }): ReactNode {
  if (cards.length === 0) return null;
  const copies = cards.reduce((sum, { qty }) => sum + qty, 0);
  const names = <span className={styles.names}>{cards.map(({ name }) => name).join(" · ")}</span>;
  return (
    <Disclosure
      title={<span className={styles.whole}>{printCount(copies, "card")} not fully modelled</span>}
      summary={names}
    >
      <ul className={styles.unmodelled}>
        {cards.map(({ name, qty, status, missing }) => (
          <li key={name}>
            <strong>
              {qty} <CardName name={name} />
            </strong>
            <StatusBadge status={status} />
            <div>
              <Missing missing={missing} />
            </div>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

/** Everything that a reader should weigh a search's rates by. */
export function Caveats({ report: { notes, unmodelled } }: { readonly report: SearchReport }): ReactNode {
  const assumptions = notes.filter(({ level }) => level === "assumption");
  return (
    <>
      <NoteList notes={notes.filter(({ level }) => level === "warning")} />
      <div className={styles.folds}>
        <Unmodelled cards={unmodelled} />
        {assumptions.length > 0 && (
          <Disclosure title={`${printCount(assumptions.length, "assumption")} behind these rates`}>
            <NoteList notes={assumptions} />
          </Disclosure>
        )}
      </div>
    </>
  );
}

export function Headline({
  report,
  actions,
}: {
  readonly report: SearchReport;
  readonly actions?: ReactNode;
}): ReactNode {
  const { properties, rate, rate_max } = report;
  const fair = fairRate(report);
  const all = properties.length === 2 ? "Both" : `All ${properties.length}`;
  const title = properties.length > 1 ? `${all} properties in one line of play` : properties[0].name;
  return (
    <Panel title={title} description={`${printSearchSetting(report)} · ${printEffort(report)}`} actions={actions}>
      <div className={styles.pair}>
        <BigRate icon={Eye} name="Hindsight rate" rate={report}>
          {HINDSIGHT}.{rate < rate_max && " The range spans the games whose search was cut short."}
        </BigRate>
        <BigRate icon={EyeOff} name="Fair rate" rate={fair}>
          {fair ? `${FAIR}. Perfect honest play lies between the two.` : "Not asked for. It is in the search settings."}
        </BigRate>
      </div>
      <Caveats report={report} />
    </Panel>
  );
}

export function Advice({ opener }: { readonly opener: OpenerAdvice }): ReactNode {
  const { hand, keep, mulligan, difference, advice } = opener;
  const { value, range } = printPaired(difference);
  return (
    <Panel title={<span className={styles.advice}>{ADVICE[advice]}</span>} description={printOpener(hand, " · ")}>
      <div className={styles.pair}>
        <BigRate icon={Hand} name="Keeping it" rate={keep}>
          The fair rate with this hand.
        </BigRate>
        <BigRate icon={RefreshCcw} name="Taking a mulligan" rate={mulligan}>
          The fair rate with a new one.
        </BigRate>
      </div>
      <Muted>
        Keeping less mulliganing: {value}, with a 95% interval of {range}.
        {advice === "unclear" && " More games may settle it."}
      </Muted>
    </Panel>
  );
}
