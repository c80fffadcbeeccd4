import { join } from "node:path";
import { testGamesIn } from "../../rules/referee.ts";

testGamesIn(join(import.meta.dirname, "games"));
