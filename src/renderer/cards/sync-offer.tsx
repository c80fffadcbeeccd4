import { Download, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { needsSync, printCount, useCardsStatus, useSyncActions } from "./card-status.ts";
import styles from "./sync.module.css";

interface SyncOfferProps {
  /** Why newer cards would help here. With it the offer stands even after a sync, and without it only before. */
  readonly reason?: string;
}

/** The one button that fetches every card, and then the progress or failure of that sync. */
export function SyncOffer({ reason }: SyncOfferProps): ReactNode {
  const status = useCardsStatus();
  const { start, cancel } = useSyncActions();
  if (!status) return null;
  const { index, sync } = status;

  if (sync.state === "running") {
    return (
      <div className={styles.running}>
        <ProgressBar label={sync.progress.label} value={sync.progress.share} />
        <Button onPress={cancel}>Cancel</Button>
      </div>
    );
  }
  if (sync.state === "failed") {
    const retry = (
      <Button icon={RotateCw} onPress={() => start()}>
        Try again
      </Button>
    );
    return (
      <div role="alert">
        <Callout tone="bad" title="The cards could not be downloaded, and nothing has changed" actions={retry}>
          {sync.problems.map(({ cause, remedy }) => [cause, remedy].join(" ")).join(" ")}
        </Callout>
      </div>
    );
  }

  const download = (
    <Button variant="primary" icon={Download} onPress={() => start()}>
      {needsSync(status) ? "Download all cards" : "Update cards"}
    </Button>
  );
  if (index.state === "unreadable") {
    return (
      <Callout tone="bad" title={index.problems[0].cause} actions={download}>
        Downloading the cards again repairs it. Your decks and runs are not affected.
      </Callout>
    );
  }
  if (needsSync(status)) {
    const title = reason ?? `Foretell knows only the ${printCount(index.about.counts.cards)} cards of its sample decks`;
    return (
      <Callout tone="accent" title={title} actions={download}>
        Get every card from Scryfall, about 110 MB. After that, Foretell works offline.
      </Callout>
    );
  }
  if (reason === undefined) return null;
  return (
    <Callout tone="accent" title={reason} actions={download}>
      Scryfall may have cards that are newer than the last sync.
    </Callout>
  );
}
