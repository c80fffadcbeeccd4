import { Camera as CameraIcon, CameraOff, ImagePlus, ListPlus, Trash2, Undo2, Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { needsSync, useCardsStatus } from "../cards/card-status.ts";
import { SyncOffer } from "../cards/sync-offer.tsx";
import { FINISHES } from "../collection/finishes.ts";
import { Button, IconButton } from "../components/button.tsx";
import { FileCatcher } from "../components/file-catcher.tsx";
import { Page, Panel, Row, Spacer } from "../components/page.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { Select } from "../components/select.tsx";
import { EmptyState, LoadingState } from "../components/states.tsx";
import { type Camera, useCamera } from "./camera.ts";
import { Destination } from "./destination.tsx";
import { usePhotos } from "./photos.ts";
import styles from "./scan.module.css";
import { change, isCard, undo, useScanned } from "./scanned.ts";
import { ScannedList } from "./scanned-list.tsx";
import { type Scanner, useScanner } from "./scanner.ts";
import { Viewfinder } from "./viewfinder.tsx";

export function ScanScreen(): ReactNode {
  const status = useCardsStatus();
  const scanner = useScanner(status?.index.identity);
  const [wanted, setWanted] = useState<{ readonly id?: string }>();
  const camera = useCamera(wanted);
  const { progress, add, cancel } = usePhotos(scanner);
  const { finish, isMuted } = useScanned();

  const actions = (
    <FileTrigger
      allowsMultiple
      acceptedFileTypes={["image/jpeg", "image/png"]}
      onSelect={(files) => add([...(files ?? [])])}
    >
      <Button icon={ImagePlus}>Add photos</Button>
    </FileTrigger>
  );
  return (
    <Page title="Scan" subtitle="Cards are read on this computer, and no picture is kept" actions={actions} fill>
      <FileCatcher onFiles={add}>Drop photos of cards here</FileCatcher>
      {status && needsSync(status) && <SyncOffer reason="Only the starter cards can be recognised so far." />}
      <div className={styles.screen}>
        <div className={styles.camera}>
          <div className={styles.stage}>
            <Stage camera={camera} scanner={scanner} onStart={() => setWanted({})} />
          </div>
          {progress && (
            <div className={styles.progress}>
              <ProgressBar
                label={`Reading ${progress.file}`}
                value={progress.total > 1 ? progress.done / progress.total : undefined}
                detail={`${progress.done + 1} of ${progress.total}`}
              />
              <Button onPress={cancel}>Cancel</Button>
            </div>
          )}
          <Row>
            {camera.state === "on" && (
              <>
                <IconButton
                  variant="secondary"
                  icon={CameraOff}
                  label="Stop the camera"
                  onPress={() => setWanted(undefined)}
                />
                <Select
                  label="Camera"
                  hideLabel
                  className={styles.picker}
                  options={camera.all}
                  value={camera.id}
                  onChange={(id) => setWanted({ id })}
                />
              </>
            )}
            <Spacer />
            <SegmentedControl
              label="Finish of the next cards"
              options={FINISHES}
              value={finish}
              onChange={(chosen) => useScanned.setState({ finish: chosen })}
            />
            <IconButton
              icon={isMuted ? VolumeX : Volume2}
              label={isMuted ? "Turn the sound on" : "Turn the sound off"}
              onPress={() => useScanned.setState({ isMuted: !isMuted })}
            />
          </Row>
        </div>
        <ListPanel />
      </div>
    </Page>
  );
}

interface StageProps {
  readonly camera: Camera;
  readonly scanner: Scanner;
  readonly onStart: () => void;
}

function Stage({ camera, scanner, onStart }: StageProps): ReactNode {
  switch (camera.state) {
    case "on":
      return <Viewfinder stream={camera.stream} scanner={scanner} />;
    case "asking":
      return <LoadingState label="Waiting for the camera…" />;
    case "failed":
      return (
        <EmptyState
          icon={CameraOff}
          title={camera.trouble.title}
          actions={<Button onPress={onStart}>Try again</Button>}
        >
          {camera.trouble.advice}
        </EmptyState>
      );
    case "off":
      return (
        <EmptyState
          icon={CameraIcon}
          title="Hold your cards up, one after another"
          actions={<Button onPress={onStart}>Start the camera</Button>}
        >
          Each is added once it is steady. You can also drop photos here, of one card or a table of them.
        </EmptyState>
      );
  }
}

function ListPanel(): ReactNode {
  const { items, earlier } = useScanned();
  const actions = (
    <>
      <Button size="sm" icon={Undo2} isDisabled={earlier.length === 0} onPress={undo}>
        Undo
      </Button>
      <IconButton
        size="sm"
        icon={Trash2}
        label="Clear the list"
        isDisabled={items.length === 0}
        onPress={() => change(() => [])}
      />
    </>
  );
  return (
    <Panel title="Scanned" actions={actions} flush>
      {items.length > 0 ? (
        <ScannedList items={items} />
      ) : (
        <EmptyState icon={ListPlus} title="No cards yet">
          They collect here until you add them to a deck or the collection.
        </EmptyState>
      )}
      <Destination cards={items.filter(isCard)} />
    </Panel>
  );
}
