import { hasType, landFace } from "../../cards/card.ts";
import type { Note } from "../../note.ts";
import { printCount } from "../../runs/figures.ts";
import { queriesOf } from "../criteria/queries.ts";
import type { Effect } from "../criteria/schema.ts";
import type { Compiled } from "../model/compile.ts";
import type { Piece, Reading } from "../model/model.ts";
import { canReach } from "../model/reach.ts";
import type { Figures } from "./assumptions.ts";
import { isLive } from "./effects.ts";

function warning(code: string, text: string, questions?: readonly string[], items?: readonly string[]): Note {
  return { code, level: "warning", text, items, questions: questions && [...new Set(questions)] };
}

/** Reasons to doubt that a figure means what it seems to. */
export function warningsOf(compiled: Compiled, figures: Figures): Note[] {
  return [
    ...samplingWarnings(figures),
    ...queryWarnings(compiled),
    ...countWarnings(compiled),
    ...idleWarnings(compiled),
  ];
}

function samplingWarnings({ criteria, expectations, sampled_because, trials = 0 }: Figures): Note[] {
  const sampled = [...criteria, ...expectations].filter(({ method }) => method === "sampled").map(({ name }) => name);
  const doubtful = criteria.filter(({ inconclusive }) => inconclusive).map(({ name }) => name);
  const why = sampled_because === "requested" ? "as was asked" : "because it is too wide to enumerate";
  const doubt = "The threshold is within the sampling error, so another seed could change the verdict.";
  return [
    sampled.length > 0 && warning("sampled", `An estimate from ${printCount(trials, "dealt game")}, ${why}.`, sampled),
    doubtful.length > 0 && warning("inconclusive", doubt, doubtful),
  ].filter((note) => note !== false);
}

function askers({ asked }: Compiled, wanted: (reading: Reading) => boolean): string[] {
  return asked.filter(({ test }) => test.kind === "count" && wanted(test.reading)).map(({ question }) => question);
}

function queryWarnings(compiled: Compiled): Note[] {
  const { draft } = compiled;
  const placed = queriesOf(draft.criteria);
  const empty = [...new Set(placed.map(({ query }) => query))].filter((query) => draft.matching(query).length === 0);
  return empty.map((query) => {
    const onlyAsked = placed.every(
      (one) => one.query !== query || one.path[0] === "criterion" || one.path[0] === "expect",
    );
    const questions = onlyAsked ? askers(compiled, (reading) => reading.query === query) : undefined;
    return warning("empty-query", `The query ${query} matches no card in this deck.`, questions);
  });
}

const NEVER = {
  hand: "matches only a commander, which is never in hand",
  library: "matches only a commander, which is never in the library",
  graveyard: "is counted in the graveyard, where nothing in this file puts it",
  battlefield: "is counted on the battlefield, where nothing in this file puts it",
  cast: "is counted as cast, but [casting] names no card that it matches",
} as const;

function countWarnings(compiled: Compiled): Note[] {
  const { model, draft, asked } = compiled;
  const readings = new Set(asked.flatMap(({ test }) => (test.kind === "count" ? [test.reading] : [])));
  const hasLand = (piece: number): boolean => model.pieces[piece].card.faces.some((face) => hasType(face, "Land"));
  return [...readings].flatMap((reading) => {
    const { query, place } = reading;
    const members = draft.matching(query);
    const questions = askers(compiled, (other) => other === reading);
    if (members.length > 0 && !members.some((piece) => canReach(model, piece, place))) {
      return [warning("always-zero", `${query} ${NEVER[place]}. That count is 0 whatever is dealt.`, questions)];
    }
    const backs = members.filter((piece) => !landFace(model.pieces[piece].card));
    if (!members.every(hasLand) || backs.length === 0 || backs.length === members.length) return [];
    const text = `${query} takes in cards whose land is on a face that cannot be played. Add -is:transform to leave them out:`;
    return [warning("land-on-back", text, questions, draft.names(backs))];
  });
}

/** Declarations that were written to change something and do not. */
function idleWarnings({ model, draft, effects, lands }: Compiled): Note[] {
  const { criteria, spec } = draft;
  const unused = (
    table: string,
    entries: readonly string[] | undefined,
    used: (piece: number) => unknown,
    why: string,
  ): string[] =>
    (entries ?? [])
      .filter((query) => draft.matching(query).length > 0 && !draft.matching(query).some(used))
      .map((query) => `${table} ${query}: ${why}`);
  const idleEffects = effects.flatMap(({ effect, path, pieces }) => {
    const governed = pieces.map((piece) => model.pieces[piece]);
    const idle = path && draft.matching(effect.match).length > 0 && !governed.some((piece) => isLive(effect, piece));
    return idle ? [`the effect for ${effect.match}: ${whyIdle(effect, governed)}`] : [];
  });
  const idle = [
    ...idleEffects,
    ...unused(
      "[assume]",
      criteria.assume?.untapped,
      (piece) => lands[piece]?.condition,
      "none of these ever enters tapped",
    ),
    ...unused("[dredge]", criteria.dredge?.prefer, (piece) => model.pieces[piece].dredge, "none of these has dredge"),
  ];
  const untagged =
    "The card index lacks these oracle tags, so the standard effects that read them match nothing. Sync the cards:";
  return [
    idle.length > 0 && warning("idle-declaration", "These declarations change nothing in this deck:", undefined, idle),
    spec.missingTags.length > 0 &&
      model.line.length > 0 &&
      warning("missing-tags", untagged, undefined, spec.missingTags),
  ].filter((note) => note !== false);
}

function whyIdle({ on }: Effect, governed: readonly Piece[]): string {
  if (governed.length === 0) return "a later effect governs every card that it matches";
  if (on === "landdrop" && !governed.some(({ land }) => land)) return "it matches no land";
  if (on !== "landdrop" && !governed.some(({ spell }) => spell)) return "[casting] names none of its cards";
  return "it can move no card";
}
