import { Check, Gauge, X } from "lucide-react";
import type { ReactNode } from "react";
import type { OddsReport } from "../../../core/odds/report.ts";
import { notesOnAll, printSetting, printVerdict } from "../../../core/runs/answers.ts";
import { Badge } from "../../components/badge.tsx";
import { Muted, Panel, Row } from "../../components/page.tsx";
import styles from "./answers.module.css";
import { GeneralAssumptions, Warnings } from "./question-notes.tsx";

const ICONS = { pass: Check, fail: X, measured: Gauge };

export function Verdict({ report }: { readonly report: OddsReport }): ReactNode {
  const outcome = report.asserted === 0 ? "measured" : report.ok ? "pass" : "fail";
  const Icon = ICONS[outcome];
  const inconclusive = report.criteria.filter((answer) => answer.inconclusive).length;
  return (
    <Panel>
      <div className={styles.verdict}>
        <span className={styles.seal} data-outcome={outcome}>
          <Icon size={20} strokeWidth={2.5} aria-hidden />
        </span>
        <div>
          <Row>
            <h2 className={styles.headline}>{printVerdict(report)}</h2>
            {inconclusive > 0 && <Badge tone="warn">{inconclusive} inconclusive</Badge>}
          </Row>
          <Muted>{printSetting(report)}</Muted>
        </div>
      </div>
      <Warnings notes={notesOnAll(report)} />
      <GeneralAssumptions report={report} />
    </Panel>
  );
}
