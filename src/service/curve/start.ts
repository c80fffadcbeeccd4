import { createHash } from "node:crypto";
import { curveRun } from "../../core/curve/curve-run.ts";
import type { CurveDeck, CurveSettings, CurveSpec } from "../../core/curve/spec.ts";
import { type DeckInputs, playedDeck } from "../goldfish/played-deck.ts";
import { VERSION } from "../installation.ts";
import type { Scheduler } from "../runs/scheduler.ts";

export interface CurveInputs extends DeckInputs {
  /** Tells an earlier version from the deck as it is. */
  readonly edition?: string;
}

function curveDeck(inputs: CurveInputs): CurveDeck {
  const deck = playedDeck(inputs);
  const sequences = [...deck.commanders, ...deck.library].flatMap(({ card }) => {
    const given = inputs.modeller.sequencesOf(card);
    return given ? [[card.name, given]] : [];
  });
  const name = inputs.edition ? `${deck.name} (${inputs.edition})` : deck.name;
  const { unknown: items } = inputs.modeller.user;
  const text = "Your overrides or sequences for these are not used, because no card has the name:";
  const notes = deck.notes.concat(items.length > 0 ? { code: "unknown-override", level: "warning", text, items } : []);
  return { ...deck, name, notes, sequences: Object.fromEntries(sequences) };
}

/** Takes the snapshot that a Curve run works from. The first list is the deck, and the rest are its variants. */
export function curveSpec(lists: readonly CurveInputs[], settings: CurveSettings): CurveSpec {
  const [deck, ...variants] = lists.map(curveDeck);
  const [{ list, catalogue }] = lists;
  const provenance = {
    tool_version: VERSION,
    index_updated_at: catalogue.updatedAt,
    deck_sha256: createHash("sha256").update(list.bytes).digest("hex"),
  };
  return { deck, variants, settings, provenance };
}

/** Returns the new run's id. `deckId` is null for a list that is not one of the stored decks. */
export function startCurve(runs: Scheduler, spec: CurveSpec, deckId: string | null): string {
  const seat = spec.settings.onTheDraw ? "draw" : "play";
  return runs.start(curveRun, spec, { deckId, deckName: spec.deck.name, file: "", seat });
}
