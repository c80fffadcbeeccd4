import { Download, FileWarning, History } from "lucide-react";
import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import { useLocation, useParams } from "wouter";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import type { Path } from "../../core/toml/document.ts";
import type { Findings } from "../../core/workshop/check.ts";
import { parseGame } from "../../core/workshop/definition/game-file.ts";
import { STAGES, type Stage, stageOf } from "../../core/workshop/editing/places.ts";
import { download } from "../api/files.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Page } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { UndoBar } from "../odds/editor.tsx";
import { Unsaved, useOpenFile } from "../odds/file-view.tsx";
import { PrintGameButton } from "../proxies/print-game-button.tsx";
import { useChecked } from "./checker.ts";
import { formOver, GameFormContext, type Goal } from "./forms/form.ts";
import { gamePath } from "./game-actions.ts";
import { GameFile } from "./game-file.ts";
import { RevisionsDialog } from "./revisions-dialog.tsx";
import { StageView } from "./stage-view.tsx";
import styles from "./workshop.module.css";

const FileView = lazy(async () => ({ default: (await import("./file-view.tsx")).FileView }));

const BACK = { href: "/workshop", label: "Workshop" };
const VIEWS = [
  { id: "forms", label: "Forms" },
  { id: "file", label: "TOML" },
] as const;
const NO_FINDINGS: Findings = { errors: [], warnings: [] };

export function GameScreen(): ReactNode {
  const { id = "", step } = useParams();
  const stage = STAGES.find((one) => one.id === step)?.id ?? "briefing";
  return <Reader key={id} open={GameFile.of(id)} stage={stage} />;
}

interface ReaderProps {
  readonly open: GameFile;
  readonly stage: Stage;
}

function Reader({ open, stage }: ReaderProps): ReactNode {
  const { isRead, text, failure } = useOpenFile(open);
  if (isRead && text !== undefined) return <Editor {...{ open, stage, text, failure }} />;
  return (
    <Page title={open.id} back={BACK}>
      {isRead ? (
        <ErrorState title="This game cannot be opened" error={failure} onRetry={() => open.refresh()} />
      ) : (
        <LoadingState />
      )}
    </Page>
  );
}

function Editor({
  open,
  stage,
  text,
  failure,
}: ReaderProps & { readonly text: string; readonly failure: unknown }): ReactNode {
  const [, navigate] = useLocation();
  const [view, setView] = useState<(typeof VIEWS)[number]["id"]>("forms");
  const [goal, setGoal] = useState<Goal>();
  const [showsRevisions, setShowsRevisions] = useState(false);
  const game = useMemo(() => orRefusal(() => parseGame(text, open.file)), [text, open]);
  const checked = useChecked(text, open.file, view === "file");
  const findings = checked?.findings ?? NO_FINDINGS;

  function goTo(path: Path, isNew?: boolean): void {
    setGoal((last) => ({ path, isNew, serial: (last?.serial ?? 0) + 1 }));
    if (stageOf(path) !== stage) navigate(gamePath(open.id, stageOf(path)));
  }
  // A goal is for one visit to its step.
  const [visited, setVisited] = useState(stage);
  if (visited !== stage) {
    setVisited(stage);
    if (goal && stageOf(goal.path) === visited) setGoal({ path: [], serial: goal.serial + 1 });
  }

  const actions = (
    <>
      <div className={styles.undo}>
        <UndoBar open={open} />
      </div>
      <SegmentedControl label="View" options={VIEWS} value={view} onChange={setView} />
      {!(game instanceof Refusal) && <PrintGameButton game={game} />}
      <IconButton
        variant="secondary"
        icon={History}
        label="Revisions"
        onPress={() => open.refresh().then(() => setShowsRevisions(true))}
      />
      <IconButton
        variant="secondary"
        icon={Download}
        label="Export the file"
        onPress={() => download(open.file, open.text)}
      />
    </>
  );
  return (
    <Page fill title={game instanceof Refusal ? open.id : game.name} back={BACK} actions={actions}>
      {failure !== undefined && <Unsaved open={open} failure={failure} />}
      {view === "file" ? (
        <Suspense fallback={<LoadingState />}>
          <FileView open={open} text={text} checked={checked} />
        </Suspense>
      ) : game instanceof Refusal ? (
        <EmptyState
          icon={FileWarning}
          title="The forms cannot show this file"
          actions={<Button onPress={() => setView("file")}>Mend it in the TOML</Button>}
        >
          <ProblemList problems={game.problems.slice(0, 3)} />
        </EmptyState>
      ) : (
        <GameFormContext value={formOver(open, { game, findings, isChecking: checked?.text !== text, goal, goTo })}>
          <StageView id={open.id} stage={stage} text={text} />
        </GameFormContext>
      )}
      {showsRevisions && <RevisionsDialog open={open} onClose={() => setShowsRevisions(false)} />}
    </Page>
  );
}
