import { type Flaw, type Path, quote } from "../../toml/document.ts";
import { eventsOf, expandAction } from "./expand.ts";
import { type Entry, type GameDefinition, KINDS, listed, MAX_ABILITIES, MAX_COPIES, nameOf, nounOf } from "./schema.ts";
import { EVERY_STEP, FIRE, PRIMITIVES } from "./signatures.ts";
import { type Survey, suggest } from "./survey.ts";
import { RESERVED } from "./variables.ts";

const flaw = (path: Path, cause: string, remedy?: string): Flaw => ({ path, cause, remedy });

/** What stops a game from being played, though each entry reads well by itself. */
export function* errorsIn(survey: Survey): Generator<Flaw> {
  const { game } = survey;
  yield* clashingIds(survey);
  if (game.phase.length === 0) yield flaw(["phase"], "The game has no phase.", "Add a [[phase]] with its actions.");
  if (game.ending.length === 0) yield flaw(["ending"], "The game has no way to end.", "Add an [[ending]].");
  for (const [at, { result }] of game.ending.entries()) {
    if (result !== "score" || game.scoring) continue;
    yield flaw(["ending", at, "result"], "This ending compares scores, and the game has none.", "Add [scoring].");
  }
  for (const [at, { start = 0, min = 0, max = Number.POSITIVE_INFINITY }] of game.tracker.entries()) {
    if (start < min) yield flaw(["tracker", at, "start"], `This tracker starts at ${start}, below its min of ${min}.`);
    if (start > max) yield flaw(["tracker", at, "max"], `This tracker starts at ${start}, above its max of ${max}.`);
  }
  for (const [at, zone] of game.zone.entries()) yield* zoneErrors(survey, zone, ["zone", at]);
  for (const [at, effect] of game.effect.entries()) yield* effectErrors(effect, ["effect", at]);
  yield* circularEffects(survey);
  for (const [at, action] of game.action.entries()) {
    if (action.preset !== undefined || action.steps?.length || action.ability) continue;
    yield flaw(["action", at], `The action ${quote(action.id)} does nothing.`, "Give it a preset or steps.");
  }
  yield* cardErrors(survey);
}

function* clashingIds(survey: Survey): Generator<Flaw> {
  for (const kind of KINDS) {
    const seen = new Set<string>();
    for (const [at, entry] of survey.game[kind].entries()) {
      const { id } = entry;
      const isOnCard = kind === "tracker" && (entry as Entry<"tracker">).scope === "card";
      const reserved = kind === "effect" ? [...PRIMITIVES, FIRE].map((step) => step.id) : RESERVED[kind];
      const path = [kind, at, "id"];
      if (seen.has(id)) yield flaw(path, `Another ${nounOf(kind)} has the id ${quote(id)}.`);
      else if (reserved?.includes(id) || (isOnCard && RESERVED.attribute?.includes(id))) {
        yield flaw(path, `The id ${quote(id)} is a word of the format itself.`, "Choose another.");
      } else if (isOnCard && survey.entry("attribute", id))
        yield flaw(path, `An attribute has the id ${quote(id)} too.`);
      seen.add(id);
    }
  }
}

function* zoneErrors(survey: Survey, zone: Entry<"zone">, path: Path): Generator<Flaw> {
  for (const [key, source] of [
    ["reshuffle_from", zone.reshuffle_from],
    ["refill", zone.refill?.from],
  ] as const) {
    const other = source === undefined ? undefined : survey.entry("zone", source);
    if (!other) continue;
    if (other === zone) yield flaw([...path, key], "A zone cannot be filled from itself.");
    else if (zone.scope === "shared" && other.scope !== "shared") {
      yield flaw([...path, key], `A shared zone cannot be filled from ${quote(source)}, which each player has.`);
    } else if (key === "refill" && other.refill) {
      yield flaw([...path, key], `The zone ${quote(source)} refills too, so it cannot feed another.`);
    }
  }
  if (zone.scope === "shared" && zone.visible === "owner") {
    yield flaw([...path, "visible"], "A shared zone has no owner.", 'Write "all" or "none".');
  }
}

function* effectErrors({ preset, params = [], steps }: Entry<"effect">, path: Path): Generator<Flaw> {
  if ((preset === undefined) === (steps === undefined)) yield flaw(path, "An effect has either a preset or steps.");
  else if (preset && params.length > 0) yield flaw([...path, "params"], "A preset has its own params.");
  const taken = new Set(["do", ...EVERY_STEP.map(({ id }) => id)]);
  for (const [at, { id }] of params.entries()) {
    if (taken.has(id)) yield flaw([...path, "params", at], `A step already has a key called ${quote(id)}.`);
    taken.add(id);
  }
}

function* circularEffects({ game, references }: Survey): Generator<Flaw> {
  const calls = references.filter(({ kind, path }) => kind === "effect" && path[0] === "effect");
  const callees = new Map(game.effect.map(({ id }) => [id, new Set<string>()]));
  for (const { id, path } of calls) callees.get(game.effect[path[1] as number].id)?.add(id);
  for (const [at, { id }] of game.effect.entries()) {
    const reached = new Set(callees.get(id));
    for (const callee of reached) for (const next of callees.get(callee) ?? []) reached.add(next);
    if (!reached.has(id)) continue;
    yield flaw(["effect", at], `The effect ${quote(id)} calls itself, so it loops.`, "Repeat a step with times.");
  }
}

export function copiesIn(game: GameDefinition, deck: string): number {
  return game.card.reduce((sum, { copies = {} }) => sum + (Object.hasOwn(copies, deck) ? copies[deck] : 0), 0);
}

function* cardErrors(survey: Survey): Generator<Flaw> {
  const { game } = survey;
  const dealt = ({ id, zone }: Entry<"deck">): number =>
    copiesIn(game, id) * (survey.entry("zone", zone)?.scope === "shared" ? 1 : game.players);
  const total = game.deck.reduce((sum, deck) => sum + dealt(deck), 0);
  if (total > MAX_COPIES) yield flaw(["deck"], `The decks hold ${total} cards, and the limit is ${MAX_COPIES}.`);
  const worked = new Set(
    game.card.flatMap(({ attributes = {} }) =>
      Object.keys(attributes).filter((id) => typeof attributes[id] === "object"),
    ),
  );
  for (const { id, kind, path, as } of survey.references) {
    if (kind !== "attribute" || as === "key" || path[0] !== "card" || path[2] !== "attributes" || !worked.has(id))
      continue;
    yield flaw(path, `An attribute's rule cannot read ${quote(id)}, which is worked out by a rule itself.`);
  }
  for (const [at, card] of game.card.entries()) {
    const type = survey.entry("card_type", card.type);
    const givers = [card, type, ...(card.behaviours ?? []).map((id) => survey.entry("behaviour", id))];
    if (givers.flatMap((giver) => giver?.abilities ?? []).length > MAX_ABILITIES) {
      yield flaw(["card", at], `With its type's and behaviours', this card has over ${MAX_ABILITIES} abilities.`);
    }
    for (const id of Object.keys(card.attributes ?? {})) {
      if (!type || type.attributes?.includes(id) || !survey.entry("attribute", id)) continue;
      const cause = `Cards of type ${quote(type.id)} have no attribute ${quote(id)}.`;
      yield flaw(["card", at, "attributes", id], cause, "Add it to the type's attributes.");
    }
  }
}

/** What a designer probably did not mean, in a game that can be played all the same. */
export function* warningsIn(survey: Survey): Generator<Flaw> {
  const { game } = survey;
  const used = new Set(survey.references.map(({ kind, id }) => `${kind} ${id}`));
  for (const kind of ["tracker", "zone", "effect", "action"] as const) {
    for (const [at, { id }] of game[kind].entries()) {
      if (used.has(`${kind} ${id}`)) continue;
      yield flaw(
        [kind, at],
        kind === "action" ? `No phase allows ${quote(id)}.` : `Nothing uses the ${kind} ${quote(id)}.`,
      );
    }
  }
  for (const [at, { id, size }] of game.deck.entries()) {
    const held = copiesIn(game, id);
    if (held === 0) yield flaw(["deck", at], `The deck ${quote(id)} has no cards.`, "Name it in a card's copies.");
    else if (size && held !== size) yield flaw(["deck", at, "size"], `This deck has ${held} cards, and not ${size}.`);
  }
  const events = eventsOf(game);
  const actions = game.action.map(expandAction);
  for (const kind of ["behaviour", "card_type", "card"] as const) {
    for (const [at, { abilities = [] }] of game[kind].entries()) {
      for (const [index, { on }] of abilities.entries()) {
        if (events.includes(on)) continue;
        const remedy = `The ability will never happen. ${suggest(on, events, "Enable an action that fires it.")}`;
        yield flaw([kind, at, "abilities", index, "on"], `Nothing fires the event ${quote(on)}.`, remedy);
      }
    }
  }
  const names = new Set<string>();
  for (const [at, card] of game.card.entries()) {
    if (names.has(nameOf(card))) yield flaw(["card", at, "name"], `Another card is called ${quote(nameOf(card))}.`);
    names.add(nameOf(card));
    yield* cardWarnings(survey, card, ["card", at], actions);
  }
}

function* cardWarnings(
  survey: Survey,
  card: Entry<"card">,
  path: Path,
  actions: readonly Entry<"action">[],
): Generator<Flaw> {
  if (!Object.values(card.copies ?? {}).some((copies) => copies > 0)) {
    yield flaw(path, `The card ${quote(nameOf(card))} is in no deck.`, "Give it copies.");
  }
  const paidIn = typeof card.cost === "object" ? Object.keys(card.cost) : [];
  if (paidIn.length > 0 && !actions.some(({ currency }) => paidIn.every((id) => listed(currency).includes(id)))) {
    yield flaw([...path, "cost"], `No action has a currency that covers ${paidIn.join(" and ")}.`);
  }
  const subtype = card.subtype === undefined ? undefined : survey.entry("subtype", card.subtype);
  if (subtype && (subtype.type !== card.type || subtype.behaviours?.some((id) => !card.behaviours?.includes(id)))) {
    const remedy = "Rules never read a subtype, so write its type and behaviours on the card.";
    yield flaw([...path, "subtype"], `This card differs from its subtype ${quote(subtype.id)}.`, remedy);
  }
}
