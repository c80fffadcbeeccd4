import { skipToken, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, SearchX } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useLocation, useParams } from "wouter";
import { printCount } from "../../core/runs/figures.ts";
import { MAX_REPLAYED, printBots } from "../../core/workshop/playtest/spec.ts";
import { IconButton } from "../components/button.tsx";
import { Page } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { Explorer } from "../explorer/explorer.tsx";
import { GameTree } from "../explorer/game-tree.ts";
import { useRun } from "../runs/run-queries.ts";
import { askReplay, playedGame } from "./played-game.ts";
import { replayPath, type StoredPlaytest } from "./stored-playtest.ts";

export function ReplayScreen(): ReactNode {
  const { id, game: written } = useParams<{ id: string; game: string }>();
  const game = Number(written);
  const [, navigate] = useLocation();
  const { data: stored, error: runError } = useRun<StoredPlaytest>(id);
  const settings = stored?.run.kind === "playtest" ? stored.spec.settings : undefined;
  const has = (one: number): boolean => Number.isInteger(one) && one >= 1 && one <= (settings?.games ?? 0);
  const { data: summary, error: replayError } = useQuery({
    queryKey: ["playtest", id, game, stored?.run.status],
    queryFn: has(game) ? ({ signal }) => askReplay(id, { what: "summary", game }, signal) : skipToken,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const tree = useMemo(
    () => summary && new GameTree(playedGame(id, summary.game), summary.line.slice(0, MAX_REPLAYED)),
    [id, summary],
  );
  const go = (other: number): { isDisabled: boolean; onPress(): void } => ({
    isDisabled: !has(other),
    onPress: () => navigate(replayPath(id, other), { replace: true }),
  });
  const facts = summary && [
    summary.result.replace(/\.$/, ""),
    printCount(summary.turns, "turn"),
    printCount(summary.line.length, "decision"),
    summary.line.length > MAX_REPLAYED && `The first ${printCount(MAX_REPLAYED)} are shown`,
    `Seed ${settings?.seed}`,
    settings && printBots(settings),
  ];
  const error = runError ?? replayError;
  return (
    <Page
      fill
      title={settings ? `Game ${written} of ${printCount(settings.games)}` : `Game ${written}`}
      back={{ href: `/runs/${id}`, label: stored?.run.deckName ?? "Run" }}
      subtitle={facts?.filter(Boolean).join(" · ")}
      actions={
        <>
          <IconButton variant="secondary" icon={ChevronLeft} label="Previous game" {...go(game - 1)} />
          <IconButton variant="secondary" icon={ChevronRight} label="Next game" {...go(game + 1)} />
        </>
      }
    >
      {error ? (
        <ErrorState title="This game cannot be replayed" error={error} />
      ) : tree ? (
        <Explorer key={tree.source.key} tree={tree} names={[]} lineName="The game as the bots played it" />
      ) : stored && !has(game) ? (
        <EmptyState icon={SearchX} title="This run has no such game" />
      ) : (
        <LoadingState label="Replaying…" />
      )}
    </Page>
  );
}
