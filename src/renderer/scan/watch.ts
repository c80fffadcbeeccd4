import { isConfident, type Scene } from "../../core/scan/sighting.ts";
import { Tracker } from "../../core/scan/tracker.ts";
import { isCard, itemOf, put, useScanned } from "./scanned.ts";
import type { Scanner } from "./scanner.ts";
import { play } from "./sounds.ts";

/** Between frames, so that an idle scanner leaves the machine some time. */
const REST_MS = 60;

/** Reads frame after frame until `signal` aborts, and puts each card that arrives on the list. */
export async function watch(
  video: HTMLVideoElement,
  scanner: Scanner,
  onScene: (scene: Scene) => void,
  signal: AbortSignal,
): Promise<void> {
  const tracker = new Tracker();
  const ids = new Map<number, string>();
  await video.play();
  while (!signal.aborted) {
    const frame = await createImageBitmap(video);
    const takenAt = performance.now();
    const scene = await scanner.frame(frame, tracker.expected);
    if (signal.aborted) return;
    onScene(scene);
    for (const { showing, sighting } of tracker.follow(scene, takenAt)) {
      const askedAs = ids.get(showing);
      const item = await itemOf(askedAs ?? crypto.randomUUID(), sighting);
      const { items, isMuted } = useScanned.getState();
      // The user has answered or dismissed the question, so the card is accounted for.
      if (askedAs && !items.some((old) => old.id === askedAs && !isCard(old))) continue;
      ids.set(showing, item.id);
      put(item);
      if (!isMuted) play(isConfident(sighting) ? "added" : "doubtful");
    }
    await new Promise((rested) => setTimeout(rested, REST_MS));
  }
}
