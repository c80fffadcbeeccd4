import { hasPart, partsOf } from "../../abilities/script/walk.ts";
import { type Palette, paletteOf } from "../../cards/mana-cost.ts";
import type { Game } from "../../rules/game.ts";
import type { Definition } from "../../rules/program.ts";
import { type Player, type Ref, slotOf } from "../../rules/state.ts";
import { ANY_COLOUR, LAND } from "../../rules/traits.ts";
import { CARD, landWorth } from "./points.ts";
import { UNSEEN } from "./sight.ts";
import { isLand, landsOf, spellWorth } from "./standing.ts";

// Which cards a player wants, given the lands and spells that they have.

const COLOURS = 5;

const palettes = new WeakMap<Definition, Palette>();

/** Those that a land can make, or fetch. */
export function coloursFrom(land: Definition): Palette {
  let palette = palettes.get(land);
  if (palette !== undefined) return palette;
  const scripts = land.faces.flatMap(({ abilities }) => abilities.activated.map(({ script }) => script));
  const made = partsOf(scripts, "do", ["add"]).flatMap(({ mana }) => mana);
  const isAny = hasPart(scripts, "do", ["search"]) || made.some(({ makes }) => makes === "colours");
  palette = isAny
    ? ANY_COLOUR
    : paletteOf(made.flatMap((one) => (one.makes === "symbols" ? [...one.symbols] : []))) & ANY_COLOUR;
  palettes.set(land, palette);
  return palette;
}

/** By colour: how much the hand would gain from one more source of it. */
export function colourNeeds(game: Game, player: Player, counting: "in play" | "in hand too"): number[] {
  const sources = Array<number>(COLOURS).fill(0);
  const hand = game.zone("hand", player).map((ref) => game.objects[slotOf(ref)].card);
  const count = (land: Definition): void => {
    const palette = coloursFrom(land);
    for (let colour = 0; colour < COLOURS; colour++) if (palette & (1 << colour)) sources[colour]++;
  };
  for (const ref of game.battlefield)
    if (game.traits(ref).types & LAND && game.controller(ref) === player) count(game.object(ref).card);
  if (counting === "in hand too") for (const card of hand) if (isLand(card)) count(card);
  return sources.map((had, colour) => {
    let need = 0.2 / (1 + had);
    for (const { resting } of hand) {
      const pips = resting.cost?.pips.filter(({ palette }) => palette & (1 << colour)).length ?? 0;
      need += pips > had ? 1 + 1 / (1 + resting.manaValue) : pips > 0 ? 0.2 / had : 0;
    }
    return need;
  });
}

export const needFor = (needs: readonly number[], palette: Palette): number =>
  needs.reduce((total, need, colour) => total + (palette & (1 << colour) ? need : 0), 0);

/** What having each card in hand is worth to the player, given the rest of that hand. */
export function wanting(game: Game, player: Player): (ref: Ref) => number {
  const { inPlay, inHand } = landsOf(game, player);
  let needs: number[] | undefined;
  return (ref) => {
    const { card, zone, owner } = game.object(ref);
    if (card === UNSEEN) return CARD;
    if (!isLand(card)) return spellWorth(card, inPlay + inHand);
    needs ??= colourNeeds(game, player, "in hand too");
    const isHeld = zone === "hand" && owner === player;
    return landWorth(inPlay + inHand - (isHeld ? 1 : 0)) + Math.min(2.5, needFor(needs, coloursFrom(card)));
  };
}

/** Of the seven cards dealt. */
export function keeps(game: Game, player: Player): boolean {
  const { inHand } = landsOf(game, player);
  return inHand >= 2 && inHand <= 5;
}
