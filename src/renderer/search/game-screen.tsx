import { Bug, ChevronLeft, ChevronRight, Hourglass, SearchX, Trophy } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useLocation, useParams } from "wouter";
import { printSeat } from "../../core/runs/answers.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { GameRow } from "../../core/search/detail.ts";
import type { StoredSearch } from "../../service/search/stored-run.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { Page } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { Explorer } from "../explorer/explorer.tsx";
import { GameTree } from "../explorer/game-tree.ts";
import { useRun } from "../runs/run-queries.ts";
import { printFile } from "../runs/run-words.ts";
import { VerdictBadge } from "./games-table.tsx";
import { gamePath, searchedGame, useGames } from "./search-queries.ts";

export function GameScreen(): ReactNode {
  const { id, game } = useParams<{ id: string; game: string }>();
  const { data: stored, error: runError } = useRun<StoredSearch>(id);
  const searched = stored?.run.kind === "search" && stored.report !== null;
  const { data: games, error: gamesError } = useGames(id, searched);
  const row = games?.[Number(game) - 1];
  const error = runError ?? gamesError;
  if (stored && games && row && !error)
    return <Game key={`${id} ${row.game}`} stored={stored} games={games} row={row} />;
  return (
    <Page title={`Game ${game}`} back={{ href: `/runs/${id}/games`, label: stored?.run.deckName ?? "Run" }} fill>
      {error ? (
        <ErrorState title="This game could not be read" error={error} />
      ) : stored?.run.kind === "search" && !searched ? (
        <EmptyState icon={Hourglass} title="This search has not finished">
          Its games open here as soon as it has.
        </EmptyState>
      ) : games || (stored && !searched) ? (
        <EmptyState icon={SearchX} title="This run has no such game" />
      ) : (
        <LoadingState />
      )}
    </Page>
  );
}

interface GameProps {
  readonly stored: StoredSearch;
  readonly games: readonly GameRow[];
  readonly row: GameRow;
}

function Game({ stored: { run, report }, games, row }: GameProps): ReactNode {
  const [, navigate] = useLocation();
  const tree = useMemo(() => new GameTree(searchedGame(run.id, row.game), row.line ?? []), [run.id, row]);
  const go = (other?: GameRow): { isDisabled: boolean; onPress(): void } => ({
    isDisabled: !other,
    onPress: () => other && navigate(gamePath(run.id, other.game), { replace: true }),
  });
  const facts = [
    printFile(run),
    printSeat(run.seat === "draw"),
    row.mulligans > 0 && printCount(row.mulligans, "mulligan"),
    `${printCount(row.states, "state")} searched`,
    row.fair !== null && `The fair pilot ${row.fair ? "got there" : "did not get there"}`,
  ];
  const subtitle = (
    <>
      <VerdictBadge row={row} />
      {facts.filter(Boolean).join(" · ")}
    </>
  );
  const actions = (
    <>
      {row.bugs.length > 0 && (
        <Menu trigger={<Button icon={Bug}>{printCount(row.bugCount, "bug")}</Button>}>
          {row.bugs.map(({ path, message }) => (
            <MenuItem key={path.join()} onAction={() => void tree.reveal(path)}>
              {message}
            </MenuItem>
          ))}
        </Menu>
      )}
      <Button icon={Trophy} {...go(games.find(({ game, verdict }) => game > row.game && verdict === "met"))}>
        Next win
      </Button>
      <IconButton variant="secondary" icon={ChevronLeft} label="Previous game" {...go(games[row.game - 1])} />
      <IconButton variant="secondary" icon={ChevronRight} label="Next game" {...go(games[row.game + 1])} />
    </>
  );
  return (
    <Page
      fill
      title={`Game ${row.game + 1} of ${printCount(games.length)}`}
      back={{ href: `/runs/${run.id}/games`, label: run.deckName }}
      {...{ subtitle, actions }}
    >
      <Explorer
        tree={tree}
        names={report?.properties.map(({ name }) => name) ?? []}
        lineName={row.verdict === "met" ? "Winning line" : "Best line"}
      />
    </Page>
  );
}
