import { setImmediate } from "node:timers/promises";
import type { Breach } from "../../core/decks/legality.ts";
import type { Note } from "../../core/note.ts";
import { compile } from "../../core/odds/model/compile.ts";
import type { OddsSettings, OddsSpec } from "../../core/odds/spec.ts";
import { Refusal, unlessRefused } from "../../core/refusal.ts";
import { addChanges, type Change } from "../../core/what-if/changes.ts";
import { type LandCount, landCounts } from "../../core/what-if/land-sweep.ts";
import type { Swap } from "../../core/what-if/swaps.ts";
import { newNotes, type Trial, trialOf } from "../../core/what-if/trial.ts";
import type { Version } from "../history/versions.ts";
import { inWorkers, neverSmall } from "../runs/executor.ts";
import type { Service } from "../service.ts";
import type { TextFile } from "../text-file.ts";
import { breachesBy } from "./breaches.ts";
import { inOrder } from "./in-order.ts";
import { Study } from "./study.ts";
import { Trials } from "./trials.ts";
import { type Allowed, legalSwaps } from "./tune.ts";

export const VERSIONS_PLOTTED = 30;

/** Which questions to ask of which deck, and how. */
export interface Asking {
  readonly deckId: string;
  readonly file: string;
  readonly settings: OddsSettings;
}

export interface Comparison {
  readonly before: Trial;
  /** Absent when there are no changes. */
  readonly after?: Trial;
  /** By the cards that come in. They never hold back the odds. */
  readonly breaches: readonly Breach[];
}

/** The lists to be tried and what they are measured against, and then each one's trial, in order. */
export type Progress<Item> =
  | { readonly type: "begun"; readonly base: Trial; readonly items: readonly Item[]; readonly notes: readonly Note[] }
  /** Its notes are only those that the base lacks. */
  | { readonly type: "tried"; readonly trial: Trial };

interface Open {
  readonly key: string;
  readonly study: Study;
  /** The stored list's own trial, once it is known. */
  saved?: Trial;
}

type Host = Pick<Service, "decks" | "cards" | "history" | "workers" | "settings">;

/** Asks a deck's questions of lists that are not saved. It has a queue of its own, so it waits for no run. */
export class WhatIf {
  readonly #host: Host;
  readonly #trials: Trials;
  /** The deck being worked on is asked about again at every click. */
  #open?: Open;

  constructor(host: Host) {
    this.#host = host;
    this.#trials = new Trials(neverSmall(inWorkers(host.workers, () => host.settings.get().workers)));
  }

  /** What is wrong with the stored list or the file is refused. What is wrong only with the changes is in `after`. */
  async compare(asking: Asking, changes: readonly Change[], signal?: AbortSignal): Promise<Comparison> {
    const open = this.#study(asking);
    const before = await this.#base(open, [], signal);
    if (changes.length === 0) return { before, breaches: [] };
    const after = await this.#try(() => open.study.specFor(changes), signal);
    const added = changes.filter(({ by }) => by > 0).map(({ name }) => name);
    return { before, after, breaches: unlessRefused(() => breachesBy(added, open.study, changes)) ?? [] };
  }

  /** Today's questions, of lists that the deck had or could have. What is wrong with a list is in its trial. */
  lists(asking: Asking, lists: readonly TextFile[], signal?: AbortSignal): Promise<Trial[]> {
    const { study } = this.#study(asking);
    return Promise.all(lists.map((list) => this.#try(() => study.specFor([], study.read(list)), signal)));
  }

  sweep(
    asking: Asking,
    changes: readonly Change[],
    reach: number,
    signal?: AbortSignal,
  ): AsyncGenerator<Progress<LandCount>> {
    const open = this.#study(asking);
    const counts = landCounts(compile(open.study.specFor(changes)).model, reach);
    const specOf = (count: LandCount): OddsSpec => open.study.specFor(addChanges(changes, count.changes));
    return this.#series(open, changes, counts, specOf, signal);
  }

  tune(
    asking: Asking,
    changes: readonly Change[],
    allowed: Allowed,
    signal?: AbortSignal,
  ): AsyncGenerator<Progress<Swap>> {
    const open = this.#study(asking);
    const { swaps, notes } = legalSwaps(open.study, changes, allowed);
    const specOf = ({ in: name, out }: Swap): OddsSpec =>
      open.study.specFor(
        addChanges(changes, [
          { name, by: 1 },
          { name: out[0], by: -1 },
        ]),
      );
    return this.#series(open, changes, swaps, specOf, signal, notes);
  }

  /** Today's questions, of each list that the deck has been, oldest first. */
  async versions(asking: Asking, signal?: AbortSignal): Promise<AsyncGenerator<Progress<Version>>> {
    const { history } = this.#host;
    const all = await history.versions(asking.deckId);
    // Of the versions that share a list, the oldest is the one that made it.
    const versions = all.filter(({ listId }, at) => all[at + 1]?.listId !== listId).slice(0, VERSIONS_PLOTTED);
    const open = this.#study(asking);
    const specOf = async ({ id }: Version): Promise<OddsSpec> =>
      open.study.specFor([], open.study.read(await history.readList(asking.deckId, id)));
    return this.#series(open, [], versions.toReversed(), specOf, signal);
  }

  async *#series<Item>(
    open: Open,
    changes: readonly Change[],
    items: readonly Item[],
    specOf: (item: Item) => OddsSpec | Promise<OddsSpec>,
    signal?: AbortSignal,
    notes: readonly Note[] = [],
  ): AsyncGenerator<Progress<Item>> {
    const base = await this.#base(open, changes, signal);
    yield { type: "begun", base, items, notes };
    const attempt = async (item: Item): Promise<Trial> => {
      // Lists whose classes are all known need no worker, and must not keep the host from its other callers.
      await setImmediate();
      return this.#try(() => specOf(item), signal);
    };
    for await (const trial of inOrder(items, this.#host.settings.get().workers + 1, attempt)) {
      yield { type: "tried", trial: { ...trial, notes: newNotes(base.notes, trial.notes) } };
    }
  }

  async #base(open: Open, changes: readonly Change[], signal?: AbortSignal): Promise<Trial> {
    const answer = async (): Promise<Trial> => trialOf(await this.#trials.answer(open.study.specFor(changes), signal));
    if (changes.length > 0) return answer();
    open.saved ??= await answer();
    return open.saved;
  }

  async #try(spec: () => OddsSpec | Promise<OddsSpec>, signal?: AbortSignal): Promise<Trial> {
    try {
      return trialOf(await this.#trials.answer(await spec(), signal));
    } catch (error) {
      if (error instanceof Refusal) return { answers: [], notes: [], problems: error.problems };
      throw error;
    }
  }

  #study({ deckId, file, settings }: Asking): Open {
    const { decks, cards } = this.#host;
    const [list, questions] = [decks.readList(deckId), decks.readQuestions(deckId, file)];
    const key = JSON.stringify([list.text, file, questions.text, settings, cards.status().identity]);
    if (this.#open?.key !== key) this.#open = { key, study: new Study({ list, questions, settings }, cards) };
    return this.#open;
  }
}
