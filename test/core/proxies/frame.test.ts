import fc from "fast-check";
import { expect, it } from "vitest";
import { parseCardFile } from "../../../src/core/custom-cards/parse.ts";
import { drawSide } from "../../../src/core/proxies/frame.ts";
import { sidesOf } from "../../../src/core/proxies/side.ts";

const measure = (text: string) => [...text].length * 0.5;
const card = (more: string) => parseCardFile(`name = "Ember"\ncost = "1R"\ntype = "Instant"\n${more}`, "e.card.toml");
const textsOf = (side) => drawSide(side, measure).marks.filter((mark) => mark.kind === "text");
const withText = (text: string, title = "Ember") => {
  const [side] = sidesOf(card(""));
  return { ...side, panels: [{ ...side.panels[0], title, text }] };
};

it("draws symbols as glyphs, and reminder text in italics", () => {
  const marks = textsOf(withText("{T}: Add {Bad}. (It taps.)")).slice(-5, -1);
  expect(marks.map(({ text, font }) => [text, font])).toEqual([
    ["Instant", "bold"],
    ["\ue61a", "mana"],
    [": Add {Bad}. ", "regular"],
    ["(It taps.)", "italic"],
  ]);
});

it("shrinks long text, and says when it has to cut it", () => {
  const sizeOf = (words: number) => textsOf(withText("word ".repeat(words))).at(-2)?.size;
  expect(sizeOf(200)).toBeLessThan(sizeOf(10));
  expect(drawSide(withText("word ".repeat(200)), measure).isCut).toBe(false);
  expect(drawSide(withText("line\n".repeat(200)), measure).isCut).toBe(true);
  expect(textsOf(withText("line\n".repeat(200))).at(-2)?.text).toBe("line…");
});

it("keeps every letter on the card, and loses none unless it says so", () => {
  const words = fc.array(fc.oneof(fc.stringMatching(/^[a-zя稲]{1,90}$/), fc.constant("\n")), { maxLength: 60 });
  const letters = (text: string) => text.replace(/[^a-zя稲]/g, "");
  fc.assert(
    fc.property(words, words, (title, text) => {
      const side = withText(text.join(" "), title.join(" "));
      const marks = textsOf(side);
      for (const { x, y, size, text } of marks) {
        expect(x > 0 && x + measure(text.trimEnd()) * size < 63 && y > 0 && y < 88).toBe(true);
      }
      const all = letters(`${title.join("")}Instant${text.join("")}${side.footer}`);
      expect(letters(marks.map((mark) => mark.text).join("")) === all).toBe(!drawSide(side, measure).isCut);
    }),
    { seed: 9, numRuns: 60 },
  );
});

it("gives a transforming card two sides, and a split card two panels on one", () => {
  const titles = (layout: string) =>
    sidesOf(card(`layout = "${layout}"\n[back]\nname = "Ash"\ntype = "Land"`)).map(({ panels }) =>
      panels.map(({ title }) => title),
    );
  expect(titles("transform")).toEqual([["Ember"], ["Ash"]]);
  expect(titles("split")).toEqual([["Ember", "Ash"]]);
});
