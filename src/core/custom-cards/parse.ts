import { type Card, COLOURS, type Colour } from "../cards/card.ts";
import type { Catalogue } from "../cards/catalogue.ts";
import { fold, nameKey } from "../cards/names.ts";
import { type Flaw, type Path, parseDocument, quote, refusalOf } from "../toml/document.ts";
import { listOf } from "../toml/shape.ts";
import { derive } from "./derive.ts";
import { type Complain, readFace } from "./face.ts";
import { type CardFile, cardFileSchema, DEFAULT_SET, LAYOUTS } from "./schema.ts";

/** The card that a `.card.toml` describes. Throws a `Refusal` that lists everything wrong with it. */
export function parseCardFile(text: string, file: string): Card {
  const flaws: Flaw[] = [];
  const card = cardOf(parseDocument(text, file, cardFileSchema), flaws);
  if (flaws.length > 0) throw refusalOf(flaws, text, file);
  return card;
}

/** A flaw for each of the card's names that a real card has. */
export function clashesWithReal(card: Card, real: Pick<Catalogue, "byName">): Flaw[] {
  return card.faces.flatMap(({ name }, at) => {
    const other = real.byName(name);
    const cause = `${quote(name)} is the name of a real card${other?.name === name ? "" : `, ${other?.name}`}.`;
    return other ? { path: namePath(at), cause, remedy: "Give yours another." } : [];
  });
}

export function namePath(face: number): Path {
  return face === 0 ? ["name"] : ["back", "name"];
}

function cardOf(written: CardFile, flaws: Flaw[]): Card {
  const under =
    (...table: Path): Complain =>
    (key, cause, remedy) =>
      flaws.push({ path: [...table, key], cause, remedy });
  const complain = under();
  const front = readFace(written, false, complain);
  const back = written.back && readFace(written.back, true, under("back"));
  if (back && !written.layout) {
    const layouts = LAYOUTS.map((layout) => `"${layout}"`);
    complain("back", "Nothing says how the second face is played.", `Set layout to ${listOf(layouts, "or")}.`);
  }
  if (!back && written.layout) complain("layout", "This layout has two faces.", "Add a [back] table.");
  if (back?.name && nameKey(back.name) === nameKey(front.name)) under("back")("name", "Both faces have this name.");

  const set = written.set?.trim().toLowerCase() || DEFAULT_SET;
  if (!/^[a-z\d]+$/.test(set)) complain("set", "A set's code has only letters and digits.");
  const faces: Card["faces"] = back ? [front, back] : [front];
  const framed = ["Saga", "Class"].find((subtype) => front.typeLine.split(" ").includes(subtype));
  const layout = written.layout ?? framed?.toLowerCase() ?? "normal";
  const derived = derive(faces, layout, written.colours?.trim() ? readColours(written.colours, complain) : undefined);
  const tags = (written.tags ?? []).map((tag) => fold(tag).trim().replace(/\s+/g, "-")).filter(Boolean);
  return {
    name: faces.map(({ name }) => name).join(" // "),
    layout,
    faces,
    ...derived,
    tags: [...new Set([...derived.tags, ...tags])],
    legalities: {},
    rarity: written.rarity ?? "common",
    set,
    custom: true,
  };
}

function readColours(written: string, complain: Complain): Colour[] {
  const letters = written.toUpperCase().replace(/[\s{},]/g, "");
  if (!/^([WUBRG]+|C)$/.test(letters)) {
    complain("colours", `The colours cannot be ${quote(written)}.`, 'Give letters of WUBRG, or "C" for none.');
  }
  return COLOURS.filter((colour) => letters.includes(colour));
}
