import { ArrowRight, CircleAlert } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { Link } from "wouter";
import { STAGES, type Stage, stageOf } from "../../core/workshop/editing/places.ts";
import { LinkButton } from "../components/button.tsx";
import { Panel, Row, Spacer } from "../components/page.tsx";
import { Playtest } from "../playtest/playtest.tsx";
import { CheckButton, FindingList } from "./findings.tsx";
import { useGameForm } from "./forms/form.ts";
import { gamePath } from "./game-actions.ts";
import { Briefing } from "./stages/briefing.tsx";
import { CardTypes } from "./stages/card-types.tsx";
import { Cards } from "./stages/cards.tsx";
import { Decks } from "./stages/decks.tsx";
import { Rules } from "./stages/rules.tsx";
import { Skeleton } from "./stages/skeleton.tsx";
import { Suggestions } from "./suggestions.tsx";
import styles from "./workshop.module.css";

const FORMS: Readonly<Record<Exclude<Stage, "playtest">, ComponentType>> = {
  briefing: Briefing,
  skeleton: Skeleton,
  types: CardTypes,
  decks: Decks,
  rules: Rules,
  cards: Cards,
};

interface StageViewProps {
  readonly id: string;
  readonly stage: Stage;
  readonly text: string;
}

export function StageView({ id, stage, text }: StageViewProps): ReactNode {
  const { game, findings, isChecking } = useGameForm();
  const next = STAGES.at(STAGES.findIndex((one) => one.id === stage) + 1);
  const Form = stage === "playtest" ? undefined : FORMS[stage];
  return (
    <div className={styles.editor} aria-busy={isChecking}>
      <div className={styles.bar}>
        <nav aria-label="Steps" className={styles.stages}>
          {STAGES.map((one, at) => (
            <Link key={one.id} href={gamePath(id, one.id)} aria-current={one.id === stage ? "step" : undefined}>
              <span aria-hidden className={styles.ordinal}>
                {at + 1}
              </span>
              {one.label}
              {findings.errors.some(({ path }) => stageOf(path) === one.id) && (
                <CircleAlert size={13} className={styles.bad} aria-label="to fix" />
              )}
            </Link>
          ))}
        </nav>
        <CheckButton />
      </div>
      <div className={styles.panes}>
        <div className={styles.pane}>
          <div key={stage} className={styles.forms}>
            {Form ? (
              <Form />
            ) : findings.errors.length > 0 ? (
              <Panel
                flush
                title="This game cannot be played yet"
                description="Mend these errors first. Warnings can wait."
              >
                <FindingList />
              </Panel>
            ) : (
              <Playtest gameId={id} name={game.name} text={text} />
            )}
            {next && (
              <Row>
                <Spacer />
                <LinkButton href={gamePath(id, next.id)} icon={ArrowRight}>
                  Next: {next.label}
                </LinkButton>
              </Row>
            )}
          </div>
          <div hidden={!Form}>
            <Suggestions />
          </div>
        </div>
        {Form && (
          <Panel flush title="Check" className={styles.side}>
            <FindingList />
          </Panel>
        )}
      </div>
    </div>
  );
}
