import type { z } from "zod";
import { FORMATS } from "../../../core/cards/query/terms.ts";
import { type Problem, printProblem, Refusal } from "../../../core/refusal.ts";
import type { Counts, Origin, SetFacts } from "../index-format.ts";
import type { Entry, IndexWriter } from "../index-writer.ts";
import { cardRecord, entryOf, faultOf, type PrintingRecord, printingRecord, tagRecord } from "./records.ts";
import { TagTree } from "./tag-tree.ts";

/** Only the layout tells: tokens come in sets of every type, and some have no "Token" in their type line. */
const NOT_CARDS = ["token", "double_faced_token", "emblem", "art_series"];
/** A few odd records are Scryfall's slips. More mean another kind of file, or a format that has moved on. */
export const MAX_MALFORMED = 10;

/** What was left out, and why. Each counts once, however many printings it has, but for malformed records. */
export interface Skipped {
  not_a_card: number;
  not_english: number;
  same_name: number;
  malformed: number;
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Sorts the records of the bulk files into cards, printings and tags, and accounts for those it leaves out. */
export class Intake {
  readonly skipped: Skipped = { not_a_card: 0, not_english: 0, same_name: 0, malformed: 0 };
  readonly warnings: string[] = [];
  readonly #writer: IndexWriter;
  readonly #entries = new Map<string, Entry>();
  readonly #passedOver = new Set<string>();
  readonly #sets = new Map<string, SetFacts>();
  readonly #tags = new TagTree();
  readonly #unrecorded = new Set([...FORMATS, "reserved", "gamechanger"]);
  #firstFault?: Problem;

  constructor(writer: IndexWriter) {
    this.#writer = writer;
  }

  /** The first record of a card gives its facts and main printing. Each later one only adds a printing. */
  takeCard(record: unknown, place: Place): void {
    const printing = this.#read(printingRecord, record, place);
    if (!printing) return;
    // A card printed on both sides has its oracle id on its faces.
    const oracleId = printing.oracle_id ?? printing.card_faces?.[0]?.oracle_id ?? printing.name;
    const isEnglish = (printing.lang ?? "en") === "en";
    if (NOT_CARDS.includes(printing.layout)) {
      for (const { name } of sidesOf(printing)) this.#writer.addToken(name);
      this.#passOver(oracleId, "not_a_card");
      return;
    }
    if (!this.#entries.has(oracleId) && printing.layout !== "reversible_card") {
      if (isEnglish) this.#addCard(record, place);
      else this.#passOver(oracleId, "not_english");
    }
    this.#writer.addPrinting(printing.set, printing.collector_number, oracleId);
    this.#addToSet(printing, oracleId);
    if (!isEnglish) return;
    for (const { flavor_name, printed_name } of sidesOf(printing)) {
      const nickname = flavor_name ?? printed_name;
      if (nickname) this.#writer.addNickname(nickname, oracleId);
    }
  }

  /** No slip is let pass here: a lost tag would quietly shrink every tag above it. */
  takeTag(record: unknown, place: Place): void {
    const { data, error } = tagRecord.safeParse(record);
    if (error) throw new Refusal({ ...place, cause: `This is not one of Scryfall's oracle tags (${faultOf(error)}).` });
    this.#tags.add(data);
  }

  finish(origin: Origin): Counts {
    if (this.#entries.size === 0) throw new Refusal(this.#firstFault ?? { cause: "The card data holds no cards." });
    const entries = [...this.#entries.values()].map((entry) => ({
      ...entry,
      card: { ...entry.card, tags: this.#tags.tagsOf(entry.oracleId) },
    }));
    const { slugs: tags, aliases } = this.#tags;
    const [unrecorded, sets] = [[...this.#unrecorded], [...this.#sets]];
    const counts = this.#writer.finish({ origin, entries, tags, aliases, unrecorded, sets });
    this.skipped.same_name = entries.length - counts.cards;
    return counts;
  }

  #addCard(record: unknown, place: Place): void {
    const card = this.#read(cardRecord, record, place);
    if (!card) return;
    this.#entries.set(card.oracle_id, entryOf(card));
    for (const format in card.legalities) this.#unrecorded.delete(format);
    if (typeof card.reserved === "boolean") this.#unrecorded.delete("reserved");
    if (typeof card.game_changer === "boolean") this.#unrecorded.delete("gamechanger");
  }

  #addToSet({ set, set_name, set_type, released_at, collector_number, rarity }: PrintingRecord, id: string): void {
    const code = set.toLowerCase();
    const about = { name: set_name ?? undefined, type: set_type ?? undefined, released: released_at ?? undefined };
    const facts: SetFacts = this.#sets.get(code) ?? { ...about, rarities: {} };
    this.#sets.set(code, facts);
    if (rarity && rarity !== this.#entries.get(id)?.card.rarity) facts.rarities[collector_number] = rarity;
  }

  #passOver(oracleId: string, reason: keyof Skipped): void {
    if (!this.#passedOver.has(oracleId)) this.skipped[reason]++;
    this.#passedOver.add(oracleId);
  }

  #read<Value>(schema: z.ZodType<Value>, record: unknown, place: Place): Value | undefined {
    const { data, error } = schema.safeParse(record);
    if (!error) return data;
    const fault = { ...place, cause: `This is not one of Scryfall's cards (${faultOf(error)}).` };
    this.#firstFault ??= fault;
    this.warnings.push(printProblem({ ...fault, remedy: "It was skipped." }));
    if (++this.skipped.malformed <= MAX_MALFORMED) return undefined;
    const remedy = `Over ${MAX_MALFORMED} records are like it. Check that it is the right file, and that Foretell is up to date.`;
    throw new Refusal({ ...this.#firstFault, remedy });
  }
}

function sidesOf(printing: PrintingRecord): NonNullable<PrintingRecord["card_faces"]> {
  return [printing, ...(printing.card_faces ?? [])];
}
