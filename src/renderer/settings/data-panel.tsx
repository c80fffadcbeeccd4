import { useMutation } from "@tanstack/react-query";
import { Archive, Copy, FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import type { SettingsView } from "../../service/api/settings-routes.ts";
import { api, client } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Panel } from "../components/page.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { IS_DESKTOP } from "../shell/platform.ts";
import { Setting } from "./setting.tsx";

export function DataPanel({ settings: { folder, folderIsFixed } }: { readonly settings: SettingsView }): ReactNode {
  const canChoose = IS_DESKTOP && !folderIsFixed;
  const where = (
    <>
      <code>{folder}</code>
      <p>
        Your decks, runs and collection are here.{" "}
        {canChoose
          ? "Changing the folder restarts Foretell, and moves or deletes nothing."
          : "To use another, set FORETELL_HOME and start again."}
      </p>
    </>
  );
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(folder).then(() => toast("Copied the folder's path."), toastError);
  return (
    <Panel title="Your data" flush>
      <Setting name="Data folder" description={where}>
        {canChoose && <Button onPress={() => client.settings.chooseFolder().catch(toastError)}>Change…</Button>}
        {IS_DESKTOP ? (
          <Button icon={FolderOpen} onPress={() => client.settings.showFolder().catch(toastError)}>
            Show
          </Button>
        ) : (
          <Button icon={Copy} onPress={copy}>
            Copy path
          </Button>
        )}
      </Setting>
      <BackupSetting />
    </Panel>
  );
}

function BackupSetting(): ReactNode {
  const { mutate, data: backup, isPending } = useMutation(api.settings.backUp.mutationOptions({ onError: toastError }));
  const about = (
    <>
      <p>
        One zip of your decks, their history, your runs and your settings. Keep a copy on another drive. To restore it,
        unzip it and use its <code>foretell</code> folder as the data folder.
      </p>
      <p role="status">
        {backup && (
          <>
            Saved as <code>{backup.file}</code>
          </>
        )}
      </p>
    </>
  );
  return (
    <Setting name="Backup" description={about}>
      <Button icon={Archive} isPending={isPending} onPress={() => mutate(undefined)}>
        Back up now
      </Button>
    </Setting>
  );
}
