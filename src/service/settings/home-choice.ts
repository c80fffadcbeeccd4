import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { Refusal } from "../../core/refusal.ts";
import { putInPlace, writeWhole } from "../put-in-place.ts";

const usual = (): { readonly data: string; readonly config: string } => envPaths("foretell", { suffix: "" });

/** The one setting that cannot live in the home. It holds the folder's path. */
const choiceFile = (): string => join(usual().config, "data-folder");

/** `FORETELL_HOME`, or else the folder chosen in Settings, or else the platform's data folder. */
export function homeFolder(): string {
  if (process.env.FORETELL_HOME) return process.env.FORETELL_HOME;
  if (!existsSync(choiceFile())) return usual().data;
  const chosen = readFileSync(choiceFile(), "utf8").trim();
  // Making it afresh would look as if every deck had been lost.
  if (existsSync(chosen)) return chosen;
  throw new Refusal({
    file: chosen,
    cause: "The data folder chosen in Settings is not there.",
    remedy: `Connect its drive, or delete ${choiceFile()} to go back to the usual folder.`,
  });
}

/** From the next start. Nothing is moved. */
export function chooseHomeFolder(folder: string): void {
  try {
    accessSync(folder, constants.R_OK | constants.W_OK);
  } catch {
    // The app would not start there, and so could not be told to go back.
    throw new Refusal({ file: folder, cause: "Foretell cannot write to this folder.", remedy: "Choose another." });
  }
  const entries = readdirSync(folder).filter((name) => !name.startsWith("."));
  if (entries.length > 0 && !entries.includes("foretell.sqlite")) {
    throw new Refusal({
      file: folder,
      cause: "This folder holds other files.",
      remedy: "Choose an empty one, or one that Foretell has used.",
    });
  }
  mkdirSync(dirname(choiceFile()), { recursive: true });
  putInPlace(choiceFile(), (draft) => writeWhole(draft, `${folder}\n`));
}
