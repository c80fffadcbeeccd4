import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Recogniser } from "../src/core/scan/recogniser.ts";
import { isConfident } from "../src/core/scan/sighting.ts";
import { loadEngine } from "../src/service/scan/engine.ts";
import { readPicture } from "../src/service/scan/picture-file.ts";
import { titleListOf } from "../src/service/scan/title-list.ts";
import { type Figure, type Measurement, SHARED } from "./measurement.ts";
import { poolIndex } from "./pool.ts";

const PHOTOS = join(SHARED, "data/photos");
const WARM_UP = 8;

/** Each photo of one card, as a frame from the camera: from pixels to a name. */
async function measure(): Promise<Figure[]> {
  const labels: Record<string, string[]> = JSON.parse(readFileSync(join(PHOTOS, "labels.json"), "utf8"));
  const singles = Object.entries(labels)
    .filter(([, names]) => names.length === 1)
    .map(([file, [name]]) => ({ name: poolIndex().byName(name)?.name, picture: readPicture(join(PHOTOS, file)) }));
  const recogniser = new Recogniser(await loadEngine(), titleListOf(poolIndex()));

  async function time(cards: typeof singles, withFooter: boolean): Promise<Omit<Figure, "name">> {
    const times: number[] = [];
    let named = 0;
    for (const { name, picture } of cards) {
      const began = performance.now();
      const { sightings } = await recogniser.recognise(picture, "camera", () => withFooter);
      times.push(performance.now() - began);
      named += Number(sightings.some((seen) => isConfident(seen) && seen.candidates[0].name === name));
    }
    return {
      value: times.sort((a, b) => a - b)[times.length >> 1],
      unit: "ms",
      note: `${named} of ${cards.length} named`,
    };
  }

  await time(singles.slice(-WARM_UP), true);
  const baseline = { name: "the closed engine at its quickest", value: 280 };
  return [
    { name: "scan: name one card, median", ...(await time(singles, false)), target: { atMost: 200 }, baseline },
    { name: "scan: name it and read its printing, median", ...(await time(singles, true)) },
  ];
}

export const measurements: Measurement[] = [{ name: "one card", measure }];
