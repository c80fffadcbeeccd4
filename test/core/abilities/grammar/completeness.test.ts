import { join } from "node:path";
import { expect, test } from "vitest";
import { parseAbility } from "../../../../src/core/abilities/compile.ts";
import { COMPOSITES, TOKENS } from "../../../../src/core/abilities/glossary/composites.ts";
import { KEYWORDS } from "../../../../src/core/abilities/glossary/keywords.ts";
import { ORACLE } from "../../../../src/core/abilities/grammar/index.ts";
import { linesOf } from "../../../../src/core/abilities/oracle-lines.ts";
import { primitives } from "../../../../src/core/rules/link/effects/index.ts";
import { cardsOf } from "../../rules/referee.ts";
import { gamesIn } from "../../rules/transcript.ts";

const games = ["games", "../../rules/games"].flatMap((folder) => gamesIn(join(import.meta.dirname, folder)));
const paragraphs = [...new Set(games.flatMap((topic) => topic.games).flatMap(cardsOf))].flatMap((card) =>
  card.record.faces.flatMap(linesOf).map(({ plain }, at) => ({ ...card.paragraphs[at], plain })),
);

const nodesOf = (value) =>
  typeof value === "object" && value ? [value, ...Object.values(value).flatMap(nodesOf)] : [];
const nodes = paragraphs.flatMap(({ script }) => nodesOf(script));

function expectPlayed(wanted, played) {
  const unplayed = [...new Set(wanted)].filter((name) => !played.includes(name));
  expect(unplayed, `Add a game for each of:\n${unplayed.join("\n")}\n`).toEqual([]);
}

/** Each of these is made from a list of words, by one template. */
const WORD_LISTS = ["type", "colour", "mark", "state", "done", "keyword-name", "composite-name"];

function nameOf({ category, template, fixed }) {
  if (WORD_LISTS.includes(category)) return category;
  if (fixed?.has && ["type", "supertype", "colour", "subtype"].includes(fixed.has) && !/[<']/.test(template))
    return `${category}: a ${fixed.has}`;
  if (category === "bearer" && fixed.any[0].words[0].has === "subtype") return "bearer: a basic land type";
  if (category !== "verbs") return `${category}: ${template}`;
  const [plain, third] = ["verb", "verbs"].map((name) => ORACLE.category(name).rules);
  return nameOf(plain[third.findIndex((rule) => rule.template === template)]);
}

test("every primitive is played in some game", () => {
  const played = nodes.map((node) => node.do);
  expectPlayed(Object.keys(primitives()), played);
});

test("every keyword, composite and token of the glossary is played in some game", () => {
  const played = nodes.flatMap(({ keywords = [], token, ...effect }) => [
    ...keywords.map(({ name }) => name),
    ...(token?.words ?? []).map(({ name }) => name),
    effect.do === "composite" && effect.name,
  ]);
  const glossary = [...KEYWORDS, ...COMPOSITES].map(({ name }) => name).concat(Object.keys(TOKENS));
  expectPlayed(glossary, played);
});

test("every rule of the grammar is played in some game", () => {
  const played = paragraphs.flatMap(({ plain, setting }) => parseAbility(plain, setting).rules?.() ?? []);
  expectPlayed(ORACLE.rules.map(nameOf), played.map(nameOf));
});
