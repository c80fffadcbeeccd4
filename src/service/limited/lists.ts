import { type Card, hasType } from "../../core/cards/card.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import type { DeckCard } from "../../core/decks/resolved-deck.ts";
import { SPELLS } from "../../core/limited/build.ts";
import { surplus } from "../../core/limited/builds-run.ts";
import { CompiledSet, compilerOf } from "../../core/limited/compiled-set.ts";
import { listing, UNLIKE_DECKS_NOTE } from "../../core/limited/notes.ts";
import { type Proposal, proposeBuilds } from "../../core/limited/pool-advice.ts";
import type { RealRatings } from "../../core/limited/real-ratings.ts";
import type { CardId, LimitedSet } from "../../core/limited/set.ts";
import { BUILDS_LIMITS, type BuildsSettings, type BuildsSpec, type Listed } from "../../core/limited/spec.ts";
import type { Note } from "../../core/note.ts";
import { Refusal } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import { inSlices } from "../abilities/in-slices.ts";
import type { Modeller } from "../abilities/modeller.ts";
import type { CardIndex } from "../cards/card-index.ts";
import type { TextFile } from "../text-file.ts";
import { withOutsiders } from "./sets.ts";
import { type Learned, provenanceOf } from "./start.ts";

// A player's own cards from a set: two builds to compare, or a pool to build.

/** With more spells changed than this, two lists are no longer builds of one deck. */
const MOST_SWAPS = 12;

type List = Pick<TextFile, "file" | "text">;

export interface SetInputs {
  readonly set: LimitedSet;
  readonly index: CardIndex;
  readonly modeller: Modeller;
  readonly learned: Learned | undefined;
}

const copiesOf = (cards: readonly DeckCard[]): Card[] => cards.flatMap(({ card, qty }) => Array<Card>(qty).fill(card));

function idsIn({ cards }: LimitedSet, held: readonly Card[]): CardId[] {
  return held.map(({ name }) => cards.findIndex(({ card }) => card.name === name));
}

function readBuild({ file, text }: List, index: CardIndex): { name: string; cards: Card[] } {
  const { name, library } = resolveDeck(parseDeck(text, file), index);
  const cards = copiesOf(library);
  const { fewestCards, mostCards } = BUILDS_LIMITS;
  if (cards.length >= fewestCards && cards.length <= mostCards) return { name, cards };
  throw new Refusal({
    file,
    cause: `This deck has ${printCount(cards.length, "card")}, and a build needs ${fewestCards} to ${mostCards}.`,
    remedy: cards.length < fewestCards ? "List its basic lands too." : 'Put the rest under a "Sideboard" line.',
  });
}

function doubtsAbout(set: LimitedSet, [a, b]: BuildsSpec["lists"], modeller: Modeller): Note[] {
  const changes = [...surplus(a.cards, b.cards), ...surplus(b.cards, a.cards)];
  if (changes.length === 0) throw new Refusal({ cause: "The two lists hold the same cards." });
  const [changed, all] = [changes.map(({ id }) => id), [...new Set([...a.cards, ...b.cards])]];
  const named = (ids: readonly CardId[], status: string): string[] =>
    ids.map((id) => set.cards[id].card).flatMap((card) => (modeller.standing(card).status === status ? card.name : []));
  const blanks = named(changed, "unsupported");
  if (blanks.length > 0) {
    throw new Refusal({
      cause: `The lists differ in cards that the bots cannot play, so their games would mislead: ${blanks.join("; ")}.`,
      remedy: "Give both lists the same number of each, or write an override for it.",
    });
  }
  const swaps = changes.reduce((sum, { qty }) => sum + qty, 0) / 2;
  return [
    ...(swaps > MOST_SWAPS ? [{ ...UNLIKE_DECKS_NOTE, level: "warning" as const }] : []),
    ...listing(
      "outsiders",
      "assumption",
      `These cards are not in ${set.code}'s boosters, so no opponent has them:`,
      all.flatMap((id) => (set.cards[id].sheet ? [] : set.cards[id].card.name)),
    ),
    ...listing(
      "approximated-change",
      "warning",
      "The lists differ in these cards, which are played without some of their benefits:",
      named(changed, "approximated"),
    ),
    ...listing(
      "unsupported",
      "warning",
      "Both lists hold these cards, which cannot be played and are blanks:",
      named(all, "unsupported"),
    ),
    ...listing(
      "approximated",
      "assumption",
      "These cards are played without some of their benefits:",
      named(
        all.filter((id) => !changed.includes(id)),
        "approximated",
      ),
    ),
  ];
}

export function buildsSpec(inputs: SetInputs, files: readonly [List, List], settings: BuildsSettings): BuildsSpec {
  const { index, modeller, learned } = inputs;
  const [a, b] = files.map((file) => readBuild(file, index));
  const set = withOutsiders(inputs.set, [...a.cards, ...b.cards], modeller);
  const lists: [Listed, Listed] = [
    { name: a.name, cards: idsIn(set, a.cards) },
    { name: a.name === b.name ? `${b.name} (2)` : b.name, cards: idsIn(set, b.cards) },
  ];
  const by = learned
    ? `the ratings that run ${learned.run} learned`
    : "their starting ratings, since the set has no finished run";
  const field: Note = {
    code: "field",
    level: "assumption",
    text: `The opponents are ${settings.format} decks that bots made by ${by}.`,
  };
  return {
    set,
    lists,
    ratings: learned ? set.cards.map(({ card }) => learned.ratings.get(card.name) ?? null) : null,
    leans: learned?.leans,
    settings,
    notes: [...doubtsAbout(set, lists, modeller), field],
    provenance: provenanceOf(index),
  };
}

/** Every line of the list is in the pool, whatever heading it is under. */
export async function buildPool(inputs: SetInputs, { file, text }: List, real?: RealRatings): Promise<Proposal[]> {
  const list = parseDeck(text, file);
  const entries = list.entries.map((entry) => ({ ...entry, categories: [] }));
  const pool = copiesOf(resolveDeck({ ...list, entries }, inputs.index).library);
  if (pool.length < SPELLS || pool.length > BUILDS_LIMITS.pool) {
    throw new Refusal({
      file,
      cause: `A pool has ${SPELLS} to ${BUILDS_LIMITS.pool} cards, and this has ${pool.length}.`,
    });
  }
  const spells = pool.filter(({ faces: [front] }) => !hasType(front, "Land")).length;
  if (spells < SPELLS) {
    throw new Refusal({ file, cause: `A deck needs ${SPELLS} spells, and this pool has ${spells} beside its lands.` });
  }
  const set = withOutsiders(inputs.set, pool, inputs.modeller);
  const compiler = compilerOf(set);
  await inSlices(set.cards, ({ card }) => compiler.model(card));
  const learned = inputs.learned?.ratings ?? new Map();
  return proposeBuilds(set, new CompiledSet(set, compiler), idsIn(set, pool), { learned, real });
}
