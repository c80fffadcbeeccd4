import { existsSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { orRefusal, type Problem, Refusal } from "../../core/refusal.ts";
import { parseDocument } from "../../core/toml/document.ts";
import { putInPlace } from "../put-in-place.ts";
import { MAX_ADDRESS_LENGTH } from "../queue/address.ts";
import { readTextFile } from "../text-file.ts";

export const MAX_WORKERS = 256;

/** Checked by hand, since the usual message for a wrong value quotes it. */
const isAddress = (value: unknown): boolean =>
  typeof value === "string" && value !== "" && value.length <= MAX_ADDRESS_LENGTH;

/** A key that is left out has its default. */
export const settingsSchema = z
  .strictObject({
    workers: z.int().min(1).max(MAX_WORKERS),
    theme: z.enum(["system", "light", "dark"]),
    notify: z.boolean(),
    keep_awake: z.boolean(),
    /** The address of the queue that runs are sent to. It may hold a password, so it is never logged or sent to a page. */
    queue: z.custom<string>(isAddress, "The key queue must be one address, in quotes."),
  })
  .partial();

type Chosen = z.infer<typeof settingsSchema>;

export type Settings = Readonly<Chosen & Required<Pick<Chosen, "workers" | "notify" | "keep_awake">>>;

/** `null` puts a setting back to its default, and a key that is left out stays as it is. */
export type SettingsChange = { readonly [Key in keyof Chosen]?: Chosen[Key] | null };

/** `settings.toml` in the home. It is read at each use, so the app and the commands see each other's changes. */
export class SettingsStore {
  readonly file: string;

  constructor(homeFolder: string) {
    this.file = join(homeFolder, "settings.toml");
  }

  /** The defaults stand in for a file that cannot be read, since no setting changes an answer. `problems` says why. */
  get(): Settings {
    const chosen = orRefusal(() => this.#parse(this.#text()));
    const defaults = { workers: availableParallelism(), notify: true, keep_awake: true };
    return chosen instanceof Refusal ? defaults : { ...defaults, ...chosen };
  }

  problems(): readonly Problem[] {
    const chosen = orRefusal(() => this.#parse(this.#text()));
    return chosen instanceof Refusal ? chosen.problems : [];
  }

  /** Keeps the file's comments. A change that would not leave a readable file is refused. */
  async change(change: SettingsChange): Promise<Settings> {
    // Every command reads settings, and none should pay for loading the editor.
    const { editDocument } = await import("../../core/toml/edit.ts");
    const before = this.#text();
    this.#parse(before);
    const edits = Object.entries(change).flatMap(([key, value]) =>
      value === undefined ? [] : { set: [key], value: value ?? undefined },
    );
    const after = editDocument(before, edits);
    this.#parse(after);
    putInPlace(this.file, (draft) => writeFileSync(draft, after, { mode: 0o600, flush: true }));
    return this.get();
  }

  #text(): string {
    return existsSync(this.file) ? readTextFile(this.file).text : "";
  }

  #parse(text: string): Chosen {
    return text === "" ? {} : parseDocument(text, this.file, settingsSchema);
  }
}
