import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { onScreen, readPlace, savePlace } from "../../src/main/window-place.ts";
import { scratchFolder } from "../scratch.ts";

const LAPTOP = { x: 0, y: 25, width: 1440, height: 875 };
const MONITOR = { x: -2560, y: 0, width: 2560, height: 1440 };
const SAVED = { x: -2000, y: 100, width: 1200, height: 1000, maximised: true };

it("leaves a window where it was, unless that screen has gone", () => {
  expect(onScreen(SAVED, [LAPTOP, MONITOR])).toEqual(SAVED);
  expect(onScreen(SAVED, [LAPTOP])).toEqual({ x: 0, y: 25, width: 1200, height: 875, maximised: true });
});

it("reads what it saved, and nothing from a missing or damaged file", () => {
  const file = join(scratchFolder(), "place.json");
  expect(readPlace(file)).toBeUndefined();
  savePlace(file, SAVED);
  expect(readPlace(file)).toEqual(SAVED);
  writeFileSync(file, '{"x": "left"}');
  expect(readPlace(file)).toBeUndefined();
});
