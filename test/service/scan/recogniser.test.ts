import { expect, it } from "vitest";
import { centreOf, distance } from "../../../src/core/scan/geometry.ts";
import type { Picture } from "../../../src/core/scan/picture.ts";
import { pickPrinting } from "../../../src/core/scan/printing.ts";
import { Recogniser, type Source } from "../../../src/core/scan/recogniser.ts";
import { isConfident } from "../../../src/core/scan/sighting.ts";
import { CardIndex } from "../../../src/service/cards/card-index.ts";
import { loadEngine } from "../../../src/service/scan/engine.ts";
import { titleListOf } from "../../../src/service/scan/title-list.ts";
import { drawTable } from "./drawn-cards.ts";

const starter = titleListOf(CardIndex.starter());
const invented = ["Vigilance", "Moss Warden", "Ember Tide", "Quiet Harbour"].map((name) => [name.toLowerCase(), name]);
const recogniser = new Recogniser(await loadEngine(), {
  cards: [...starter.cards, ...(invented as [string, string][])],
  tokens: ["moss wardens"],
  keywords: ["Vigilance"],
});

async function namesIn(picture: Picture, source: Source) {
  const { sightings } = await recogniser.recognise(picture, source, () => false);
  return sightings.filter(isConfident).map(({ candidates }) => candidates[0].name);
}

it("names a card that leans, and reads its printing", async () => {
  const footer: [string, string] = ["042/280 C", "M21 * EN"];
  const picture = drawTable(800, 900, [
    { title: "Llanowar Elves", footer, at: [400, 450], height: 760, degrees: 9, lean: 0.1 },
  ]);
  const { sightings } = await recogniser.recognise(picture, "camera", () => true);
  expect(sightings.map(({ candidates }) => candidates[0].name)).toEqual(["Llanowar Elves"]);
  expect(distance(centreOf(sightings[0].outline), { x: 400, y: 450 })).toBeLessThan(15);
  const printings = ["dom/168", "m21/42", "m21/43"].map((id) => ({ set: id.split("/")[0], number: id.split("/")[1] }));
  expect(pickPrinting(printings, "dom", sightings[0].footer)).toEqual({ set: "m21", number: "42", guessed: false });
});

it.each([100, 185])("names a card that is turned by %i degrees", async (degrees) => {
  const picture = drawTable(640, 480, [{ title: "Ember Tide", at: [320, 240], height: 400, degrees }]);
  expect(await namesIn(picture, "camera")).toEqual(["Ember Tide"]);
});

it("names overlapping cards, each copy once, and no rules text", async () => {
  const picture = drawTable(720, 560, [
    { title: "Quiet Harbour", at: [170, 220], height: 400, degrees: -4 },
    { title: "Ember Tide", rules: ["Vigilance"], at: [200, 330], height: 400, degrees: 3 },
    { title: "Ember Tide", rules: ["Moss Warden"], at: [540, 280], height: 400 },
  ]);
  expect((await namesIn(picture, "photo")).sort()).toEqual(["Ember Tide", "Ember Tide", "Quiet Harbour"]);
});

it.each(["Moss Wardens", "Moss Wanderer"])("is not sure of %s, which is only like a card's name", async (title) => {
  const picture = drawTable(400, 440, [{ title, rules: ["Vigilance"], at: [200, 220], height: 400 }]);
  expect(await namesIn(picture, "camera")).toEqual([]);
});

it("finds nothing in a picture of one pixel, or in a sliver", async () => {
  expect(await namesIn(drawTable(1, 1, []), "photo")).toEqual([]);
  expect(await namesIn(drawTable(3000, 2, []), "photo")).toEqual([]);
});
