import { CircleCheck, CircleHelp } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Quad } from "../../core/scan/geometry.ts";
import { isConfident, type Scene } from "../../core/scan/sighting.ts";
import { Spinner } from "../components/button.tsx";
import { ErrorState } from "../components/states.tsx";
import styles from "./scan.module.css";
import { printConfidence } from "./scanned.ts";
import type { Scanner } from "./scanner.ts";
import { watch } from "./watch.ts";

const pointsOf = (quad: Quad): string => quad.map(({ x, y }) => `${x},${y}`).join(" ");

/** The camera's picture, with what is found in it. */
export function Viewfinder({
  stream,
  scanner,
}: {
  readonly stream: MediaStream;
  readonly scanner: Scanner;
}): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [scene, setScene] = useState<Scene>();
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    if (!video.current || error) return;
    const left = new AbortController();
    video.current.srcObject = stream;
    watch(video.current, scanner, setScene, left.signal).catch((cause) => left.signal.aborted || setError(cause));
    return () => left.abort();
  }, [stream, scanner, error]);

  if (error) return <ErrorState title="Scanning stopped" error={error} onRetry={() => setError(undefined)} />;
  const { videoWidth = 1, videoHeight = 1 } = video.current ?? {};
  return (
    <div className={styles.viewfinder}>
      <video ref={video} muted playsInline aria-label="Camera" />
      <svg viewBox={`0 0 ${videoWidth} ${videoHeight}`} role="img" aria-label="Outlines of the cards in view">
        {scene?.sightings.map((seen) => (
          <polygon key={pointsOf(seen.outline)} points={pointsOf(seen.outline)} data-confident={isConfident(seen)} />
        ))}
        {scene?.sightings.length === 0 && scene.shapes[0] && <polygon points={pointsOf(scene.shapes[0])} />}
      </svg>
      <p className={styles.caption}>
        <Caption scene={scene} />
      </p>
    </div>
  );
}

function Caption({ scene }: { readonly scene?: Scene }): ReactNode {
  if (!scene) {
    return (
      <>
        <Spinner /> Getting ready…
      </>
    );
  }
  const [first, ...others] = scene.sightings;
  if (!first) return scene.shapes.length > 0 ? "Hold it still, with the title out of the glare" : "Hold up a card";
  const [{ name, confidence }] = first.candidates;
  const Icon = isConfident(first) ? CircleCheck : CircleHelp;
  return (
    <>
      <Icon size={16} aria-hidden />
      {`${isConfident(first) ? "" : "Perhaps "}${name} · ${printConfidence(confidence)}`}
      {others.length > 0 && ` · and ${others.length} more`}
    </>
  );
}
