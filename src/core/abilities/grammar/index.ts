import { Grammar } from "../syntax/category.ts";
import { ABILITIES } from "./abilities.ts";
import { AMOUNTS } from "./amounts.ts";
import { CONDITIONS } from "./conditions.ts";
import { EFFECT_PARTS } from "./effect-parts.ts";
import { FILTERS } from "./filters.ts";
import { HAPPENINGS } from "./happenings.ts";
import { MOODS } from "./moods.ts";
import { SENTENCES } from "./sentences.ts";
import { STATEMENTS } from "./statements.ts";
import { THINGS } from "./things.ts";
import { VERB_PHRASES } from "./verbs.ts";
import { WORDS } from "./words.ts";

export const ORACLE: Grammar = new Grammar(
  [
    ...WORDS,
    ...FILTERS,
    ...THINGS,
    ...AMOUNTS,
    ...HAPPENINGS,
    ...CONDITIONS,
    ...VERB_PHRASES,
    ...EFFECT_PARTS,
    ...STATEMENTS,
    ...SENTENCES,
    ...ABILITIES,
  ],
  MOODS,
);
