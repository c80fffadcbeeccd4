import { Network } from "lucide-react";
import type { ReactNode } from "react";
import { earliestChart } from "../../../core/runs/earliest-chart.ts";
import { printCount, printPercent } from "../../../core/runs/figures.ts";
import { parseQuestions } from "../../../core/search/properties/parse.ts";
import type { SearchReport } from "../../../core/search/report.ts";
import type { StoredSearch } from "../../../service/search/stored-run.ts";
import { CardName } from "../../cards/card-preview.tsx";
import { ChartFigure, ChartGrid } from "../../charts/chart-figure.tsx";
import { LinkButton } from "../../components/button.tsx";
import { Muted, Panel } from "../../components/page.tsx";
import { UnfinishedRun } from "../../runs/run-status.tsx";
import { gamePath, useGames } from "../search-queries.ts";
import styles from "./answers.module.css";
import { Advice, Headline } from "./headline.tsx";
import { Properties } from "./properties.tsx";

const CARDS_SHOWN = 10;

function ExploreButton({ runId }: { readonly runId: string }): ReactNode {
  const won = useGames(runId).data?.find(({ verdict }) => verdict === "met");
  return (
    <LinkButton size="sm" icon={Network} href={gamePath(runId, won?.game ?? 0)}>
      {won ? "Explore a win" : "Explore a game"}
    </LinkButton>
  );
}

function Earliest({ report }: { readonly report: SearchReport }): ReactNode {
  const timed = report.properties.filter(({ earliest }) => earliest?.some((share) => share > 0));
  if (timed.length === 0) return null;
  return (
    <Panel
      title="How soon"
      description="The first turn on which each can be met, with hindsight."
      className={styles.earliest}
    >
      <ChartGrid>
        {timed.map((answer) => (
          <div key={answer.name}>
            <ChartFigure layOut={(width) => earliestChart(answer, report.games, width)} />
            {!!answer.earliest_unproven && (
              <Muted>In {printCount(answer.earliest_unproven, "game")}, an earlier turn was not ruled out.</Muted>
            )}
          </div>
        ))}
      </ChartGrid>
    </Panel>
  );
}

function WinningCards({ report: { winning_cards: cards, rate, games } }: { readonly report: SearchReport }): ReactNode {
  if (cards.length === 0) return null;
  return (
    <Panel
      title="Cards in winning lines"
      description={`The share that use each, of ${printCount(rate * games)} found.`}
      className={styles.winning}
    >
      <ol className={styles.cards}>
        {cards.slice(0, CARDS_SHOWN).map(({ name, share }) => (
          <li key={name}>
            <span>
              <CardName name={name} />
            </span>
            <div className={styles.bar} aria-hidden>
              <div className={styles.sure} style={{ width: `${share * 100}%` }} />
            </div>
            <data value={share}>{printPercent(share, 0)}</data>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** A search's rates. Until it has any: its progress with Stop, Resume, or why it failed. */
export function SearchAnswers({
  stored: { run, spec, report },
  actions,
}: {
  readonly stored: StoredSearch;
  readonly actions?: ReactNode;
}): ReactNode {
  if (!report) return <UnfinishedRun run={run} />;
  const ofCriteria = !spec.settings.opener && parseQuestions(spec.source.text, spec.source.file).kind === "criteria";
  const buttons = (
    <>
      {actions}
      <ExploreButton runId={run.id} />
    </>
  );
  return (
    <div className={styles.answers}>
      {report.opener && <Advice opener={report.opener} />}
      <Headline report={report} actions={buttons} />
      <Properties runId={run.id} report={report} ofCriteria={ofCriteria} />
      <div className={styles.wrapping}>
        <Earliest report={report} />
        <WinningCards report={report} />
      </div>
    </div>
  );
}
