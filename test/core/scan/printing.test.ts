import { expect, it } from "vitest";
import { pickPrinting } from "../../../src/core/scan/printing.ts";

const PRINTINGS = [
  { set: "c18", number: "210" },
  { set: "ima", number: "219" },
  { set: "m20", number: "7" },
  { set: "m20", number: "301" },
];

it.each([
  ["210/307 C\nC18·EN", "c18 210"],
  ["C 0301\nM20 • EN A. Painter", "m20 301"],
  ["OO7/280\nM2O*EN", "m20 7"],
  ["219/249\n1MAEN", "ima 219"],
  ["219/249", "ima 219?"],
  ["M20·EN", "m20 7?"],
  ["111/280\nM20·EN", "m20 7?"],
  ["Illus. A. Painter", "c18 210?"],
  [undefined, "c18 210?"],
])("picks by the footer %j", (footer, expected) => {
  const picked = pickPrinting(PRINTINGS, "c18", footer);
  expect(`${picked?.set} ${picked?.number}${picked?.guessed ? "?" : ""}`).toBe(expected);
});

it("is sure of a card's only printing, unless the footer names another set", () => {
  expect(pickPrinting([PRINTINGS[0]], "c18")?.guessed).toBe(false);
  expect(pickPrinting([PRINTINGS[0]], "c18", "001/100\nXYZ·EN")?.guessed).toBe(true);
  expect(pickPrinting([], "c18")).toBeUndefined();
});
