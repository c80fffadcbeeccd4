import { test } from "vitest";
import { GAMES, soak } from "./soak.ts";

test(`${GAMES / 2} games between random bots on tournament decks end, and keep the invariants`, () => soak(0));
