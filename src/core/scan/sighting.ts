import type { Quad } from "./geometry.ts";
import type { Line } from "./look.ts";

export interface Candidate {
  readonly name: string;
  /** From 0 to 1. */
  readonly confidence: number;
}

/** A card in a picture. */
export interface Sighting {
  /** Upright, whichever way the card lies. Where its edges were not found, this is judged from the title's size. */
  readonly outline: Quad;
  /** Of the face that was read, as `nameKey` gives it. */
  readonly title: string;
  /** Up to three, the likeliest first. */
  readonly candidates: readonly [Candidate, ...Candidate[]];
  /** The small print at the bottom left, if it was asked for and is large enough to read. */
  readonly footer?: string;
}

export interface Scene {
  readonly sightings: readonly Sighting[];
  /** Everything shaped like a card, whether or not it could be read. */
  readonly shapes: readonly Quad[];
}

export const CONFIDENT = 0.9;
/** A match less likely than this is not worth asking about. */
const PLAUSIBLE = 0.1;
/** Art and blur give unclear readings, which some short name always fits. This is the cost of no clarity at all. */
const MURK = 9;

export function isConfident({ candidates }: Pick<Sighting, "candidates">): boolean {
  return candidates[0].confidence >= CONFIDENT;
}

/**
 * Weighs the matches against each other, and against the text being no title that the index knows. `standing` is what
 * the text's place says for its being a title, in nats.
 */
export function candidatesOf(
  { matches, reading }: Pick<Line, "matches" | "reading">,
  standing: number,
): Sighting["candidates"] | undefined {
  if (!matches[0]?.name) return undefined;
  const unknown = Math.exp(MURK * (1 - reading.clarity) - standing);
  const total = matches.reduce((sum, { fit }) => sum + Math.exp(fit), unknown);
  const [first, ...others] = matches.flatMap(({ name, fit }) =>
    name ? [{ name, confidence: Math.exp(fit) / total }] : [],
  );
  return first.confidence < PLAUSIBLE ? undefined : [first, ...others.slice(0, 2)];
}
