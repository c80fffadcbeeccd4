import { describe, expect, test } from "vitest";
import { Grammar, oneOf, phrase } from "../../../../src/core/abilities/syntax/category.ts";
import { parse } from "../../../../src/core/abilities/syntax/parser.ts";
import { print } from "../../../../src/core/abilities/syntax/printer.ts";
import { tokenise } from "../../../../src/core/abilities/syntax/tokens.ts";

const MENU = new Grammar(
  [
    oneOf("dish", ["soup", "fish", "chips", "fish and chips"]),
    { ...phrase("pair", [["<:dish+>"]]), admits: (dishes) => dishes.length === 2 },
    phrase("order", [
      ["(?urgent bring|fetch) [hot #hot] <dishes:dish,and>", { do: "serve" }],
      ["mix <dishes:pair>", { do: "mix" }],
      ["<first:order> again", { do: "repeat" }],
    ]),
  ],
  { order: ({ hot }) => ({ urgent: hot === true }) },
);
const read = (text) => parse(MENU, "order", tokenise(text));

describe("reading", () => {
  test("gathers fixed keys, flags and lists", () => {
    expect(read("Bring hot soup, chips, and soup.").value).toEqual({
      do: "serve",
      hot: true,
      dishes: ["soup", "chips", "soup"],
    });
  });

  test("takes the list with fewer items", () => {
    expect(read("Fetch fish and chips.").value.dishes).toEqual(["fish and chips"]);
  });

  test("reads every word or none, and says how far it got", () => {
    expect(read("Fetch hot soup quickly now.")).toMatchObject({ value: undefined, reached: 3 });
  });

  test("drops what a phrase does not admit", () => {
    expect(read("Mix soup chips.").value).toEqual({ do: "mix", dishes: ["soup", "chips"] });
    expect(read("Mix soup chips soup.").value).toBeUndefined();
  });

  test("finds nothing by a rule that starts with its own category", () => {
    expect(read("Fetch soup again.").value).toBeUndefined();
  });

  test("names the rules that it used", () => {
    expect(
      read("Mix soup fish.")
        .rules()
        .map(({ template }) => template),
    ).toEqual(["mix <dishes:pair>", "<:dish+>", "soup", "fish"]);
  });

  test("gives up on text with too many readings", () => {
    const endless = new Grammar([
      phrase("run", [
        ["a", 1],
        ["a <x:run> <y:run> <z:run> <w:run> b", {}],
        ["a <x:run>", {}],
      ]),
    ]);
    expect(parse(endless, "run", tokenise("a ".repeat(8))).value).toBeDefined();
    expect(parse(endless, "run", tokenise("a ".repeat(300))).value).toBeUndefined();
  });
});

describe("printing", () => {
  test("chooses words by mood, and optional parts by the keys there are", () => {
    expect(print(MENU, "order", { do: "serve", dishes: ["soup"] })).toBe("fetch soup");
    expect(print(MENU, "order", { do: "serve", hot: true, dishes: ["soup", "chips"] })).toBe(
      "bring hot soup and chips",
    );
  });

  test("never leaves a key unsaid", () => {
    expect(print(MENU, "order", { do: "serve", dishes: ["soup"], salted: true })).toBeUndefined();
  });
});
