import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { MAX_CRITERIA_BYTES } from "../../core/odds/limits.ts";
import { api, client, queryClient } from "../api/client.ts";
import { readUserFile } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Row } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { TextField } from "../components/text-field.tsx";
import { toast, toastError } from "../components/toast.tsx";
import type { OpenFile } from "./open-file.ts";
import { chooseFile } from "./preferences.ts";

const SUFFIX = ".criteria.toml";

export function titleOf(file: string): string {
  return file.replace(/(\.criteria|\.properties)?\.toml$/i, "");
}

/** Makes a file the one that a tab shows. */
type Choose = typeof chooseFile;

async function show(deckId: string, file: string | undefined, choose: Choose): Promise<void> {
  if (file !== undefined) choose(deckId, file);
  await queryClient.invalidateQueries({ queryKey: api.questions.files.key() });
}

export async function createFile(
  deckId: string,
  file: string,
  text: string,
  choose: Choose = chooseFile,
): Promise<void> {
  await client.questions.create({ deckId, file, text });
  await show(deckId, file, choose);
}

export async function deleteFile(open: OpenFile, choose: Choose = chooseFile): Promise<void> {
  const { deckId, file } = open;
  await open.close(() => client.questions.delete({ deckId, file }));
  await show(deckId, undefined, choose);
  toast(`Deleted ${titleOf(file)}.`, {
    undo: () => void createFile(deckId, file, open.text, choose).catch(toastError),
  });
}

interface NameDialogProps {
  readonly title: string;
  readonly verb: string;
  readonly suffix?: string;
  readonly name: string;
  readonly onName: (name: string) => void;
  readonly submit: (file: string) => Promise<void>;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function NameDialog({
  title,
  verb,
  suffix = SUFFIX,
  name,
  onName,
  submit,
  onClose,
  children,
}: NameDialogProps): ReactNode {
  const stem = titleOf(name.trim());
  const { mutate, error, isPending } = useMutation({ mutationFn: () => submit(stem + suffix), onSuccess: onClose });
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={stem === ""} isPending={isPending} onPress={() => mutate()}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="sm" onClose={onClose} actions={actions}>
      <TextField
        label="Name"
        autoFocus
        value={name}
        onChange={onName}
        onKeyDown={(event) => (event.key === "Enter" && stem !== "" ? mutate() : event.continuePropagation())}
        description={`Saved beside the deck as ${stem || "name"}${suffix}`}
      />
      {children}
      {error && <ProblemList problems={problemsOf(error)} />}
    </Dialog>
  );
}

interface NewFileProps {
  readonly deckId: string;
  readonly isFirst: boolean;
  readonly onClose: () => void;
}

export function NewFileDialog({ deckId, isFirst, onClose }: NewFileProps): ReactNode {
  const [name, setName] = useState(isFirst ? "starter" : "");
  const [source, setSource] = useState<"empty" | "starter" | "opened">(isFirst ? "starter" : "empty");
  const [opened, setOpened] = useState<string>();

  async function read(file: File): Promise<void> {
    setOpened(await readUserFile(file, MAX_CRITERIA_BYTES));
    setSource("opened");
    setName(titleOf(file.name));
  }
  async function submit(file: string): Promise<void> {
    const text = source === "starter" ? await client.questions.starter({ deckId }) : source === "opened" ? opened : "";
    await createFile(deckId, file, text ?? "");
  }
  const sources = [
    { id: "empty", label: "Empty" },
    { id: "starter", label: "Starter suite" },
    ...(opened === undefined ? [] : [{ id: "opened", label: "Opened file" } as const]),
  ] as const;
  return (
    <NameDialog title="New question file" verb="Create" {...{ name, submit, onClose }} onName={setName}>
      <Row>
        <SegmentedControl label="Start from" options={sources} value={source} onChange={setSource} />
        <FileTrigger acceptedFileTypes={[".toml"]} onSelect={(files) => files?.[0] && read(files[0]).catch(toastError)}>
          <Button icon={Upload}>Open a file…</Button>
        </FileTrigger>
      </Row>
    </NameDialog>
  );
}

interface RenameProps {
  readonly open: OpenFile;
  readonly choose?: Choose;
  readonly onClose: () => void;
}

export function RenameDialog({ open, choose = chooseFile, onClose }: RenameProps): ReactNode {
  const { deckId, file } = open;
  const [name, setName] = useState(titleOf(file));
  async function submit(to: string): Promise<void> {
    if (to === file) return;
    await open.close(() => client.questions.rename({ deckId, file, to }));
    await show(deckId, to, choose);
  }
  const suffix = file.slice(titleOf(file).length);
  return (
    <NameDialog title="Rename question file" verb="Rename" {...{ name, suffix, submit, onClose }} onName={setName} />
  );
}
