import { Crosshair, Maximize, Minus, Plus } from "lucide-react";
import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useStore } from "zustand";
import { printCount } from "../../core/runs/figures.ts";
import { IconButton, Spinner } from "../components/button.tsx";
import type { Branch } from "./branch.ts";
import styles from "./explorer.module.css";
import { reasonOf } from "./fate.ts";
import type { GameTree } from "./game-tree.ts";
import { layOut } from "./layout.ts";
import { Viewport } from "./viewport.ts";

const ZOOM_STEP = 1.3;

function hintFor(branch: Branch): string {
  return [branch.node.label, ...branch.node.followed, reasonOf(branch)].filter(Boolean).join("\n");
}

/** The tree on a canvas. All that it shows of the selected node is also in the page, for a screen reader. */
export function TreeView({ tree, root }: { readonly tree: GameTree; readonly root: Branch }): ReactNode {
  const { selected, shape, detail, awaitingVisits } = useStore(tree.store);
  const canvas = useRef<HTMLCanvasElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [viewport, setViewport] = useState<Viewport>();
  // Branches change in place, and `shape` and `detail` say when.
  const layout = useMemo(() => layOut(root), [root, shape]);

  useEffect(() => {
    if (!canvas.current || !minimap.current || !frame.current) return;
    const made = new Viewport({ canvas: canvas.current, minimap: minimap.current, frame: frame.current });
    setViewport(made);
    return () => made.dispose();
  }, []);
  useEffect(() => viewport?.show({ layout, selected }), [viewport, layout, selected, detail]);

  function onClick({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    const hit = viewport?.at(offsetX, offsetY);
    canvas.current?.focus();
    if (!hit) return;
    const { branch } = hit.placed;
    if (hit.onHandle || branch === selected) tree.toggle(branch);
    else void tree.select(branch);
  }

  function onPointerMove({ currentTarget, buttons, nativeEvent }: PointerEvent<HTMLElement>): void {
    const branch = buttons === 0 ? viewport?.at(nativeEvent.offsetX, nativeEvent.offsetY)?.placed.branch : undefined;
    viewport?.hover(branch);
    currentTarget.title = branch ? hintFor(branch) : "";
    currentTarget.style.cursor = branch ? "pointer" : "";
  }

  function onKeyDown(event: KeyboardEvent): void {
    const actions: Partial<Record<string, () => void>> = {
      Enter: () => selected && tree.toggle(selected),
      "+": () => viewport?.zoomBy(ZOOM_STEP),
      "=": () => viewport?.zoomBy(ZOOM_STEP),
      "-": () => viewport?.zoomBy(1 / ZOOM_STEP),
      "0": () => viewport?.focus(),
      f: () => viewport?.fit(),
    };
    if (!event.ctrlKey && !event.metaKey) actions[event.key]?.();
  }

  function lookAt({ buttons, nativeEvent, currentTarget, pointerId }: PointerEvent): void {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    viewport?.lookAt(nativeEvent.offsetX, nativeEvent.offsetY);
  }

  return (
    <div className={styles.stage}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="Tree of play. The arrow keys walk it."
        className={styles.canvas}
        onClick={onClick}
        onPointerMove={onPointerMove}
        onPointerLeave={() => viewport?.hover(undefined)}
        onKeyDown={onKeyDown}
      />
      <div className={styles.minimap} aria-hidden>
        <canvas ref={minimap} onPointerDown={lookAt} onPointerMove={lookAt} />
        <div ref={frame} />
      </div>
      <div className={styles.zoom}>
        <output aria-label="Open nodes" className={styles.count}>
          {awaitingVisits && (
            <>
              <Spinner size={12} /> Retracing the search ·{" "}
            </>
          )}
          {printCount(layout.nodes.length, "node")}
        </output>
        <IconButton size="sm" icon={Minus} label="Zoom out" onPress={() => viewport?.zoomBy(1 / ZOOM_STEP)} />
        <IconButton size="sm" icon={Plus} label="Zoom in" onPress={() => viewport?.zoomBy(ZOOM_STEP)} />
        <IconButton size="sm" icon={Maximize} label="Fit the tree" onPress={() => viewport?.fit()} />
        <IconButton size="sm" icon={Crosshair} label="Back to the selection" onPress={() => viewport?.focus()} />
      </div>
    </div>
  );
}
