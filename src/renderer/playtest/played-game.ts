import { createElement } from "react";
import type { Side } from "../../core/workshop/playtest/board.ts";
import type { ReplayDetail, ReplayRequest } from "../../core/workshop/playtest/replay.ts";
import { client } from "../api/client.ts";
import type { GameSource } from "../explorer/game-source.ts";
import { TableBoard } from "./table-board.tsx";

export function askReplay<Request extends ReplayRequest>(
  id: string,
  request: Request,
  signal?: AbortSignal,
): Promise<ReplayDetail<Request["what"]>> {
  return client.workshop.replay({ id, request }, { signal }) as Promise<ReplayDetail<Request["what"]>>;
}

export function playedGame(id: string, game: number): GameSource<readonly Side[]> {
  return {
    key: `playtest ${id} ${game}`,
    children: (paths) => askReplay(id, { what: "children", game, paths }),
    board: (path, signal) => askReplay(id, { what: "board", game, path }, signal),
    text: (path) => askReplay(id, { what: "text", game, path }),
    draw: (sides) => createElement(TableBoard, { sides }),
  };
}
