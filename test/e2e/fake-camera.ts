import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Picture } from "../../src/core/scan/picture.ts";
import { type DrawnCard, drawTable } from "../service/scan/drawn-cards.ts";

const [WIDTH, HEIGHT] = [960, 720];

/** In shades of grey. */
function frameOf({ data }: Picture) {
  const planes = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
  for (let at = 0; at < WIDTH * HEIGHT; at++)
    planes[at] = 16 + (data[4 * at] + 2 * data[4 * at + 1] + data[4 * at + 2]) * 0.214;
  return [Buffer.from("FRAME\n"), planes];
}

/**
 * A looping video for Chromium's fake camera. Chromium reads each frame from the file as it plays, so a test can show
 * the next card when it is ready to, however slow the machine.
 */
export class FakeCamera {
  readonly #folder = mkdtempSync(join(tmpdir(), "foretell-camera-"));
  readonly #file = join(this.#folder, "camera.y4m");
  readonly args = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${this.#file}`];

  constructor() {
    this.show();
  }

  /** Held in a hand that trembles. With no card, an empty table. */
  show(card?: Omit<DrawnCard, "at" | "height">) {
    const frames = [0, 4].flatMap((shift) =>
      frameOf(drawTable(WIDTH, HEIGHT, card ? [{ ...card, at: [WIDTH / 2 + shift, HEIGHT / 2], height: 650 }] : [])),
    );
    const video = Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\n`), ...frames]);
    writeFileSync(this.#file, video, { flag: existsSync(this.#file) ? "r+" : "w" });
  }

  dispose() {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
