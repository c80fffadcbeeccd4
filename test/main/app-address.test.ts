import { expect, it } from "vitest";
import { isAppPage } from "../../src/main/app-address.ts";

it.each([
  [true, { url: "foretell://app/#/decks", parent: null }],
  [false, { url: "foretell://app/", parent: {} }],
  [false, { url: "foretell://app.example/", parent: null }],
  [false, { url: "file:///index.html", parent: null }],
  [false, null],
])("answers %s for the frame %j", (expected, frame) => {
  expect(isAppPage(frame)).toBe(expected);
});
