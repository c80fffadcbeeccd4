import { decode } from "jpeg-js";
import { PNG } from "pngjs";
import { checkPicture, damagedPicture, MAX_PICTURE_BYTES, type Picture } from "../../core/scan/picture.ts";
import { readBytes } from "../text-file.ts";

/** Refuses what is no picture, or too large, without decoding it. */
export function checkPictureFile(file: string): void {
  checkPicture(readBytes(file, MAX_PICTURE_BYTES), file);
}

export function readPicture(file: string): Picture {
  const bytes = readBytes(file, MAX_PICTURE_BYTES);
  const format = checkPicture(bytes, file);
  try {
    if (format === "png") return PNG.sync.read(Buffer.from(bytes));
    return decode(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 });
  } catch {
    throw damagedPicture(file);
  }
}
