import type { Zone } from "../abilities/script/things.ts";
import { activate, canUse } from "./activation.ts";
import { canCast, cast, NORMALLY, supposing } from "./casting.ts";
import { chooseOption, pick } from "./choices.ts";
import { emit, eventOf, useLingering } from "./events.ts";
import { type Game, ILLEGAL } from "./game.ts";
import { mostMana } from "./mana/planner.ts";
import { type ManaSource, permanentSources } from "./mana/sources.ts";
import type { Definition, Way } from "./program.ts";
import { canLoop, loop } from "./shortcut.ts";
import * as S from "./state.ts";
import { INSTANT, KEYWORD_BITS, LAND, type Traits } from "./traits.ts";
import { moveOne } from "./zones.ts";

// What the player with priority may do, and doing it.

const PASS: S.Choice = { kind: "pass" };
const FLOAT: S.Choice = { kind: "float" };

export function isMainPhase(game: Game, player: S.Player): boolean {
  return game.active === player && game.stack.length === 0 && (game.step === "main1" || game.step === "main2");
}

const countCastable = ({ faces, layout }: Definition): number => (layout === "transform" ? 1 : faces.length);
export const castableFaces = (card: Definition): readonly Traits[] => card.faces.slice(0, countCastable(card));

/** A way to play a card, and the lingering permission that it would use. */
interface Licence {
  readonly way: Way;
  readonly lingers: number;
}

const AS_USUAL: readonly Licence[] = [{ way: NORMALLY, lingers: 0 }];

export function licencesFor(game: Game, player: S.Player, card: S.Ref, face: Traits): readonly Licence[] {
  const { zone, owner, memory } = game.object(card);
  const isHome =
    owner === player &&
    (zone === "hand" || zone === "command" || (memory.marks.adventure > 0 && !face.subtypes.includes("Adventure")));
  const own = isHome ? AS_USUAL : S.NONE;
  const hasOthers = face.abilities.ways.length > 0 || game.board.rulesOf("permission").length > 0;
  return hasOthers ? withOtherLicences(game, player, card, face, own.slice()) : own;
}

function withOtherLicences(game: Game, player: S.Player, card: S.Ref, face: Traits, licences: Licence[]): Licence[] {
  const { zone, owner } = game.object(card);
  for (const { rule, frame, lingers } of game.board.rulesOf("permission")) {
    if (frame.actor !== player || (face.types & LAND && !rule.lands) || licences.some(({ way }) => way === rule.way))
      continue;
    if (
      rule.cards(game, frame).includes(card) &&
      supposing(game, card, face, player, () => rule.allows(game, frame, card))
    )
      licences.push({ way: rule.way, lingers });
  }
  // An alternative cost goes with any permission that does not bring its own (CR 118.9a).
  const usual = licences.find(({ way }) => way === NORMALLY);
  for (const { from, way, allowed } of face.abilities.ways) {
    const there = from ? from === zone && owner === player : usual !== undefined;
    if (there && allowed(game, S.frameFor(card, player)))
      licences.push({ way, lingers: from ? 0 : (usual?.lingers ?? 0) });
  }
  return licences;
}

/** The most that a spell with no discount of its own could cost and still be paid for. Most of a hand costs more. */
function meansOf(game: Game, player: S.Player): number {
  const { board } = game;
  if (board.rulesOf("costs").length > 0) return Number.POSITIVE_INFINITY;
  for (const { rule } of board.rulesOf("permission")) if (rule.way.cost) return Number.POSITIVE_INFINITY;
  let means = mostMana(permanentSources(game, player));
  for (const { count } of game.players[player].mana) means += count;
  return means;
}

function isBeyond({ cost, abilities }: Traits, means: number): boolean {
  if (!cost || !abilities.costsInFull) return false;
  let least = cost.generic;
  for (const { or } of cost.pips) if (or !== "life") least++;
  return least > means;
}

export function hasLandDrop(game: Game, player: S.Player): boolean {
  return game.players[player].landsPlayed <= game.total("extra-lands", player);
}

function addPlays(game: Game, player: S.Player, card: S.Ref, main: boolean, means: number, choices: S.Choice[]): void {
  const definition = game.object(card).card;
  const castable = definition.blank ? 0 : countCastable(definition);
  for (let index = 0; index < castable; index++) {
    const face = definition.faces[index];
    const isLand = (face.types & LAND) !== 0;
    if (isLand ? !main || !hasLandDrop(game, player) : isBeyond(face, means)) continue;
    const isLate = !main && !hasFlash(game, player, card, face);
    if (isLate && !face.abilities.hasQuickWay) continue;
    const licences = licencesFor(game, player, card, face);
    for (let at = 0; at < licences.length; at++) {
      if (isLate && !licences[at].way.quick) continue;
      if (isLand ? at === 0 : canCast(game, player, card, face, licences[at].way))
        choices.push({ kind: isLand ? "play" : "cast", card, face: index, way: at });
    }
  }
}

export function hasFlash(game: Game, player: S.Player, card: S.Ref, face: Traits): boolean {
  if (face.types & INSTANT || face.abilities.bits & KEYWORD_BITS.flash) return true;
  return game.board.rulesOf("flash").length > 0 && isGivenFlash(game, player, card, face);
}

const isGivenFlash = (game: Game, player: S.Player, card: S.Ref, face: Traits): boolean =>
  supposing(game, card, face, player, () => game.rule("flash", card, player));

function addActivations(
  game: Game,
  player: S.Player,
  source: S.Ref,
  zone: Zone,
  frozen: boolean,
  choices: S.Choice[],
): void {
  const { activated } = game.traits(source).abilities;
  for (let index = 0; index < activated.length; index++) {
    const ability = activated[index];
    if (ability.zone !== zone || ability.production || (frozen && ability.speed === "stack")) continue;
    if (canUse(game, player, source, ability)) choices.push({ kind: "activate", source, ability: index });
    if (ability.untapsSource && canLoop(game, player, source)) choices.push({ kind: "loop", source });
  }
}

/** Copies in a hand are the same choice, so only the first of each is listed. */
export function cardsWithin(game: Game, player: S.Player): S.Ref[] {
  const cards: S.Ref[] = [];
  const { objects } = game;
  for (const ref of game.zone("hand", player)) {
    const { card } = objects[S.slotOf(ref)];
    let at = cards.length - 1;
    while (at >= 0 && objects[S.slotOf(cards[at])].card !== card) at--;
    if (at < 0) cards.push(ref);
  }
  for (const ref of game.zone("command", player)) cards.push(ref);
  for (const slot of game.table.usableAway) {
    const { ref, zone, owner } = objects[slot];
    if (owner === player && (zone === "graveyard" || zone === "exile")) cards.push(ref);
  }
  return cards;
}

function addPermitted(game: Game, player: S.Player, cards: S.Ref[]): void {
  for (const { rule, frame } of game.board.rulesOf("permission")) {
    if (frame.actor !== player) continue;
    for (const card of rule.cards(game, frame)) {
      const own = game.isIn(card, "hand") && game.object(card).owner === player;
      if (!own && !cards.includes(card)) cards.push(card);
    }
  }
}

function isFrozen(game: Game): boolean {
  for (const { ref } of game.stack) if (game.has(ref, KEYWORD_BITS["split second"])) return true;
  return false;
}

const unbarred = ({ barred }: Game, choices: readonly S.Choice[]): S.Choice[] =>
  choices.filter((choice) => !barred.some((one) => JSON.stringify(one) === JSON.stringify(choice)));

export function choicesAtPriority(game: Game, player: S.Player = game.priority): S.Choice[] {
  const choices = [PASS];
  const frozen = isFrozen(game);
  const cards = cardsWithin(game, player);
  for (const card of cards) {
    const { face, zone } = game.objects[S.slotOf(card)];
    if (face.abilities.hasChoices) addActivations(game, player, card, zone as Zone, frozen, choices);
  }
  addPermitted(game, player, cards);
  const means = meansOf(game, player);
  const main = isMainPhase(game, player);
  if (!frozen) for (const card of cards) addPlays(game, player, card, main, means, choices);
  const { board } = game;
  for (const ref of game.battlefield) {
    const object = game.objects[S.slotOf(ref)];
    if (board.traitsOf(object).abilities.hasChoices && board.controllerOf(object) === player)
      addActivations(game, player, ref, "battlefield", frozen, choices);
  }
  const sources = permanentSources(game, player);
  if (sources.length > 0 && (game.players[player].mana.length > 0 || sources.some(isFree))) choices.push(FLOAT);
  return game.barred.length === 0 ? choices : unbarred(game, choices);
}

export function take(game: Game, choice: S.Choice): void {
  const player = game.priority;
  if (choice.kind === "activate")
    activate(game, player, choice.source, game.traits(choice.source).abilities.activated[choice.ability]);
  else if (choice.kind === "loop") loop(game, player, choice.source);
  else if (choice.kind === "float") float(game, player);
  else if (choice.kind === "play" || choice.kind === "cast") {
    const face = game.object(choice.card).card.faces[choice.face];
    const { way, lingers } = licencesFor(game, player, choice.card, face)[choice.way];
    if (lingers > 0) useLingering(game, lingers, 1);
    if (choice.kind === "cast") cast(game, player, choice.card, face, way);
    else playLand(game, player, choice.card, face);
  }
}

function playLand(game: Game, player: S.Player, card: S.Ref, face: Traits): void {
  game.editPlayer(player).landsPlayed++;
  const land = moveOne(game, card, "battlefield", { controller: player, face: () => face });
  emit(game, eventOf("plays", player, land));
}

const isFree = ({ offers }: ManaSource): boolean => offers.some(({ input }) => !input);

function float(game: Game, player: S.Player): void {
  const usable = (ref: S.Ref) =>
    game.traits(ref).abilities.activated.filter((ability) => ability.production && canUse(game, player, ref, ability));
  const sources = permanentSources(game, player)
    .filter((source) => isFree(source) || usable(source.ref).length > 0)
    .map(({ ref }) => ref);
  const [source] = pick(game, player, "payment", S.NOBODY, sources, 1, 1);
  if (source === undefined) throw ILLEGAL;
  const abilities = usable(source);
  activate(
    game,
    player,
    source,
    abilities[
      chooseOption(
        game,
        player,
        "payment",
        source,
        abilities.map(({ label }) => label()),
      )
    ],
  );
}
