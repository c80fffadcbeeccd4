import { PNG } from "pngjs";
import { expect, it } from "vitest";
import { checkPicture } from "../../src/core/scan/picture.ts";
import { foretellWith } from "./foretell.ts";

const small = PNG.sync.write(new PNG({ width: 8, height: 8 }));

it("refuses a file that is no picture before it reads any", async () => {
  const { code, stdout, stderr } = await foretellWith({ "a.png": small, "b.jpg": "4 Forest" }).run(
    "scan",
    "a.png",
    "b.jpg",
  );
  expect([code, stdout, stderr]).toEqual([
    2,
    "",
    "b.jpg: This is not a JPEG or PNG picture. Save it as one of those.\n",
  ]);
});

it("refuses a vast or cut picture from its header", () => {
  const vast = Buffer.from(small);
  for (const at of [16, 20]) vast.writeUInt32BE(60_000, at);
  expect(() => checkPicture(vast, "vast.png")).toThrow("At 60000 by 60000 pixels");
  expect(() => checkPicture(small.subarray(0, 14), "cut.png")).toThrow("cut.png: This picture is damaged");
  expect(() => checkPicture(Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16), "cut.jpg")).toThrow("damaged");
});
