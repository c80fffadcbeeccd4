import { Download, Ellipsis, FilePlus, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../service/runs/run.ts";
import { download } from "../api/files.ts";
import { IconButton } from "../components/button.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { Select } from "../components/select.tsx";
import { toastError } from "../components/toast.tsx";
import { deleteFile, RenameDialog, titleOf } from "./file-dialogs.tsx";
import styles from "./odds.module.css";
import type { OpenFile } from "./open-file.ts";

// The parts of a toolbar that Odds and Search share.

interface FileControlsProps {
  readonly label: string;
  /** Of the tab's own files, such as "question file". */
  readonly noun: string;
  readonly open: OpenFile;
  readonly files: readonly string[];
  /** Set for a file of another tab's, which cannot be renamed or deleted here. */
  readonly kindOf?: (file: string) => string | undefined;
  readonly choose: (deckId: string, file: string) => void;
  readonly onNew: () => void;
}

export function FileControls({ label, noun, open, files, kindOf, choose, onNew }: FileControlsProps): ReactNode {
  const [renaming, setRenaming] = useState(false);
  const isBorrowed = kindOf?.(open.file) !== undefined;
  const options = files.map((id) => ({ id, label: kindOf?.(id) ? `${titleOf(id)} (${kindOf(id)})` : titleOf(id) }));
  return (
    <>
      <Select
        label={label}
        hideLabel
        className={styles.file}
        options={options}
        value={open.file}
        onChange={(file) => choose(open.deckId, file)}
      />
      <Menu trigger={<IconButton icon={Ellipsis} label="File actions" />}>
        <MenuItem icon={FilePlus} onAction={onNew}>{`New ${noun}…`}</MenuItem>
        <MenuItem icon={Pencil} isDisabled={isBorrowed} onAction={() => setRenaming(true)}>
          Rename…
        </MenuItem>
        <MenuItem icon={Download} onAction={() => download(open.file, open.text)}>
          Save a copy
        </MenuItem>
        <MenuItem
          icon={Trash2}
          danger
          isDisabled={isBorrowed}
          onAction={() => void deleteFile(open, choose).catch(toastError)}
        >
          Delete
        </MenuItem>
      </Menu>
      {renaming && <RenameDialog open={open} choose={choose} onClose={() => setRenaming(false)} />}
    </>
  );
}

const SEATS = (["play", "draw"] as const).map((id) => ({ id, label: `On the ${id}` }));

interface SeatControlProps {
  readonly value: Seat;
  readonly onChange: (seat: Seat) => void;
}

export function SeatControl(props: SeatControlProps): ReactNode {
  return <SegmentedControl label="Seat" options={SEATS} {...props} />;
}
