import { Check, Gauge, X } from "lucide-react";
import type { ReactNode } from "react";
import type { OddsReport } from "../../../core/odds/report.ts";
import { notesOnAll, printSetting, printVerdict } from "../../../core/runs/answers.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { Badge } from "../../components/badge.tsx";
import { Muted, Panel, Row } from "../../components/page.tsx";
import styles from "./answers.module.css";
import { GeneralAssumptions, Warnings } from "./question-notes.tsx";

const ICONS = { pass: Check, fail: X, measured: Gauge };

export function Verdict({ report, action }: { readonly report: OddsReport; readonly action?: ReactNode }): ReactNode {
  const outcome = report.asserted === 0 ? "measured" : report.ok ? "pass" : "fail";
  const Icon = ICONS[outcome];
  const inconclusive = report.criteria.filter((answer) => answer.inconclusive).length;
  const answered = `${printCount(report.criteria.length + report.expectations.length, "question")} answered`;
  return (
    <Panel>
      <div className={styles.verdict}>
        <span className={styles.seal} data-outcome={outcome}>
          <Icon size={20} strokeWidth={2.5} aria-hidden />
        </span>
        <div className={styles.summary}>
          <Row>
            <h2 className={styles.headline}>{outcome === "measured" ? answered : printVerdict(report)}</h2>
            {outcome === "measured" && <Badge>{printVerdict(report)}</Badge>}
            {inconclusive > 0 && <Badge tone="warn">{inconclusive} inconclusive</Badge>}
          </Row>
          <Muted>{printSetting(report)}</Muted>
        </div>
        {action}
      </div>
      <Warnings notes={notesOnAll(report)} />
      <GeneralAssumptions report={report} />
    </Panel>
  );
}
