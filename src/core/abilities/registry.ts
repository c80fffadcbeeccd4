import type { Card, Face } from "../cards/card.ts";
import { fold } from "../cards/names.ts";
import { modelCard } from "../rules/link/card.ts";
import { primitives } from "../rules/link/effects/index.ts";
import { KEYWORD_BITS } from "../rules/traits.ts";
import { workshopCapabilities } from "../workshop/capabilities.ts";
import { COMPOSITES, type Composite, TOKENS } from "./glossary/composites.ts";
import { KEYWORDS, type KeywordEntry } from "./glossary/keywords.ts";
import { ORACLE } from "./grammar/index.ts";

/** Something that cards can say. No status is declared: each is found by compiling a card that says it. */
export interface Capability {
  /** A `label` is an ability word or a flavor word, which has no rules meaning. The last two are the Workshop's. */
  readonly kind: "keyword" | "composite" | "token" | "primitive" | "label" | "game-primitive" | "game-composite";
  readonly name: string;
  /** `partial` is a keyword with no entry of its own, some of whose cards are read all the same. */
  readonly status: "implemented" | "partial" | "missing";
  /** What it means in the grammar's English or, for a primitive, how it is worded. */
  readonly means: readonly string[];
  readonly remark?: string;
  /** The card index's spelling, and how many cards have it. */
  readonly indexed?: { readonly keyword: string; readonly cards: number };
}

/** A keyword that the card index knows. */
export interface IndexedKeyword {
  readonly keyword: string;
  readonly cards: number;
  /** A few of those cards. */
  readonly examples: readonly Card[];
}

const WORDINGS_SHOWN = 3;

/** A keyword may make sense on only one of these. */
const BODIES: readonly Pick<Face, "typeLine" | "power" | "toughness">[] = [
  { typeLine: "Artifact Creature — Golem", power: "1", toughness: "1" },
  { typeLine: "Sorcery" },
  { typeLine: "Enchantment — Aura" },
  { typeLine: "Artifact — Equipment" },
];

const ARGUMENTS = {
  count: ["2"],
  cost: ["{2}"],
  what: ["creature", "artifacts"],
  "count-cost": ["2—{2}"],
  "what-cost": ["artifact {2}"],
};
const SLOTS: Readonly<Record<string, string>> = { count: "2", type: "Zombies" };

function faultOf(text: string, body: (typeof BODIES)[number]): string | undefined {
  const card: Card = {
    ...{ name: "Probe", layout: "normal", manaValue: 1, rarity: "common", set: "", legalities: {} },
    ...{ colours: [], identity: [], produces: [], keywords: [], tags: [] },
    faces: [{ ...body, name: "Probe", manaCost: "{1}", text }],
  };
  try {
    const { status, paragraphs, missing } = modelCard(card);
    return status === "exact" ? undefined : (paragraphs.find(({ fault }) => fault)?.fault ?? missing[0]);
  } catch (error) {
    // A glossary entry that cannot be read is a bug, and this is where it is reported.
    return (error as Error).message;
  }
}

/** Implemented if any of the texts compiles on any kind of card. */
function probe(texts: readonly string[], bodies = BODIES): Pick<Capability, "status" | "remark"> {
  const works = texts.some((text) => bodies.some((body) => faultOf(text, body) === undefined));
  return works ? { status: "implemented" } : { status: "missing", remark: faultOf(texts[0], bodies[0]) };
}

const spelled = (words: string): string => words.replace(/ (?=[!,.:']|$)/g, "");

function ofKeyword({ name, takes, means }: KeywordEntry): Capability {
  const texts = (takes ? ARGUMENTS[takes] : [""]).map((argument) => `${spelled(name)} ${argument}`);
  const isNative = means === undefined || name in KEYWORD_BITS;
  const remark = isNative ? "Built into the engine." : means.length === 0 ? "Does nothing during a game." : undefined;
  // Some, such as splice, need a spell to go with them.
  return {
    kind: "keyword",
    name: spelled(name),
    means: means ?? [],
    remark,
    ...probe([...texts, `Draw a card.\n${texts[0]}`]),
  };
}

function ofComposite({ name, takes, byPermanent, means }: Composite): Capability {
  const rest = plainly(takes, (slot) => SLOTS[slot] ?? "target creature");
  const text = `When ~ enters, ${byPermanent ? `it ${name}s` : name} ${rest}.`;
  return { kind: "composite", name, means: [means], ...probe([text]) };
}

/** A template without its optional parts and markings, and with the first of each choice. */
function plainly(template: string, fill: (slot: string) => string): string {
  const shorter = template.replace(/\[[^[\]]*\]/g, "").replace(/\(([^()|]*)[^()]*\)/g, "$1");
  if (shorter !== template) return plainly(shorter, fill);
  const words = template
    .replace(/<(\w*):([\w-]+)[^>]*>/g, (_, key: string, category: string) => fill(key || category))
    .replace(/[#%]\S+|[*^]/g, "");
  return spelled(words.replace(/\s+/g, " ")).trim();
}

/** A primitive is code, so all that can be wrong is that no words lead to it. */
function ofPrimitive(name: string): Capability {
  const rules = ORACLE.rules.filter(
    ({ fixed, template }) =>
      (fixed as { do?: string } | undefined)?.do === name || template.split(/[\s|)\]]/).includes(`#do=${name}`),
  );
  const wordings = rules
    .filter(({ category }) => category !== "verbs")
    .map(({ template }) => plainly(template, (slot) => slot.toUpperCase()));
  const means = [...new Set(wordings)].filter((words) => /[a-z]/.test(words)).slice(0, WORDINGS_SHOWN);
  const remark = means.length === 0 ? "Worded as part of another phrase." : undefined;
  if (rules.length > 0) return { kind: "primitive", name, means, remark, status: "implemented" };
  return { kind: "primitive", name, means, status: "missing", remark: "No rule of the grammar leads to it." };
}

function* ownCapabilities(): Generator<Capability> {
  for (const entry of KEYWORDS) yield ofKeyword(entry);
  for (const entry of COMPOSITES) yield ofComposite(entry);
  for (const [name, means] of Object.entries(TOKENS)) {
    yield { kind: "token", name, means: [means], ...probe([`When ~ enters, create a ${name} token.`]) };
  }
  for (const name of Object.keys(primitives())) yield ofPrimitive(name);
}

/** The index also counts as keywords the labels, and families such as landwalk, which have no glossary entry. */
function ofIndexed({ keyword: name, examples }: IndexedKeyword): Capability {
  const [creature] = BODIES;
  const reads = (...texts: string[]): boolean => texts.some((text) => faultOf(text, creature) === undefined);
  const known = { kind: "keyword", name, means: [] } as const;
  if (reads(name, `${name} {2}`, `${name} red`, `${name} from red`)) {
    return { ...known, status: "implemented", remark: "Read by a rule of the grammar." };
  }
  const heads = examples.some(({ faces }) => faces.some(({ text }) => fold(text).includes(`${fold(name)} - `)));
  const namesMode = examples.some(({ faces }) =>
    faces.some(({ text }) => ["•", "—"].some((mark) => text.includes(`${mark} ${name} — `))),
  );
  if (
    heads &&
    reads(namesMode ? `When ~ enters, choose one —\n• ${name} — Draw a card.\n• Scry 1.` : `${name} — Flying`)
  ) {
    return { ...known, kind: "label", status: "implemented", remark: "Has no rules meaning. What follows it is read." };
  }
  // The index also gives a card the keyword that its flavor word starts with, as in "Conjure Elemental —".
  const isFlavor = (line: string): boolean =>
    line.startsWith(name) && /^ \p{Lu}[^.:]* — /u.test(line.slice(name.length));
  const exact = examples
    .filter(({ faces }) => !faces.some(({ text }) => text.split("\n").some(isFlavor)))
    .find((card) => modelCard(card).status === "exact");
  if (exact) return { ...known, status: "partial", remark: `Some of its forms are read, as on ${exact.name}.` };
  return { ...known, status: "missing" };
}

/** One at a time, since each compiles a few cards. */
export function* capabilities(indexed: readonly IndexedKeyword[]): Generator<Capability> {
  const unclaimed = new Map(indexed.map((entry) => [fold(entry.keyword), entry]));
  const counted = (capability: Capability, entry?: IndexedKeyword): Capability => ({
    ...capability,
    indexed: entry && { keyword: entry.keyword, cards: entry.cards },
  });
  for (const capability of ownCapabilities()) {
    yield counted(capability, unclaimed.get(fold(capability.name)));
    unclaimed.delete(fold(capability.name));
  }
  for (const entry of unclaimed.values()) yield counted(ofIndexed(entry), entry);
  yield* workshopCapabilities();
}
