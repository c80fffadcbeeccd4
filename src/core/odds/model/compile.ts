import { type Card, rulesText } from "../../cards/card.ts";
import { refusalOf } from "../../toml/document.ts";
import { EVERY_CARD } from "../criteria/queries.ts";
import type { Effect } from "../criteria/schema.ts";
import type { OddsSpec } from "../spec.ts";
import { compileAbility } from "./abilities.ts";
import { Draft } from "./draft.ts";
import { assignEffects, type Declared } from "./effects.ts";
import { type LandReading, readLands } from "./lands.ts";
import type { Ability, Model, Piece, Priority } from "./model.ts";
import { compileMulligan, playersAt } from "./mulligan.ts";
import { type Asked, compileQuestions } from "./questions.ts";
import { checkSoundness } from "./soundness.ts";
import { compileSpell } from "./spells.ts";

/** The model, and what a report needs to say how it was read. */
export interface Compiled {
  readonly model: Model;
  readonly draft: Draft;
  readonly lands: readonly (LandReading | undefined)[];
  readonly effects: readonly Declared[];
  readonly asked: readonly Asked[];
}

const compiled = new WeakMap<OddsSpec, Compiled>();

/** Throws a `Refusal` when the file has no sound answer for this deck. Compiles each spec object once. */
export function compile(spec: OddsSpec): Compiled {
  const known = compiled.get(spec) ?? compileAfresh(spec);
  compiled.set(spec, known);
  return known;
}

function compileAfresh(spec: OddsSpec): Compiled {
  const draft = new Draft(spec);
  const effects = assignEffects(draft);
  const lands = readLands(draft, (piece) => governing(effects, piece)?.effect);
  const pieces = compilePieces(draft, lands, effects);
  const { questions, asked } = compileQuestions(draft);
  const plays = (piece: number): boolean => pieces[piece].spell !== undefined;
  const model: Model = {
    pieces,
    librarySize: spec.deck.library.reduce((total, { qty }) => total + qty, 0),
    // Only in a game of two does the first player skip a draw (CR 103.8).
    drawsOnTurnOne: spec.settings.onTheDraw || playersAt(draft) > 2,
    landDrop: compileLandDrop(draft, pieces),
    line: draft.rank(draft.criteria.casting?.prefer ?? [], plays, (piece) => pieces[piece].spell?.price.total ?? 0)
      .order,
    dredge: draft.rank(draft.criteria.dredge?.prefer ?? [], (piece) => pieces[piece].dredge > 0).order,
    mulligan: compileMulligan(draft),
    questions,
  };
  const result = { model, draft, lands, effects, asked };
  checkSoundness(result);
  if (draft.flaws.length > 0) throw refusalOf(draft.flaws, spec.source.text, spec.source.file);
  return result;
}

function compilePieces(draft: Draft, lands: Compiled["lands"], effects: readonly Declared[]): Piece[] {
  const abilities = new Map<Declared, Ability | undefined>();
  const dredged = draft.rank(draft.criteria.dredge?.prefer ?? [], (piece) => !draft.isCommander(piece)).order;
  return draft.cards.map(({ card, qty }, piece) => {
    const declared = governing(effects, piece);
    const effect = declared?.effect;
    const spell = compileSpell(draft, piece, effect);
    // Without a declared drop nothing says when a card was played as a land, so one that the line names never is.
    const land = lands[piece] !== undefined && (!spell || draft.criteria.land_drop !== undefined);
    const fires = declared && (effect?.on === "landdrop" ? land : canFire(declared.effect, spell));
    if (fires && !abilities.has(declared)) abilities.set(declared, compileAbility(draft, declared));
    return {
      card,
      qty,
      commander: draft.isCommander(piece),
      land,
      landSource: land ? lands[piece]?.source : undefined,
      spell,
      ability: fires ? abilities.get(declared) : undefined,
      dredge: dredged.includes(piece) ? dredgeNumber(card) : 0,
    };
  });
}

function canFire({ on }: Effect, spell: Piece["spell"]): boolean {
  return spell !== undefined && (on === "cast" || on === "cycle" || spell.permanent);
}

function governing(effects: readonly Declared[], piece: number): Declared | undefined {
  return effects.find(({ pieces }) => pieces.includes(piece));
}

export function dredgeNumber(card: Card): number {
  return Number(/^Dredge (\d+)/m.exec(rulesText(card.faces[0]))?.[1] ?? 0);
}

/** A land that moves cards needs the drop to be a definite one, even when the file declares none. */
function compileLandDrop(draft: Draft, pieces: readonly Piece[]): Priority | undefined {
  const prefer = draft.criteria.land_drop?.prefer;
  if (!prefer && !pieces.some(({ ability }) => ability?.on === "landdrop")) return undefined;
  const depth = ({ ability }: Piece): number => (ability?.on === "landdrop" ? Number(ability.look?.count ?? 0) : 0);
  return draft.rank(
    [...(prefer ?? []), EVERY_CARD],
    (piece) => pieces[piece].land,
    (piece) => -depth(pieces[piece]),
  );
}
