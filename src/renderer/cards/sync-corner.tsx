import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Button } from "../components/button.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { needsSync, useSyncActions, useWatchCards } from "./card-status.ts";
import styles from "./sync.module.css";

/** The sidebar's offer of a first sync, and the progress of any. It is empty once the cards are there. */
export function SyncCorner(): ReactNode {
  const status = useWatchCards();
  const { start, cancel } = useSyncActions();
  if (!status || !(needsSync(status) || status.sync.state === "running")) return null;
  const { index, sync } = status;
  return (
    <section aria-label="Card data" className={styles.corner}>
      {sync.state === "running" ? (
        <>
          <strong>Syncing cards</strong>
          <ProgressBar hideLabel label="Syncing cards" value={sync.progress.share} />
          <Button size="sm" onPress={cancel}>
            Stop sync
          </Button>
        </>
      ) : (
        <>
          <strong>{index.state === "ready" ? "Starter cards only" : "Cards unreadable"}</strong>
          {sync.state === "failed" ? (
            <p className={styles.failed}>
              The download failed. <Link href="/cards">See why</Link>
            </p>
          ) : (
            <p>Your own decks need the full set from Scryfall.</p>
          )}
          <Button size="sm" icon={Download} onPress={() => start()}>
            Get all cards
          </Button>
        </>
      )}
    </section>
  );
}
