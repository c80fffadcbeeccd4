import { imageSize } from "image-size";
import { Refusal } from "../refusal.ts";

/** Red, green, blue and alpha for each pixel, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export const MAX_PICTURE_BYTES = 50_000_000;
export const MAX_MEGAPIXELS = 64;
/** More pixels than this along a side read no better. */
export const LONGEST_SIDE = 2400;

const SIGNATURES = { jpeg: [0xff, 0xd8, 0xff], png: [0x89, 0x50, 0x4e, 0x47] } as const;
export type PictureFormat = keyof typeof SIGNATURES;

export function damagedPicture(file: string): Refusal {
  return new Refusal({ file, cause: "This picture is damaged or cut short." });
}

/** Reads only the header, so that a small file that claims a vast picture is refused before it is decoded. */
export function checkPicture(bytes: Uint8Array, file: string): PictureFormat {
  const format = (["jpeg", "png"] as const).find((name) => SIGNATURES[name].every((byte, at) => bytes[at] === byte));
  if (!format) {
    throw new Refusal({ file, cause: "This is not a JPEG or PNG picture.", remedy: "Save it as one of those." });
  }
  let size: { width: number; height: number };
  try {
    size = imageSize(bytes);
  } catch {
    throw damagedPicture(file);
  }
  if (size.width * size.height === 0) throw damagedPicture(file);
  if (size.width * size.height <= MAX_MEGAPIXELS * 1e6) return format;
  throw new Refusal({
    file,
    cause: `At ${size.width} by ${size.height} pixels, this picture is over the limit of ${MAX_MEGAPIXELS} megapixels.`,
    remedy: "Scale it down.",
  });
}
