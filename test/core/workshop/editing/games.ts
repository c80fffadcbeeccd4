import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { draftOf } from "../../../../src/core/workshop/editing/draft.ts";

const FOLDER = join(import.meta.dirname, "../../../../resources/games");

export const shipped = (id: string) => draftOf(readFileSync(join(FOLDER, `${id}.game.toml`), "utf8"));
export const ALL_SHIPPED = readdirSync(FOLDER).map((file) => shipped(file.split(".")[0]));

export const written = (body: string) => draftOf(`name = "Test"\nplayers = 2\n${body}`);

/** Without the parser's tables that have no prototype, and without keys that hold nothing. */
export const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
