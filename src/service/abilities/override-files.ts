import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type Author, type OverrideFile, parseOverrides } from "../../core/abilities/overrides.ts";
import type { Card } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { checkSize, MAX_TEXT_BYTES } from "../../core/text.ts";
import type { Home } from "../home.ts";
import { RESOURCES_FOLDER } from "../installation.ts";
import { putInPlace, writeWhole } from "../put-in-place.ts";
import { readTextFile } from "../text-file.ts";

export type OverridePaths = Readonly<Record<Author, string>>;

export function overridePaths(home: Home): OverridePaths {
  return { user: join(home.folder, "overrides.toml"), bundled: join(RESOURCES_FOLDER, "overrides.toml") };
}

/** Users' files hold these, so the recipe cannot change. */
export function oracleHash({ faces }: Card): string {
  const text = faces.map(({ text }) => text).join("\n//\n");
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

export function readOverrides(paths: OverridePaths, author: Author, catalogue: Catalogue): OverrideFile {
  const file = paths[author];
  const text = author === "user" && !existsSync(file) ? "" : readTextFile(file).text;
  return parseOverrides(text, file, author, catalogue);
}

/** A broken file is refused and left alone, and so is a change that would break it. */
export function changeOverrides(
  paths: OverridePaths,
  catalogue: Catalogue,
  change: (file: OverrideFile) => string,
): void {
  const before = readOverrides(paths, "user", catalogue);
  const text = change(before);
  if (text === before.text) return;
  checkSize(Buffer.byteLength(text), paths.user, MAX_TEXT_BYTES);
  parseOverrides(text, paths.user, "user", catalogue);
  // The file may be a link into a folder that the user keeps under version control.
  putInPlace(existsSync(paths.user) ? realpathSync(paths.user) : paths.user, (draft) => writeWhole(draft, text));
}
