import { areaOf, centreOf, contains, distance, heightOf, type Quad } from "./geometry.ts";
import { isConfident, type Scene, type Sighting } from "./sighting.ts";

/** A card has been steady: a confident one is to be added, and a doubtful one asked about. */
export interface Arrival {
  /** One for each time a card is shown. A doubtful card arrives again, under the same number, if it becomes clear. */
  readonly showing: number;
  readonly sighting: Sighting;
}

interface Track {
  readonly showing: number;
  sighting: Sighting;
  /** Frames in a row in which it was in one place, and either doubtful or clearly one card. */
  steady: number;
  arrived?: "doubtful" | "confident";
  missed: number;
  seenAt: number;
}

const STEADY_FRAMES = { confident: 2, doubtful: 4 };
/** In its own heights, from one frame to the next. */
const STEADY_DRIFT = 0.15;
/** Glare or a jolt hides a card for less than both of these. */
const GONE = { frames: 3, ms: 900 };

const nameOf = ({ candidates }: Sighting): string => candidates[0].name;
const drift = (from: Quad, to: Quad): number => distance(centreOf(from), centreOf(to)) / heightOf(from);

/** Follows cards from frame to frame, so that each counts once for each time that it is shown. */
export class Tracker {
  #tracks: Track[] = [];
  #showings = 0;

  /** The cards that may arrive with the next frame. */
  get expected(): string[] {
    return this.#tracks.filter(({ arrived }) => arrived !== "confident").map(({ sighting }) => nameOf(sighting));
  }

  /** `now` is in milliseconds. */
  follow({ sightings, shapes }: Scene, now: number): Arrival[] {
    const unseen = new Set(this.#tracks);
    const arrivals = sightings.flatMap((sighting) => {
      const track = trackOf(sighting, [...unseen]) ?? this.#start(sighting, now);
      unseen.delete(track);
      track.seenAt = now;
      return advance(track, sighting) ? [{ showing: track.showing, sighting }] : [];
    });
    for (const track of unseen) {
      const { outline } = track.sighting;
      const isReplaced = sightings.some((other) => contains(other.outline, centreOf(outline)));
      const isThere = (shape: Quad): boolean =>
        drift(outline, shape) < STEADY_DRIFT && Math.abs(Math.log(areaOf(shape) / areaOf(outline))) < 0.4;
      track.steady = 0;
      if (!isReplaced && shapes.some(isThere)) Object.assign(track, { missed: 0, seenAt: now });
      else track.missed++;
    }
    this.#tracks = this.#tracks.filter(({ missed, seenAt }) => missed < GONE.frames || now - seenAt < GONE.ms);
    return arrivals;
  }

  #start(sighting: Sighting, now: number): Track {
    const track = { showing: ++this.#showings, sighting, steady: 0, missed: 0, seenAt: now };
    this.#tracks.push(track);
    return track;
  }
}

/** A card that has been named is known by its name, wherever it moves. Any other is known by its place. */
function trackOf(sighting: Sighting, tracks: readonly Track[]): Track | undefined {
  const away = (track: Track): number => drift(track.sighting.outline, sighting.outline);
  const nearest = tracks.toSorted((a, b) => away(a) - away(b));
  const mayBeMisread = (track: Track): boolean => !isConfident(sighting) || !isConfident(track.sighting);
  return (
    nearest.find((track) => nameOf(track.sighting) === nameOf(sighting)) ??
    nearest.find((track) => away(track) < 0.4 && mayBeMisread(track))
  );
}

/** Returns whether the card arrives with this frame. */
function advance(track: Track, sighting: Sighting): boolean {
  const before = track.sighting;
  const kind = isConfident(sighting) ? "confident" : "doubtful";
  track.missed = 0;
  if (track.arrived === "confident") {
    track.sighting = { ...before, outline: sighting.outline };
    return false;
  }
  const isSame = kind === "doubtful" || isConfident(before);
  track.steady = isSame && drift(before.outline, sighting.outline) < STEADY_DRIFT ? track.steady + 1 : 1;
  track.sighting = sighting;
  if (track.arrived === kind || track.steady < STEADY_FRAMES[kind]) return false;
  track.arrived = kind;
  return true;
}
