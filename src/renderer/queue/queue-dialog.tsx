import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FileTrigger } from "react-aria-components";
import type { QueueStatus } from "../../service/queue/queue-setting.ts";
import { client } from "../api/client.ts";
import { readUserFile } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Muted, Row } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { TextField } from "../components/text-field.tsx";

/** The password of an address as a hosting service gives it out. */
const PASTED_PASSWORD = /^(\s*rediss?:\/\/)([^:@/]*):(.+)@(?=[^@]+$)/i;

function decoded(password: string): string {
  try {
    return decodeURIComponent(password);
  } catch {
    return password;
  }
}

interface QueueDialogProps {
  readonly status: QueueStatus;
  readonly onSaved: () => Promise<unknown>;
  readonly onClose: () => void;
}

export function QueueDialog({ status, onSaved, onClose }: QueueDialogProps): ReactNode {
  const [url, setUrl] = useState(status.url ?? "");
  const [password, setPassword] = useState("");
  /** Undefined keeps the authority that is held, and null drops it. */
  const [ca, setCa] = useState<File | null>();
  const isTls = /^\s*rediss:/i.test(url);
  const save = useMutation({
    mutationFn: async () => {
      const authority = isTls ? ca && (await readUserFile(ca)) : null;
      await client.queue.choose({ url, password: password || undefined, ca: authority });
      await onSaved();
    },
    onSuccess: onClose,
  });
  const submit = (): unknown => url.trim() !== "" && !save.isPending && save.mutate();
  const onKeyDown = (event: { key: string; continuePropagation(): void }): unknown =>
    event.key === "Enter" ? submit() : event.continuePropagation();
  const typeUrl = (text: string): void => {
    const [whole, scheme, user, secret] = PASTED_PASSWORD.exec(text) ?? [];
    if (whole) setPassword(decoded(secret));
    setUrl(whole ? scheme + (user && `${user}@`) + text.slice(whole.length) : text);
  };
  const trusted = ca ? ca.name : ca === undefined && status.hasCa ? "your own authority" : undefined;
  const kept = status.keepsPassword
    ? "It is kept in the system's secure storage."
    : "There is no secure storage here, so it is kept only until Foretell quits.";
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={url.trim() === ""} isPending={save.isPending} onPress={submit}>
        Connect
      </Button>
    </>
  );
  return (
    <Dialog title="Use a queue" actions={actions} onClose={onClose}>
      <TextField
        label="Address"
        description="A Redis or Valkey server. Start with rediss:// for TLS."
        placeholder="redis://studio.local:6379"
        mono
        autoFocus
        value={url}
        onChange={typeUrl}
        onKeyDown={onKeyDown}
      />
      <TextField
        label="Password"
        description={kept}
        placeholder={status.hasPassword && url === status.url ? "Unchanged" : "None"}
        type="password"
        autoComplete="off"
        value={password}
        onChange={setPassword}
        onKeyDown={onKeyDown}
      />
      {isTls && (
        <Row>
          <FileTrigger acceptedFileTypes={[".pem", ".crt", ".cer"]} onSelect={(files) => files?.[0] && setCa(files[0])}>
            <Button icon={Upload}>Certificate authority…</Button>
          </FileTrigger>
          <Muted>{trusted ? `Trusts ${trusted}.` : "Only for a certificate that you signed yourself."}</Muted>
          {trusted && (
            <Button variant="ghost" onPress={() => setCa(null)}>
              Remove
            </Button>
          )}
        </Row>
      )}
      {save.error && <ProblemList problems={problemsOf(save.error)} />}
    </Dialog>
  );
}
