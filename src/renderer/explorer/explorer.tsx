import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useStore } from "zustand";
import type { SearchDetail } from "../../core/search/detail.ts";
import { Panel } from "../components/page.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { toastError } from "../components/toast.tsx";
import { Board } from "./board.tsx";
import type { Branch } from "./branch.ts";
import { ChoicesPanel } from "./choices-panel.tsx";
import styles from "./explorer.module.css";
import { printNow } from "./fate.ts";
import type { GameSource } from "./game-source.ts";
import type { GameTree } from "./game-tree.ts";
import { Legend } from "./marks.tsx";
import { MovePanel } from "./move-panel.tsx";
import { ReplayBar } from "./replay-bar.tsx";
import { TreeView } from "./tree-view.tsx";

const ARROWS = { ArrowLeft: "back", ArrowRight: "on", ArrowUp: "up", ArrowDown: "down" } as const;

interface ExplorerProps {
  readonly tree: GameTree;
  /** The properties' names, in the order of a node's marks. */
  readonly names: readonly string[];
  /** What the highlighted line is: "Winning line". */
  readonly lineName: string;
}

/** A game's tree beside its board. It needs the height of a `Page` with `fill`. */
export function Explorer({ tree, ...props }: ExplorerProps): ReactNode {
  const { root, selected, failure } = useStore(tree.store);
  useEffect(() => tree.start(), [tree]);
  useEffect(() => {
    if (failure && root) toastError(failure);
  }, [failure, root]);
  if (root && selected) return <Loaded {...props} tree={tree} root={root} selected={selected} />;
  return failure ? (
    <ErrorState title="This game cannot be replayed" error={failure} />
  ) : (
    <LoadingState label="Replaying…" />
  );
}

function Loaded({
  tree,
  root,
  selected,
  names,
  lineName,
}: ExplorerProps & { readonly root: Branch; readonly selected: Branch }): ReactNode {
  const [playing, setPlaying] = useState(false);

  function play(on: boolean): void {
    // From the end of a line, it starts over.
    const end = tree.guideThrough(selected) ?? selected.path;
    if (on && end.length === selected.path.length) tree.rewind();
    setPlaying(on);
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (target.closest("input:read-write, [role=dialog], [role=menu], nav")) return;
    const end = tree.guideThrough(selected) ?? selected.path;
    if (event.key in ARROWS) void tree.walk(ARROWS[event.key as keyof typeof ARROWS]);
    else if (event.key === "Home") void tree.select(root);
    else if (event.key === "End") void tree.reveal(end);
    else if (event.key !== " " || target.closest("button, input, a")) return;
    event.preventDefault();
    play(event.key === " " && !playing);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return (
    <div className={styles.explorer}>
      <Panel flush className={styles.main}>
        <ReplayBar tree={tree} selected={selected} playing={playing} onPlaying={play} />
        <TreeView tree={tree} root={root} />
        <Legend lineName={lineName} searched={tree.source.visits !== undefined} />
        <div className={styles.panes}>
          <MovePanel tree={tree} selected={selected} names={names} />
          <ChoicesPanel tree={tree} selected={selected} playing={playing} />
        </div>
      </Panel>
      <BoardPanel source={tree.source} selected={selected} />
    </div>
  );
}

function BoardPanel({
  source,
  selected,
}: {
  readonly source: GameSource<unknown>;
  readonly selected: Branch;
}): ReactNode {
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: [source.key, "board", selected.path],
    queryFn: ({ signal }) => source.board(selected.path, signal),
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: keepPreviousData,
  });
  return (
    <Panel
      flush
      title="Board"
      actions={<span className={styles.now}>{printNow(selected.node.now)}</span>}
      className={styles.side}
    >
      <div className={styles.position} aria-busy={isPlaceholderData}>
        {data ? (
          (source.draw?.(data) ?? <Board {...(data as SearchDetail<"board">)} />)
        ) : error ? (
          <ErrorState title="No board here" error={error} />
        ) : (
          <LoadingState />
        )}
      </div>
    </Panel>
  );
}
