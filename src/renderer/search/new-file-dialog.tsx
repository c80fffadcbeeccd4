import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { MAX_PROPERTY_BYTES } from "../../core/search/limits.ts";
import { presetsFor } from "../../core/search/properties/presets.ts";
import { editDocument } from "../../core/toml/edit.ts";
import { readUserFile } from "../api/files.ts";
import { Button } from "../components/button.tsx";
import { Row } from "../components/page.tsx";
import { Select } from "../components/select.tsx";
import { toastError } from "../components/toast.tsx";
import { useChoices } from "../odds/choices.ts";
import { createFile, NameDialog, titleOf } from "../odds/file-dialogs.tsx";
import { chooseFile, PROPERTY_SUFFIX, usePreferences } from "./preferences.ts";

const OPENED = -1;

interface NewFileProps {
  readonly deckId: string;
  readonly isFirst: boolean;
  readonly onClose: () => void;
}

export function NewFileDialog({ deckId, isFirst, onClose }: NewFileProps): ReactNode {
  const presets = presetsFor(useChoices().deck.commanders);
  const [name, setName] = useState(isFirst ? "goals" : "");
  const [source, setSource] = useState(0);
  const [opened, setOpened] = useState<string>();

  async function read(file: File): Promise<void> {
    setOpened(await readUserFile(file, MAX_PROPERTY_BYTES));
    setSource(OPENED);
    setName(titleOf(file.name));
  }
  async function submit(file: string): Promise<void> {
    const text =
      source === OPENED
        ? (opened ?? "")
        : editDocument("", [{ set: ["property", 0], value: presets[source].property }]);
    await createFile(deckId, file, text, chooseFile);
    usePreferences.setState({ view: "forms" });
  }
  const options = [
    ...presets.map(({ label }, id) => ({ id, label })),
    ...(opened === undefined ? [] : [{ id: OPENED, label: "The opened file" }]),
  ];
  return (
    <NameDialog
      title="New property file"
      verb="Create"
      suffix={PROPERTY_SUFFIX}
      {...{ name, submit, onClose }}
      onName={setName}
    >
      <Select label="Start from" options={options} value={source} onChange={setSource} />
      <Row>
        <FileTrigger acceptedFileTypes={[".toml"]} onSelect={(files) => files?.[0] && read(files[0]).catch(toastError)}>
          <Button icon={Upload}>Open a file…</Button>
        </FileTrigger>
      </Row>
    </NameDialog>
  );
}
