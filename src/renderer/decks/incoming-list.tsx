import { FolderOpen } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { FileTrigger } from "react-aria-components";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { readUserFile } from "../api/files.ts";
import { Button } from "../components/button.tsx";
import { FileCatcher } from "../components/file-catcher.tsx";
import { toast, toastError } from "../components/toast.tsx";
import type { Draft } from "./drafts.ts";
import { droppedFiles, type PickedFiles, pickedFiles } from "./picked-files.ts";

interface IncomingProps {
  readonly onList: (draft: Draft) => void;
  /** Takes several files, or a folder. Without it, only the first file is opened. */
  readonly onMany?: (files: PickedFiles) => void;
}

export function openFile(file: File, onList: IncomingProps["onList"]): void {
  readUserFile(file, MAX_DECK_BYTES).then((text) => onList({ text, file: file.name }), toastError);
}

function openFiles(files: PickedFiles, { onList, onMany }: IncomingProps): void {
  const [file, another] = files.values();
  if (onMany && (another || !files.has(file?.name))) onMany(files);
  else if (file) {
    if (another) toast(`Only one list can be opened here. This is ${file.name}.`);
    openFile(file, onList);
  }
}

export function OpenListButton(props: IncomingProps): ReactNode {
  return (
    <FileTrigger
      allowsMultiple={props.onMany !== undefined}
      onSelect={(files) => files?.length && openFiles(pickedFiles(files), props)}
    >
      <Button icon={FolderOpen}>Open file</Button>
    </FileTrigger>
  );
}

/** While mounted, takes a file dropped anywhere in the window, and a list pasted anywhere but into a field. */
export function ListCatcher(props: IncomingProps): ReactNode {
  const deliver = useEffectEvent(props.onList);
  const deliverFiles = useEffectEvent((files: PickedFiles) => openFiles(files, props));

  useEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      if ((target as Element).closest?.("input, textarea, [contenteditable]")) return;
      const text = clipboardData?.getData("text/plain").trim();
      if (clipboardData?.files.length && !text?.includes("\n")) deliverFiles(pickedFiles(clipboardData.files));
      else if (text) deliver({ text });
    }
    addEventListener("paste", onPaste, { capture: true });
    return () => removeEventListener("paste", onPaste, { capture: true });
  }, []);

  return (
    <FileCatcher onFiles={(_, drop) => droppedFiles(drop).then((files) => openFiles(files, props), toastError)}>
      Drop the deck list here
    </FileCatcher>
  );
}
