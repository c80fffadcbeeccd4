import { z } from "zod";
import type { Card } from "../cards/card.ts";
import type { Catalogue } from "../cards/catalogue.ts";
import { type Flaw, parseDocument, refusalOf } from "../toml/document.ts";
import { editDocument } from "../toml/edit.ts";
import { type Sequences, sequencesSchema } from "./sequences.ts";

/** Each is at least twice what any real card needs. */
export const OVERRIDE_LIMITS = { entries: 2000, faces: 10, text: 2000, omissions: 20, omission: 1000 } as const;

/** Who wrote an override, and so whose claim it is that it says what the card says. */
export type Author = "bundled" | "user";

/** Rules text that the compiler reads in place of a card's own. */
export interface Wording {
  /** One for each face. */
  readonly texts: readonly string[];
  readonly leavesOut: readonly string[];
}

export interface Override extends Wording {
  readonly author: Author;
  /** The hash of the Oracle text that it was written for. */
  readonly oracle?: string;
  /** Its place among the file's entries. */
  readonly at: number;
}

export interface OverrideFile {
  readonly file: string;
  readonly text: string;
  /** By the catalogue's name for the card. */
  readonly overrides: ReadonlyMap<string, Override>;
  /** Names that the catalogue lacks. They are no fault, since a sync may bring the cards. */
  readonly unknown: readonly string[];
  readonly entries: number;
  /** By the catalogue's name for the card, each with its place among the file's sequences. */
  readonly sequences: ReadonlyMap<string, { readonly at: number; readonly sequences: Sequences }>;
  readonly sequenceEntries: number;
}

const atMost = (most: number, what: string): string => `${what} may have at most ${most.toLocaleString("en")}`;

const limited = (most: number, what: string): z.ZodString =>
  z.string().refine((text) => text.length <= most, `${atMost(most, what)} characters.`);

// Normalised, so that a name typed with combining accents is still the card's.
const faceText = limited(OVERRIDE_LIMITS.text, "The text of a face").normalize();
const faceTexts = z.array(faceText).min(1).max(OVERRIDE_LIMITS.faces);
const omissions = z
  .array(limited(OVERRIDE_LIMITS.omission, "An omission").trim().min(1))
  .refine(
    ({ length }) => length <= OVERRIDE_LIMITS.omissions,
    `${atMost(OVERRIDE_LIMITS.omissions, "A card")} omissions.`,
  );

export const wordingSchema = z.object({ texts: faceTexts.readonly(), leavesOut: omissions.readonly() });

export const oracleSchema = z
  .string()
  .regex(/^[0-9a-f]{8}$/, "The key oracle is eight hexadecimal digits, as `foretell coverage` prints it.");

const cardName = limited(300, "A name").trim().min(1);

const entrySchema = z.strictObject({
  card: cardName,
  text: z.union([faceText, faceTexts]),
  leaves_out: omissions.default([]),
  oracle: oracleSchema.optional(),
});

const fileSchema = z.strictObject({
  override: z
    .array(entrySchema)
    .refine(
      ({ length }) => length <= OVERRIDE_LIMITS.entries,
      `${atMost(OVERRIDE_LIMITS.entries, "A file")} overrides.`,
    )
    .default([]),
  sequences: z
    .array(sequencesSchema.extend({ card: cardName }))
    .max(OVERRIDE_LIMITS.entries)
    .default([]),
});

/** Throws a `Refusal` that lists everything wrong with the file. */
export function parseOverrides(text: string, file: string, author: Author, catalogue: Catalogue): OverrideFile {
  const { override: entries, sequences: sequenceEntries } = parseDocument(text, file, fileSchema);
  const overrides = new Map<string, Override>();
  const [unknown, flaws]: [string[], Flaw[]] = [[], []];
  for (const [at, entry] of entries.entries()) {
    const name = catalogue.byName(entry.card)?.name;
    if (name === undefined) unknown.push(entry.card);
    else if (overrides.has(name)) {
      flaws.push({ path: ["override", at, "card"], cause: `${name} has an override already.`, remedy: "Keep one." });
    } else {
      overrides.set(name, {
        author,
        at,
        texts: [entry.text].flat(),
        leavesOut: entry.leaves_out,
        oracle: entry.oracle,
      });
    }
  }
  const sequences = new Map<string, { at: number; sequences: Sequences }>();
  for (const [at, { card, ...given }] of sequenceEntries.entries()) {
    const name = catalogue.byName(card)?.name;
    if (name === undefined) unknown.push(card);
    else if (!sequences.has(name)) sequences.set(name, { at, sequences: given });
    else flaws.push({ path: ["sequences", at, "card"], cause: `${name} has sequences already.`, remedy: "Keep one." });
  }
  if (flaws.length > 0) throw refusalOf(flaws, text, file);
  return {
    file,
    text,
    overrides,
    unknown,
    entries: entries.length,
    sequences,
    sequenceEntries: sequenceEntries.length,
  };
}

/** Why it cannot stand in for a card whose text has the hash `oracle`, if it cannot. */
export function misfitOf(override: Wording & Pick<Override, "oracle">, card: Card, oracle: string): string | undefined {
  if (override.oracle !== undefined && override.oracle !== oracle) {
    return "the card's Oracle text has changed since it was written";
  }
  if (override.texts.length === card.faces.length) return undefined;
  return `it needs one text for each face: the card has ${card.faces.length}, and it gives ${override.texts.length}`;
}

/** The file's text with this override in it. Its comments and other entries stay as they are. */
export function withOverride(file: OverrideFile, name: string, { texts, leavesOut }: Wording, oracle?: string): string {
  const value = {
    card: name,
    text: texts.length === 1 ? texts[0] : texts,
    ...(leavesOut.length > 0 && { leaves_out: leavesOut }),
    ...(oracle !== undefined && { oracle }),
  };
  return editDocument(file.text, [{ set: ["override", file.overrides.get(name)?.at ?? file.entries], value }]);
}

export function withoutOverride(file: OverrideFile, name: string): string {
  const at = file.overrides.get(name)?.at;
  return at === undefined ? file.text : editDocument(file.text, [{ set: ["override", at], value: undefined }]);
}

/** The file's text with these sequences for the card or, given none, without any. */
export function settingSequences(file: OverrideFile, name: string, sequences: Sequences | undefined): string {
  const at = file.sequences.get(name)?.at;
  if (at === undefined && !sequences) return file.text;
  const value = sequences && { card: name, ...sequences };
  return editDocument(file.text, [{ set: ["sequences", at ?? file.sequenceEntries], value }]);
}
