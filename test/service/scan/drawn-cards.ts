import { createRequire } from "node:module";
import { PNG } from "pngjs";
import type { Picture } from "../../../src/core/scan/picture.ts";

const cv = createRequire(import.meta.url)("@techstark/opencv-js");
await new Promise<void>((ready) => cv.then(() => ready()));

export interface DrawnCard {
  title: string;
  type?: string;
  rules?: string[];
  footer?: [string, string];
  /** Of its middle, in pixels. */
  at: [number, number];
  height: number;
  degrees?: number;
  /** How much narrower its top is than its bottom, as when it leans back. */
  lean?: number;
}

const [WIDTH, HEIGHT] = [630, 880];
const grey = (tone: number) => [tone, tone, tone, 255];

/** An invented card in the modern frame's proportions, at ten pixels a millimetre. */
function face({ title, type = "Creature - Elf", rules = [], footer }: DrawnCard) {
  const card = new cv.Mat(HEIGHT, WIDTH, cv.CV_8UC4, grey(15));
  const box = (top: number, bottom: number, colour: number[], inset = 42) =>
    cv.rectangle(card, { x: inset, y: top }, { x: WIDTH - inset, y: bottom }, colour, -1);
  const write = (text: string, x: number, y: number, size: number, tone = 10) =>
    cv.putText(card, text, { x, y }, cv.FONT_HERSHEY_DUPLEX, size, grey(tone), size > 0.7 ? 2 : 1, cv.LINE_AA);
  box(28, 800, [70, 130, 90, 255], 28);
  box(42, 92, grey(225));
  box(100, 485, [90, 110, 170, 255]);
  cv.circle(card, { x: 330, y: 290 }, 110, [200, 150, 60, 255], -1);
  box(495, 545, grey(225));
  box(553, 795, grey(235));
  write(title, 52, 78, 1.05);
  write(type, 52, 530, 0.85);
  for (const [row, text] of rules.entries()) write(text, 56, 600 + 32 * row, 0.85);
  for (const [row, text] of (footer ?? []).entries()) write(text, 36, 834 + 21 * row, 0.58, 240);
  return card;
}

/** Cards on a table, the later over the earlier. */
export function drawTable(width: number, height: number, cards: DrawnCard[]): Picture {
  const table = new cv.Mat(height, width, cv.CV_8UC4, [190, 165, 130, 255]);
  for (const card of cards) {
    const { at, degrees = 0, lean = 0 } = card;
    const [cos, sin] = [Math.cos, Math.sin].map((of) => (of((degrees * Math.PI) / 180) * card.height) / HEIGHT / 2);
    const top = WIDTH * (1 - lean);
    const corners = [-top, -HEIGHT, top, -HEIGHT, WIDTH, HEIGHT, -WIDTH, HEIGHT].map((value, index, all) =>
      index % 2 ? at[1] + all[index - 1] * sin + value * cos : at[0] + value * cos - all[index + 1] * sin,
    );
    const from = cv.matFromArray(4, 1, cv.CV_32FC2, [0, 0, WIDTH, 0, WIDTH, HEIGHT, 0, HEIGHT]);
    const to = cv.matFromArray(4, 1, cv.CV_32FC2, corners);
    const [drawn, transform] = [face(card), cv.getPerspectiveTransform(from, to)];
    cv.GaussianBlur(drawn, drawn, { width: 3, height: 3 }, 0);
    cv.warpPerspective(drawn, table, transform, { width, height }, cv.INTER_LINEAR, cv.BORDER_TRANSPARENT);
    for (const mat of [from, to, drawn, transform]) mat.delete();
  }
  const data = table.data.slice();
  table.delete();
  return { width, height, data };
}

export function asPng({ width, height, data }: Picture) {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));
}
