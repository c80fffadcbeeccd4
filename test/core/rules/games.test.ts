import { join } from "node:path";
import { testGamesIn } from "./referee.ts";

testGamesIn(join(import.meta.dirname, "games"));
