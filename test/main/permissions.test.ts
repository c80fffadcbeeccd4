import { expect, it } from "vitest";
import { isGranted } from "../../src/main/permissions.ts";

const SCAN = "foretell://app/#/scan";

it.each([
  [true, "media", SCAN, ["video"]],
  [true, "clipboard-sanitized-write", "foretell://app/#/decks", []],
  [false, "media", SCAN, ["video", "audio"]],
  [false, "media", SCAN, ["audio"]],
  [false, "media", SCAN, []],
  [false, "media", "foretell://app/#/decks/scan", ["video"]],
  [false, "media", undefined, ["video"]],
  [false, "display-capture", SCAN, ["video"]],
  [false, "geolocation", SCAN, []],
])("answers %s to %s at %s for %j", (expected, permission, address, media) => {
  expect(isGranted(permission, address, media)).toBe(expected);
});
