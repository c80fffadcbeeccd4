import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Copy } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Moment } from "../../core/limited/replay.ts";
import type { View } from "../../core/rules/view.ts";
import { IconButton } from "../components/button.tsx";
import { Panel } from "../components/page.tsx";
import { toast, toastError } from "../components/toast.tsx";
import styles from "./replay.module.css";

/** Each player counts their own turns. */
export const printTurn = ({ turn, active, viewer }: View): string =>
  `${active === viewer ? "Your" : "The opponent's"} turn ${Math.ceil(turn / 2)}`;

const beginsTurn = (moments: readonly Moment[], at: number): boolean =>
  moments[at].view.turn !== moments[at - 1]?.view.turn;

function printLog(moments: readonly Moment[]): string {
  const lines = moments.flatMap(({ lines, view }, at) => [
    ...(beginsTurn(moments, at) ? ["", printTurn(view)] : []),
    `${lines.join(". ")}.`,
  ]);
  return lines.join("\n").trim();
}

interface GameLogProps {
  readonly moments: readonly Moment[];
  readonly at: number;
  readonly onMove: (at: number) => void;
}

/** Left and right step through the moments, and up and down through the turns. */
export function GameLog({ moments, at, onMove }: GameLogProps): ReactNode {
  const last = moments.length - 1;
  const list = useRef<HTMLOListElement>(null);
  const move = (to: number): void => onMove(Math.max(0, Math.min(last, to)));
  const starts = moments.flatMap((_, one) => (beginsTurn(moments, one) ? one : []));

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: starts.findLast((start) => start < at) ?? 0,
      ArrowDown: starts.find((start) => start > at) ?? last,
      Home: 0,
      End: last,
    };
    const to = targets[event.key];
    const isElsewhere = (event.target as Element).closest("input, [role=dialog], [role=menu], [role=radiogroup], nav");
    if (to === undefined || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(to);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  useEffect(() => void list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at]);

  const copy = (): void =>
    void navigator.clipboard.writeText(printLog(moments)).then(() => toast("The game is copied as text."), toastError);
  const actions = (
    <div>
      <IconButton icon={ChevronFirst} label="To the start" onPress={() => move(0)} />
      <IconButton icon={ChevronLeft} label="Step back" onPress={() => move(at - 1)} />
      <IconButton icon={ChevronRight} label="Step on" onPress={() => move(at + 1)} />
      <IconButton icon={ChevronLast} label="To the end" onPress={() => move(last)} />
      <IconButton icon={Copy} label="Copy the game" onPress={copy} />
    </div>
  );
  return (
    <Panel flush title="What happened" actions={actions} className={styles.pane}>
      <ol ref={list} className={styles.log}>
        {[...moments.entries()].map(([one, { lines, view }]) => (
          <li key={one}>
            {beginsTurn(moments, one) && <h3>{printTurn(view)}</h3>}
            <button type="button" tabIndex={one === at ? 0 : -1} aria-current={one === at} onClick={() => move(one)}>
              {lines.join(" · ")}
            </button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
