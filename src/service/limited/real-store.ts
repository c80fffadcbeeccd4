import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { RealRatings } from "../../core/limited/real-ratings.ts";
import { PAIRS } from "../../core/limited/shapes.ts";
import { printProblem, Refusal } from "../../core/refusal.ts";
import type { Home } from "../home.ts";
import { putInPlace, writeWhole } from "../put-in-place.ts";
import { readTextFile } from "../text-file.ts";
import { fetchRatings, Unreachable } from "./seventeen-lands.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_BYTES = 4_000_000;

const figure = z.number().nullable();
const cards = z
  .array(z.object({ name: z.string(), gih_wr: figure, gih_games: z.number(), average_pick: figure }))
  .readonly();

/** Times are in milliseconds since 1970. */
const schema = z.object({
  imported: z.object({ file: z.string(), at: z.number(), cards }).optional(),
  pairs: z
    .array(z.object({ pair: z.enum(PAIRS), win_rate: z.number() }))
    .readonly()
    .default([]),
  fetched: z.object({ terms: z.string().optional(), at: z.number(), cards }).optional(),
  daily: z.boolean().default(false),
  asked: z.object({ at: z.number(), problem: z.string().optional() }).optional(),
});
type Kept = z.infer<typeof schema>;

export interface RealStatus {
  /** The later of what was imported and what was fetched. */
  readonly ratings?: RealRatings;
  /** Without `file`, they were fetched. */
  readonly origin?: { readonly at: number; readonly file?: string; readonly terms?: string };
  readonly daily: boolean;
  /** Why the last fetch brought nothing. */
  readonly problem?: string;
}

/** One set's real win rates, in a file of the home. A fetch never overwrites what the user imported. */
export class RealStore {
  readonly #code: string;
  readonly #file: string;

  constructor(home: Home, code: string) {
    this.#code = code.toUpperCase();
    // Conflux is CON, which Windows allows no file to be called.
    this.#file = join(home.folder, "limited", `real-${encodeURIComponent(this.#code)}.json`);
  }

  status(): RealStatus {
    const { imported, fetched, pairs, daily, asked } = this.#read();
    const latest = imported && (!fetched || imported.at >= fetched.at) ? imported : fetched;
    const { cards: rated = [], ...origin } = latest ?? { at: 0 };
    const ratings = latest || pairs.length > 0 ? { cards: rated, pairs } : undefined;
    return { ratings, origin: latest && origin, daily, problem: daily ? asked?.problem : undefined };
  }

  import({ cards: rated, pairs }: Partial<RealRatings>, file: string): void {
    this.#change({ ...(rated && { imported: { file, at: Date.now(), cards: rated } }), ...(pairs && { pairs }) });
  }

  setDaily(daily: boolean): void {
    this.#change({ daily });
  }

  /** Works on a damaged file too. It does not earn another fetch today. */
  forget(): void {
    const asked = this.#parse()?.asked;
    rmSync(this.#file, { force: true });
    if (asked) this.#change({ asked: { at: asked.at } });
  }

  /** Asks 17Lands, if the user has turned that on and it was not asked in the last day. */
  async refresh(): Promise<void> {
    const { daily, asked } = this.#read();
    const at = Date.now();
    if (!daily || (asked && Math.abs(at - asked.at) < DAY_MS)) return;
    this.#change({ asked: { at } });
    try {
      const fetched = await fetchRatings(this.#code);
      if (this.#read().daily) this.#change({ fetched: { ...fetched, at } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A request that never arrived does not use up the day's.
      this.#change({ asked: { at: error instanceof Unreachable ? 0 : at, problem: printProblem(error.problems[0]) } });
    }
  }

  #parse(): Kept | undefined {
    try {
      return schema.parse(existsSync(this.#file) ? JSON.parse(readTextFile(this.#file, MAX_BYTES).text) : {});
    } catch {
      return undefined;
    }
  }

  #read(): Kept {
    const kept = this.#parse();
    if (kept) return kept;
    throw new Refusal({
      file: this.#file,
      cause: "These stored ratings cannot be read.",
      remedy: "Forget them, and import them again.",
    });
  }

  #change(change: Partial<Kept>): void {
    const text = JSON.stringify({ ...this.#read(), ...change });
    putInPlace(this.#file, (draft) => {
      mkdirSync(dirname(draft), { recursive: true });
      writeWhole(draft, text);
    });
  }
}
