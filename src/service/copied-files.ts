import { join } from "node:path";
import { ENGINE_FOLDER } from "../core/scan/engine.ts";
import { RENDERER_FOLDER } from "./installation.ts";

/** Models and fonts. Once built, a command reads the very files that the page is served. Tests run the source unbuilt. */
export const COPIED_FILES_FOLDER: string = join(
  RENDERER_FOLDER,
  import.meta.filename.endsWith(".ts") ? "../../node_modules" : ENGINE_FOLDER,
);
