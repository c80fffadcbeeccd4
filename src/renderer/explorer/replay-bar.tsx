import { group } from "d3-array";
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsDownUp,
  CircleStop,
  Copy,
  Network,
  Pause,
  Play,
} from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useStore } from "zustand";
import { Button, IconButton } from "../components/button.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { type Branch, lineTo } from "./branch.ts";
import styles from "./explorer.module.css";
import { printTurn } from "./fate.ts";
import type { GameTree } from "./game-tree.ts";

const STEP_MS = 900;
const MOST_EXPANDED = 5000;

interface ReplayBarProps {
  readonly tree: GameTree;
  readonly selected: Branch;
  readonly playing: boolean;
  readonly onPlaying: (playing: boolean) => void;
}

/** The line through the selected node, as far as it is known. */
function lineThrough(tree: GameTree, selected: Branch): Branch[] {
  const line = lineTo(selected);
  for (let next = tree.onward(selected); next; next = tree.onward(next)) line.push(next);
  return line;
}

export function ReplayBar({ tree, selected, playing, onPlaying }: ReplayBarProps): ReactNode {
  const { expanding } = useStore(tree.store);
  const line = lineThrough(tree, selected);
  const end = tree.guideThrough(selected) ?? selected.path;
  const atEnd = end.length === selected.path.length;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => (atEnd ? onPlaying(false) : tree.reveal(end.slice(0, selected.path.length + 1))),
      atEnd ? 0 : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [tree, playing, selected, end, atEnd, onPlaying]);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(await tree.source.text(end));
    toast("The line is copied as text.");
  }
  const expand = (levels: number) => (): void => void tree.expand(selected, levels, MOST_EXPANDED);

  return (
    <div className={styles.replay}>
      <div className={styles.transport}>
        <IconButton icon={ChevronFirst} label="To the start" onPress={() => tree.select(line[0])} />
        <IconButton icon={ChevronLeft} label="Step back" onPress={() => tree.walk("back")} />
        <IconButton
          variant="primary"
          icon={playing ? Pause : Play}
          label={playing ? "Pause" : "Play the line"}
          isDisabled={end.length === 0}
          onPress={() => onPlaying(!playing)}
        />
        <IconButton icon={ChevronRight} label="Step on" onPress={() => tree.walk("on")} />
        <IconButton icon={ChevronLast} label="To the end of the line" onPress={() => tree.reveal(end)} />
      </div>
      <ol className={styles.timeline} aria-label="The line, turn by turn">
        {[...group(line, ({ node }) => node.turn)].map(([turn, steps]) => (
          <li key={turn} style={{ flexGrow: steps.length }} data-current={steps.includes(selected)}>
            <span>{printTurn(turn)}</span>
            <div>
              {steps.map((step) => (
                <button
                  key={step.path.length}
                  type="button"
                  tabIndex={-1}
                  className={styles.tick}
                  title={step.node.label}
                  aria-label={step.node.label}
                  aria-current={step === selected}
                  data-passed={step.path.length <= selected.path.length}
                  onClick={() => tree.select(step)}
                />
              ))}
            </div>
          </li>
        ))}
      </ol>
      <IconButton icon={Copy} label="Copy the line" onPress={() => copy().catch(toastError)} />
      {expanding ? (
        <Button icon={CircleStop} onPress={() => tree.stopExpanding()}>
          Stop
        </Button>
      ) : (
        <Menu trigger={<Button icon={Network}>Expand</Button>}>
          <MenuItem onAction={expand(2)}>Two levels from here</MenuItem>
          <MenuItem onAction={expand(5)}>Five levels from here</MenuItem>
          <MenuItem description="Up to 5,000 more nodes at a time" onAction={expand(Number.POSITIVE_INFINITY)}>
            Everything from here
          </MenuItem>
          <MenuItem icon={ChevronsDownUp} onAction={() => tree.collapse()}>
            Collapse to the line
          </MenuItem>
        </Menu>
      )}
    </div>
  );
}
