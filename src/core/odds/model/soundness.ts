import { hasType, landFace, rulesText } from "../../cards/card.ts";
import type { Compiled } from "./compile.ts";
import { cardsDrawnBy, type Model, type Reading } from "./model.ts";
import type { Asked } from "./questions.ts";
import { canReach, replacesDrop } from "./reach.ts";

/** Records a flaw for each question whose figure would look real and mean nothing. */
export function checkSoundness(compiled: Compiled): void {
  const { model, draft, asked } = compiled;
  if (model.librarySize === 0) {
    draft.refuse(
      [],
      "The library is empty: every card in the list is a commander or outside the deck.",
      "Add its cards.",
    );
    return;
  }
  const latest = asked.reduce((a, b) => (b.test.turn > a.test.turn ? b : a), asked[0]);
  const drawn = latest ? cardsDrawnBy(model, latest.test.turn) : 0;
  if (drawn > model.librarySize) {
    draft.refuse(
      latest.path,
      `"${latest.question}" draws ${drawn} cards from a library of ${model.librarySize}.`,
      "Ask about an earlier turn, or check that the list is whole.",
    );
  }
  for (const one of asked) if (one.test.kind === "count") checkReading(compiled, one, one.test.reading);
  checkLine(compiled);
  if (pricesMana(compiled)) checkMana(compiled);
}

/** An entry may take in lands beside its spells, but one of lands alone would count castings that never happen. */
function checkLine({ model, draft }: Compiled): void {
  const isPlayed = (piece: number): boolean =>
    !model.pieces[piece].spell && hasType(model.pieces[piece].card.faces[0], "Land");
  draft.criteria.casting?.prefer.forEach((entry, index) => {
    const named = draft.matching(entry);
    if (named.length === 0 || !named.every(isPlayed)) return;
    draft.refuse(
      ["casting", "prefer", index],
      `[casting] names only lands with ${entry}, and a land has no mana cost to pay: ${draft.mention(named)}.`,
      'Rank lands in [land_drop]. To cycle one, give it an effect with on = "cycle".',
    );
  });
}

export function pricesMana({ model, asked }: Compiled): boolean {
  return model.line.length > 0 || asked.some(({ test }) => test.kind === "gate");
}

function checkReading({ model, draft }: Compiled, { question, path }: Asked, reading: Reading): void {
  const members = draft.matching(reading.query);
  if (reading.place === "cast") {
    const cycled = members.filter((piece) => model.pieces[piece].spell?.cycles);
    if (cycled.length === 0) return;
    draft.refuse(
      path,
      `"${question}" counts castings of a card that the line only cycles: ${draft.mention(cycled)}.`,
      'Count it with `query` and zone = "graveyard", or remove its on = "cycle" effect.',
    );
  }
  if (reading.place !== "battlefield") return;
  const fromLibrary = members.filter((piece) => !model.pieces[piece].commander);
  const stranded = (fromLibrary.length > 0 ? fromLibrary : members).filter(
    (piece) => !canReach(model, piece, "battlefield"),
  );
  if (stranded.length > 0) {
    const transforms = stranded.some((piece) => model.pieces[piece].card.layout === "transform");
    draft.refuse(
      path,
      `"${question}" counts ${reading.query} on the battlefield, where nothing in this file puts ${draft.mention(stranded)}.`,
      transforms
        ? "A type on the back face matches too: add -is:transform to the query."
        : 'Name a permanent in [casting] or narrow the query. An instant or sorcery ends in zone = "graveyard".',
    );
  } else if (hasUndeclaredDrop(model, draft.criteria.land_drop) && splitsLands(model, reading)) {
    refuseUndeclaredDrop(draft, path, `"${question}" counts some of your lands in play`);
  }
}

function hasUndeclaredDrop(model: Model, declared: unknown): boolean {
  return model.landDrop !== undefined && declared === undefined;
}

function splitsLands(model: Model, reading: Reading): boolean {
  return new Set(model.landDrop?.order.map((piece) => reading.members[piece])).size > 1;
}

function refuseUndeclaredDrop(draft: Compiled["draft"], path: Asked["path"], what: string): void {
  draft.refuse(
    path,
    `${what} and an effect fires on a land drop, so both turn on which land you play, and nothing says which.`,
    'Declare it, for instance [land_drop] with prefer = ["otag:surveil", "t:land"].',
  );
}

function checkMana({ model, draft, asked, effects }: Compiled): void {
  const gate = asked.find(({ test }) => test.kind === "gate");
  const path = gate?.path ?? ["casting"];
  const what = gate ? `"${gate.question}" prices mana` : "[casting] prices mana";
  if (hasUndeclaredDrop(model, draft.criteria.land_drop)) refuseUndeclaredDrop(draft, path, what);

  const fetchland = effects.find(({ pieces }) => pieces.some((piece) => replacesDrop(model.pieces[piece].ability)));
  if (fetchland) {
    draft.refuse(
      fetchland.path ?? path,
      `${what}, but the effect for ${fetchland.effect.match} fetches a land to the battlefield, tapped or not.`,
      "Remove that effect: a fetchland already pays as the lands it can find. Ask about thinning in a file of its own.",
    );
  }

  const untagged = draft.spec.missingTags.some((tag) => tag.endsWith("tapland"));
  const doubtful = draft.indices.filter((piece) => {
    const face = landFace(model.pieces[piece].card);
    return untagged && face !== undefined && /enters.* tapped/.test(rulesText(face));
  });
  if (doubtful.length > 0) {
    draft.refuse(
      path,
      `${what}, but the card index has no tapland tags to say whether these enter tapped: ${draft.mention(doubtful)}.`,
      "Sync the cards with their oracle tags.",
    );
  }
}
