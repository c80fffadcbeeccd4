import { type Cv, type Mat, scoped } from "./engine.ts";
import { heightOf, type Quad, rectangle, widthOf } from "./geometry.ts";
import { LONGEST_SIDE, type Picture } from "./picture.ts";

/** A picture in OpenCV's memory, from which any part can be cut out straight. `close` frees it. */
export class Frame {
  readonly width: number;
  readonly height: number;
  readonly #cv: Cv;
  /** Each is half the size of the one before. Cutting from one near the size wanted avoids aliasing. */
  readonly #levels: Mat[];

  constructor(cv: Cv, { width, height, data }: Picture) {
    this.#cv = cv;
    this.width = width;
    this.height = height;
    const whole = new cv.Mat(height, width, cv.CV_8UC4);
    whole.data.set(data);
    this.#levels = [whole];
    const shrink = LONGEST_SIDE / Math.max(width, height);
    if (shrink < 1) this.#resize(whole, whole, shrink);
  }

  get bounds(): Quad {
    return rectangle(this.width, this.height);
  }

  cut(quad: Quad, width: number, height: number): Picture {
    const cv = this.#cv;
    const source = this.#level(Math.max(width / widthOf(quad), height / heightOf(quad)));
    const scale = source.cols / this.width;
    return scoped((keep) => {
      const corners = (of: Quad, by: number): Mat => {
        const numbers = of.flatMap(({ x, y }) => [x * by - 0.5, y * by - 0.5]);
        return keep(cv.matFromArray(4, 1, cv.CV_32FC2, numbers));
      };
      const transform = keep(cv.getPerspectiveTransform(corners(quad, scale), corners(rectangle(width, height), 1)));
      const cut = keep(new cv.Mat());
      const smoothing = heightOf(quad) * scale < height / 1.5 ? cv.INTER_CUBIC : cv.INTER_LINEAR;
      cv.warpPerspective(source, cut, transform, new cv.Size(width, height), smoothing, cv.BORDER_REPLICATE);
      return { width, height, data: cut.data.slice() };
    });
  }

  /** The whole picture at another scale, for the caller to free. */
  scaled(scale: number): Mat {
    const source = this.#level(scale);
    return this.#resize(source, new this.#cv.Mat(), (scale * this.width) / source.cols, this.#cv.INTER_LINEAR);
  }

  close(): void {
    for (const level of this.#levels) level.delete();
  }

  /** The smallest that has at least this share of the picture's width. */
  #level(scale: number): Mat {
    for (let at = 0; ; at++) {
      const level = this.#levels[at];
      if (level.cols / 2 < this.width * scale || level.cols < 32) return level;
      this.#levels[at + 1] ??= this.#resize(level, new this.#cv.Mat(), 0.5, this.#cv.INTER_LINEAR);
    }
  }

  #resize(from: Mat, to: Mat, scale: number, smoothing: number = this.#cv.INTER_AREA): Mat {
    const side = (length: number): number => Math.max(1, Math.round(length * scale));
    this.#cv.resize(from, to, new this.#cv.Size(side(from.cols), side(from.rows)), 0, 0, smoothing);
    return to;
  }
}

/** Spreads the picture's tones over the whole range, in place, since the networks miss dim and faint text. */
export function stretched(picture: Picture): Picture {
  const { data } = picture;
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 4) counts[(data[at] + 2 * data[at + 1] + data[at + 2]) >> 2]++;
  const outliers = data.length / 4 / 100;
  let [dark, light] = [0, 255];
  for (let seen = counts[dark]; seen < outliers; seen += counts[dark]) dark++;
  for (let seen = counts[light]; seen < outliers; seen += counts[light]) light--;
  const gain = 255 / Math.max(light - dark, 32);
  const tones = Uint8ClampedArray.from(counts, (_, tone) => (tone - dark) * gain);
  for (let at = 0; at < data.length; at++) data[at] = tones[data[at]];
  return picture;
}
