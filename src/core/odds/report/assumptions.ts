import { hasType, landFace } from "../../cards/card.ts";
import type { Note } from "../../note.ts";
import { printCount } from "../../runs/figures.ts";
import { type Needs, needsOf } from "../exact/needs.ts";
import type { Compiled } from "../model/compile.ts";
import { costsALand, makesFreely } from "../model/lands.ts";
import { type Piece, type Place, type Sift, type Test, testsOf } from "../model/model.ts";
import { replacesDrop } from "../model/reach.ts";
import type { MulliganReport, OddsReport, PolicyReport } from "../report.ts";
import { namesWhere } from "./policies.ts";

export type Figures = Omit<OddsReport, "notes">;

/** A note, unless its list is empty or it touches no question. */
type Noter = (code: string, text: string, items?: readonly string[]) => Note[];

interface Asking extends Needs {
  readonly name: string;
  readonly tests: readonly Test[];
}

/** Makes notes that touch the questions for which `touches` holds. */
type About = (touches: (question: Asking) => unknown) => Noter;

export function assumptionsOf(compiled: Compiled, figures: Figures): Note[] {
  const { model } = compiled;
  const asking = model.questions.map((one) => ({
    name: one.name,
    tests: testsOf(one),
    ...needsOf(model, testsOf(one)),
  }));
  const about: About = (touches) => {
    const touched = asking.filter(touches).map(({ name }) => name);
    const questions = touched.length === asking.length ? undefined : touched;
    return (code, text, items) =>
      touched.length === 0 || items?.length === 0 ? [] : [{ code, level: "assumption", text, items, questions }];
  };
  return [tableNotes, countNotes, zoneNotes, manaNotes, symbolNotes, lineNotes, effectNotes].flatMap((notes) =>
    notes(about, figures, compiled),
  );
}

function tableNotes(
  about: About,
  { players, on_the_draw, commanders, excluded, mulligan, optimised }: Figures,
): Note[] {
  const note = about(() => true);
  const seat = on_the_draw ? "on the draw" : "on the play, so turn 1 has no draw";
  const pod = commanders.length > 0 ? " For a Commander pod, set [table] players = 4." : "";
  const table =
    players > 2
      ? `At a table of ${players}, every seat draws on turn 1 and the first mulligan is free.`
      : `A game of two, ${seat}.${pod}`;
  const chosen = `Hands are kept and cards put back so as to score best on the objective, which values only what this file models. A hand of ${optimised?.down_to} is always kept.`;
  const left = excluded.map(({ name, qty, card_type }) => `${qty} ${name} (${card_type})`);
  return [
    ...note("table", table),
    ...(mulligan || optimised
      ? note("mulligan", mulligan ? describeRule(mulligan) : chosen)
      : note("no-mulligan", "Every first seven is kept, because the file has no [mulligan].")),
    ...note("excluded", "Left out, because they are never in a library:", left),
  ];
}

function describeRule({ keep, any_of, bottom, down_to }: MulliganReport): string {
  const routes = any_of?.map((route) => route.join(" and ")).join(", or ");
  const rule = [...keep, ...(routes ? [keep.length > 0 ? `either ${routes}` : routes] : [])].join(", and ");
  const order = bottom.length > 0 ? ` Cards go to the bottom in this order: ${bottom.join("; ")}.` : "";
  return `A hand is kept when, after any cards go back, it holds ${rule}. A hand of ${down_to} is always kept.${order}`;
}

function countNotes(about: About, _: Figures, compiled: Compiled): Note[] {
  const { pieces, landDrop, line } = compiled.model;
  const countsLands = ({ readings, turns }: Asking, where: Place): boolean =>
    turns &&
    readings.some(({ place, members }) => place === where && pieces.some(({ land }, at) => land && members[at]));
  const inHand = about((question) => countsLands(question, "hand"));
  const inPlay = about((question) => countsLands(question, "battlefield"));
  const bestCase = about((question) => !landDrop && (question.mana || countsLands(question, "battlefield")));
  const unramped = about((question) => line.length === 0 && (question.mana || countsLands(question, "battlefield")));
  const sagas = namesWhere(
    compiled,
    ({ landSource, ability }) => Number.isFinite(landSource?.lasts) && !ability?.sacrifice,
  );
  return [
    ...inHand("lands-seen", "A land counts as in hand from the turn it is drawn, even once it is played."),
    ...unramped("lands-only", "With no [casting], no spell is cast: rocks, dorks, ramp and card draw add nothing."),
    ...bestCase("best-land-drops", "With no [land_drop], each turn is judged by the best order of land drops for it."),
    ...inPlay(
      "saga-stays",
      "Counted in play even after the last chapter, since no effect declares the sacrifice:",
      sagas,
    ),
    ...inPlay(
      "lands-stay",
      "By the rules these can return or sacrifice a land, even themselves. Here every land stays in play:",
      namesWhere(compiled, ({ card, land }) => land && costsALand(card)),
    ),
  ];
}

/** Rules that would put a card into the graveyard, and are not played. */
function zoneNotes(about: About, _: Figures, compiled: Compiled): Note[] {
  const { model, lands } = compiled;
  const noteOn = (
    where: Place,
    wanted: (piece: Piece, index: number) => unknown,
    code: string,
    text: string,
  ): Note[] => {
    const meant = ({ readings, turns }: Needs): string[] =>
      namesWhere(
        compiled,
        (piece, index) =>
          turns && wanted(piece, index) && readings.some(({ place, members }) => place === where && members[index]),
      );
    const all = meant(needsOf(model, model.questions.flatMap(testsOf)));
    return all.length > 0 ? about((question) => meant(question).length > 0)(code, text, all) : [];
  };
  const sacrificed = ({ ability, landSource }: Piece, index: number): unknown =>
    ability?.sacrifice || replacesDrop(ability) || lands[index]?.fetches || Number.isFinite(landSource?.lasts);
  const repeatedLegend = ({ card, qty }: Piece): boolean => qty > 1 && hasType(card.faces[0], "Legendary");
  const inGraveyard = about(({ readings, turns }) => turns && readings.some(({ place }) => place === "graveyard"));
  return [
    ...noteOn("graveyard", sacrificed, "sacrificed", "Not counted in the graveyard for being sacrificed:"),
    ...noteOn("battlefield", repeatedLegend, "legend-rule", "The legend rule is ignored, so every copy stays in play:"),
    ...inGraveyard("no-hand-limit", "Nothing is discarded for holding more than seven cards."),
  ];
}

function policyNote(note: Noter, code: string, opening: string, policy: PolicyReport | undefined): Note[] {
  return policy ? note(code, `${opening} ${policy.then} ${policy.tie_break}`, policy.prefer) : [];
}

function manaNotes(about: About, figures: Figures, { model }: Compiled): Note[] {
  const { assumed_tapped = [], declared_untapped = [], assumed_mana = [], land_drop } = figures;
  const priced = about(({ mana }) => mana);
  const drops = about(({ mana, drops }) => mana || drops);
  // With no line, an untapped land can only help a cost to be paid. With one, it can change what is cast.
  const bound = model.line.length === 0 ? ", which can only lower these odds" : "";
  const implied = "With no [land_drop], the land that looks deepest is played first, then lands in deck order.";
  return [
    ...priced(
      "assumed-tapped",
      `These lands enter tapped only sometimes, and are read as always doing so${bound}. [assume] untapped changes that:`,
      assumed_tapped,
    ),
    ...priced(
      "declared-untapped",
      "Declared to enter untapped, so their conditions are not checked:",
      declared_untapped,
    ),
    ...priced(
      "assumed-mana",
      "How these lands are read:",
      assumed_mana.map(({ card, reading }) => `${card}: ${reading}`),
    ),
    ...policyNote(drops, "land-drop", "Lands are played in the order below.", land_drop),
    ...(model.landDrop && !land_drop ? drops("land-drop", implied) : []),
  ];
}

function symbolNotes(about: About, { casting }: Figures, compiled: Compiled): Note[] {
  const declared = [...(casting?.declared_costs ?? []), ...(casting?.cycled ?? [])];
  const billed = ({ card }: Piece): string =>
    declared.find((one) => one.card === card.name)?.billed ?? card.faces[0].manaCost;
  const noteOn = (symbol: RegExp, code: string, text: string): Note[] => {
    const spells = namesWhere(compiled, (piece) => piece.spell && symbol.test(billed(piece)));
    const gatesOf = (tests: readonly Test[]): string[] =>
      tests.flatMap((test) => (test.kind === "gate" && symbol.test(test.cost) ? [test.cost] : []));
    const note = about(({ line, tests }) => (line && spells.length > 0) || gatesOf(tests).length > 0);
    return note(code, text, [...spells, ...new Set(gatesOf(compiled.model.questions.flatMap(testsOf)))]);
  };
  return [
    ...noteOn(/X/i, "x-is-zero", "X is paid as 0:"),
    ...noteOn(/\/P/i, "life-is-free", "Phyrexian symbols are paid with life, which never runs out:"),
  ];
}

function lineNotes(
  about: About,
  { casting, discard, dredge, never_dredged = [] }: Figures,
  compiled: Compiled,
): Note[] {
  const {
    from_command_zone = [],
    sources = [],
    uncounted = [],
    printed_cost = [],
    declared_costs = [],
    cycled = [],
  } = casting ?? {};
  const note = about(({ line }) => line);
  const moving = about(({ line, turns }) => line || (turns && compiled.model.landDrop));
  const played = (wanted: (piece: Piece) => unknown): string[] =>
    namesWhere(compiled, (piece) => piece.spell && wanted(piece));
  const adding = sources.map(
    ({ card, adds, makes, waits }) =>
      `${card}: ${adds} of ${makes.join("")}${waits ? `, after ${printCount(waits, "turn")}` : ""}`,
  );
  const costs = [
    ...declared_costs.map(({ card, billed, printed }) => `${card}: ${billed}, printed ${printed || "with no cost"}`),
    ...cycled.map(({ card, billed }) => `${card}: cycled for ${billed}, and never cast`),
  ];
  const anyLand = (pieces: readonly number[] = []): boolean =>
    pieces.some((piece) => compiled.model.pieces[piece].land);
  const keepsLand = (sift: Sift | undefined): boolean =>
    sift !== undefined &&
    anyLand([...sift.wanted.order, ...compiled.draft.indices.filter((piece) => sift.forced[piece])]);
  const findsLate = ({ ability }: Piece): unknown =>
    ability &&
    !["upkeep", "activate", "landdrop"].includes(ability.on) &&
    (ability.draw ||
      [ability.mill, ability.look].some(keepsLand) ||
      (ability.search?.to === "hand" && anyLand(ability.search.wanted.order)));
  return [
    ...policyNote(note, "casting", "Spells are cast in the order below, whenever they can be paid for.", casting),
    ...note(
      "only-its-effect",
      "These do what their effect declares and nothing else, and are never cast from the graveyard:",
      played(({ ability }) => ability && ability.on !== "landdrop" && ability.on !== "cycle"),
    ),
    ...note("command-zone", "Cast once, from the command zone:", from_command_zone),
    ...note("sources", "Once cast, these add mana for what is cast after them:", adding),
    ...note(
      "free-sources",
      "Read as making their mana freely, though the card has a cost, a choice or a condition on that:",
      played(({ card, spell }) => spell?.permanent && spell.source && !makesFreely(card, spell.source.palette)),
    ),
    ...note("uncounted-mana", "These could make mana, but no effect says how much, so they make none:", uncounted),
    ...note("full-cost", "Cost reductions are not modelled, so these pay in full:", printed_cost),
    ...note("declared-cost", "Played for a declared cost, which counts as casting unless it is a cycle:", costs),
    ...note(
      "front-face",
      "Only the front or first half of these is cast:",
      played(({ card, spell }) => card.faces.length > 1 && !spell?.cycles),
    ),
    ...note(
      "never-a-land",
      "With no [land_drop], these are never played as lands:",
      played(({ card, land }) => landFace(card) && !land),
    ),
    ...note(
      "no-effect",
      "No effect is declared for these, so they do nothing once cast:",
      played(({ ability, spell }) => !ability && !spell?.source),
    ),
    ...note(
      "land-waits",
      "The land drop comes first, so a land that these find or draw waits a turn:",
      played(findsLate),
    ),
    ...policyNote(note, "discard", "Cards are discarded in the order below.", discard),
    ...policyNote(moving, "dredge", "Every draw is replaced by the first card below that can be dredged.", dredge),
    ...moving(
      "never-dredged",
      "These have dredge, and are never dredged. [dredge] prefer changes that:",
      never_dredged,
    ),
  ];
}

function effectNotes(about: About, { effects }: Figures): Note[] {
  const [onDrop, onLine] = [about(({ turns }) => turns), about(({ line }) => line)];
  return effects.flatMap(({ on, assumes, cards }) =>
    assumes ? (on === "landdrop" ? onDrop : onLine)("effect", `${assumes} This applies to:`, cards) : [],
  );
}
