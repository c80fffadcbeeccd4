import { Check, Gauge, X } from "lucide-react";
import type { ReactNode } from "react";
import type { OddsReport } from "../../../core/odds/report.ts";
import { notesOnAll, printMethod, printSeat, printVerdict } from "../../../core/runs/answers.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { Badge } from "../../components/badge.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { NoteList } from "../../components/note-list.tsx";
import { Muted, Panel, Row } from "../../components/page.tsx";
import styles from "./answers.module.css";
import { Warnings } from "./question-notes.tsx";

const ICONS = { pass: Check, fail: X, measured: Gauge };

export function Verdict({ report }: { readonly report: OddsReport }): ReactNode {
  const outcome = report.asserted === 0 ? "measured" : report.ok ? "pass" : "fail";
  const Icon = ICONS[outcome];
  const notes = notesOnAll(report);
  const assumptions = notes.filter((note) => note.level === "assumption");
  const inconclusive = report.criteria.filter((answer) => answer.inconclusive).length;
  const setting = [
    printSeat(report.on_the_draw),
    printCount(report.players, "player"),
    `${report.library_size}-card library`,
    report.mulligan ? "Mulligans by rule" : report.optimised ? "Optimised mulligans" : "No mulligans",
    printMethod(report),
  ];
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
          <Muted>{setting.join(" · ")}</Muted>
        </div>
      </div>
      <Warnings notes={notes} />
      {assumptions.length > 0 && (
        <div className={styles.general}>
          <Disclosure title={`${printCount(assumptions.length, "assumption")} behind every number`}>
            <NoteList notes={assumptions} />
          </Disclosure>
        </div>
      )}
    </Panel>
  );
}
