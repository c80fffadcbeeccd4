import { describe, expect, it } from "vitest";
import { z } from "zod";
import { lineOf, parseDocument } from "../../../src/core/toml/document.ts";

const schema = z.strictObject({
  title: z.string(),
  pet: z
    .array(z.strictObject({ kind: z.enum(["cat", "dog"]), leg_count: z.int().min(0).max(4).optional() }))
    .default([]),
});

const refusal = (text) => {
  try {
    parseDocument(text, "pets.toml", schema);
  } catch (error) {
    return error.message;
  }
};

describe("parseDocument", () => {
  it("gives the schema's value", () => {
    expect(parseDocument('title = "x"', "pets.toml", schema)).toEqual({ title: "x", pet: [] });
  });

  it("lists every problem in the order of the text", () => {
    const text = 'title = 3\n[[pet]]\nlegCount = 4\nkind = "dgo"\n[[pet]]\nleg_count = 5\nowner = "me"';
    expect(refusal(text).split("\n")).toEqual([
      "pets.toml:1: The key title cannot be 3. It must be text in quotes.",
      'pets.toml:3: There is no key called "legCount" here. Did you mean leg_count?',
      'pets.toml:4: The key kind cannot be "dgo". It must be "cat" or "dog". Did you mean "dog"?',
      'pets.toml:5: The key kind is missing. It must be "cat" or "dog".',
      "pets.toml:6: The key leg_count cannot be 5. It must be a whole number from 0 to 4.",
      'pets.toml:7: There is no key called "owner" here. The keys here are kind and leg_count.',
    ]);
  });

  it.each([
    ['title = "x"\n[pet]\nkind = "cat"', 2, "Write [[pet]]"],
    ["title = “x”", 1, "curly quotes"],
    [`title = 'name:"Urza's Saga"'`, 1, "triple quotes"],
    ['title = "name:"Opt""', 1, "single ones"],
    ['# pets\rtitle = "x"\r', 1, "line ends"],
    ['```toml\ntitle = "x"\n```', 1, "Remove the ```"],
    ['title = "x"\npet = [{ kind = "cat", leg_count = "4" }]', 2, "Leave off the quotes"],
    ["title = 70%", 1, "0.7 for 70%"],
    ["title = 0,7", 1, "with a point"],
    ["title = pets", 1, "Text goes in quotes"],
    ['My pets\ntitle = "x"', 1, "start it with #"],
    ['title = "x"\r\n[pet]\r\n[pet]\r\n', 3, "double brackets"],
  ])("explains %j", (text, line, remedy) => {
    expect(refusal(text)).toContain(`pets.toml:${line}:`);
    expect(refusal(text)).toContain(remedy);
  });

  it("refuses a text that is too deep or too full before reading it", () => {
    expect(refusal(`${"a.".repeat(50_000)}a = 1`)).toContain("more than 32 deep");
    expect(refusal("[[pet]]\n".repeat(40_000))).toContain("more than 30,000 values");
  });

  it("stops listing after fifty problems", () => {
    const lines = refusal(`title = "x"\n${"[[pet]]\n".repeat(80)}`).split("\n");
    expect([lines.length, lines.at(-1)]).toEqual([51, "pets.toml: And 30 more after these."]);
  });
});

describe("lineOf", () => {
  const text = "a.b = 1\n[[c]]\nd = [\n  1,\n  { e = 2 },\n]\n[[c]]\n[[c.f]]\ng = 3\n";
  it.each([
    [["a", "b"], 1],
    [["c"], 2],
    [["c", 0, "d", 1, "e"], 5],
    [["c", 1, "f", 0, "g"], 9],
    [["c", 1, "absent"], 7],
    [["absent"], undefined],
  ])("places %j", (path, line) => expect(lineOf(text, path)).toBe(line));

  it("has no answer for text that is not TOML", () => expect(lineOf("a = ", ["a"])).toBeUndefined());
});
