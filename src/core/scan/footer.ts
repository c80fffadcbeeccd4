import { centreOf, heightOf, offsetFrom, partOf, type Quad, type Region, widthOf } from "./geometry.ts";
import type { Look } from "./look.ts";

/** Where cards since 2014 give their collector number and, under it, their set. An outline may be off by this much. */
const CORNER: Region = [-0.06, 0.88, 0.44, 1.08];
const CORNER_WIDTH = 256;
/** On a card of fewer pixels these letters are under seven high. */
const LEAST_HEIGHT = 420;
/** The artist's name follows the set, from about this many of the line's heights. */
const LONGEST = 6;

/** The two lowest lines in the card's bottom left corner. */
export async function readFooter(look: Look, card: Quad): Promise<string | undefined> {
  if (heightOf(card) < LEAST_HEIGHT) return undefined;
  const corner = partOf(card, CORNER);
  const lines = (await look.lines(corner, CORNER_WIDTH / widthOf(corner)))
    .filter((line) => offsetFrom(card, line[0]).x < 0.15 * widthOf(card))
    .sort((a, b) => offsetFrom(card, centreOf(a)).y - offsetFrom(card, centreOf(b)).y)
    .slice(-2);
  const texts: string[] = [];
  for (const line of lines) {
    const height = heightOf(line) / widthOf(line);
    texts.push((await look.text(partOf(line, [-0.2 * height, 0, Math.min(1, LONGEST * height), 1]))).text);
  }
  return texts.join("\n") || undefined;
}
