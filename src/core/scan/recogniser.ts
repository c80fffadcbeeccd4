import type { Engine } from "./engine.ts";
import { readFooter } from "./footer.ts";
import { Frame } from "./frame.ts";
import { centreOf, distance, heightOf, type Quad } from "./geometry.ts";
import { Look } from "./look.ts";
import { readLoose } from "./loose-titles.ts";
import { covers, readOutlined } from "./outlined-cards.ts";
import { findOutlines } from "./outlines.ts";
import type { Picture } from "./picture.ts";
import { StripReader } from "./reading.ts";
import { isConfident, type Scene, type Sighting } from "./sighting.ts";
import { type TitleList, Titles } from "./titles.ts";

/** A camera sends another frame in a moment, but a photo gets only one look. */
export type Source = "camera" | "photo";

const EFFORT = {
  camera: { patience: 2, longestSide: 640, mostLines: 4 },
  photo: { patience: 14, longestSide: 1440, mostLines: 60 },
} as const;

/** Each half of a split card is shaped like a card, and has a title. */
function isOtherHalf(one: Sighting, other: Sighting): boolean {
  const isNear = distance(centreOf(one.outline), centreOf(other.outline)) < 1.2 * heightOf(one.outline);
  return one.candidates[0].name === other.candidates[0].name && one.title !== other.title && isNear;
}

export class Recogniser {
  readonly #engine: Engine;
  readonly #reader: StripReader;
  readonly #titles: Titles;

  constructor(engine: Engine, titles: TitleList) {
    this.#engine = engine;
    this.#reader = new StripReader(engine);
    this.#titles = new Titles(titles);
  }

  /** A footer takes longer to read than a title, so it is read only for the cards that `wantsFooter` names. */
  async recognise(picture: Picture, source: Source, wantsFooter: (name: string) => boolean): Promise<Scene> {
    const frame = new Frame(this.#engine.cv, picture);
    try {
      const look = new Look(frame, this.#engine, this.#reader, this.#titles);
      const shapes = findOutlines(this.#engine.cv, frame);
      const sightings: Sighting[] = [];
      for (const seen of await this.#find(look, shapes, source)) {
        const isWanted = isConfident(seen) && wantsFooter(seen.candidates[0].name);
        sightings.push(isWanted ? { ...seen, footer: await readFooter(look, seen.outline) } : seen);
      }
      return { sightings, shapes };
    } finally {
      frame.close();
    }
  }

  async #find(look: Look, shapes: readonly Quad[], source: Source): Promise<Sighting[]> {
    const outlined = await readOutlined(look, shapes, EFFORT[source].patience);
    const named = outlined.filter(isConfident);
    const loose = source === "photo" || named.length === 0 ? await readLoose(look, named, EFFORT[source]) : [];
    const sightings = [...named, ...loose.filter(isConfident)].filter(
      (seen, at, all) => !all.slice(0, at).some((before) => isOtherHalf(before, seen)),
    );
    const doubtful = [...outlined, ...loose].filter((seen) => !isConfident(seen));
    for (const seen of doubtful.sort((a, b) => b.candidates[0].confidence - a.candidates[0].confidence)) {
      if (!sightings.some(({ outline }) => covers(outline, seen.outline))) sightings.push(seen);
    }
    return sightings;
  }
}
