import { CircleStop, Ellipsis, Layers, Play, RotateCw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { Run } from "../../service/runs/run.ts";
import { type ButtonProps, IconButton } from "../components/button.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { resumeRun, stopRun, useRerun } from "./run-actions.ts";

interface RunMenuProps extends Pick<ButtonProps, "size" | "variant" | "excludeFromTabOrder"> {
  readonly run: Run;
  readonly onDelete: () => void;
}

export function RunMenu({ run, onDelete, ...button }: RunMenuProps): ReactNode {
  const [, navigate] = useLocation();
  const rerun = useRerun();
  return (
    <Menu trigger={<IconButton label="More actions" icon={Ellipsis} {...button} />}>
      {run.status === "running" && (
        <MenuItem icon={CircleStop} onAction={() => stopRun(run)}>
          Stop
        </MenuItem>
      )}
      {run.resumable && (
        <MenuItem icon={Play} onAction={() => resumeRun(run)}>
          Resume
        </MenuItem>
      )}
      <MenuItem icon={RotateCw} description="With the deck and questions as they were" onAction={() => rerun(run)}>
        Run again
      </MenuItem>
      {run.deckId !== null && (
        <MenuItem icon={Layers} onAction={() => navigate(`/decks/${run.deckId}`)}>
          Go to the deck
        </MenuItem>
      )}
      <MenuItem icon={Trash2} danger onAction={onDelete}>
        Delete…
      </MenuItem>
    </Menu>
  );
}
