import { confirm } from "./choices.ts";
import { both, type Charge, canPay, chooseX, FREE, manaCost, pay } from "./costs.ts";
import { tallied } from "./counters.ts";
import { emit, eventOf } from "./events.ts";
import { type Game, ILLEGAL } from "./game.ts";
import type { Payable, Program, Way } from "./program.ts";
import * as S from "./state.ts";
import { aim, announceTargets, canAim } from "./targets.ts";
import type { Traits } from "./traits.ts";
import { move } from "./zones.ts";

export const NORMALLY: Way = { label: "" };
export const FOR_FREE: Way = { label: "without paying its mana cost", cost: FREE };

const NOTHING: Program = {
  id: 0,
  modes: [{ targets: S.NONE, run: () => undefined, label: () => "" }],
  least: 1,
  most: 1,
};
const programs = new WeakMap<Traits, Program>();

/** An Aura spell targets what it will enchant (CR 303.4a). */
function programOf(face: Traits): Program {
  const known = programs.get(face);
  if (known) return known;
  const targets = face.abilities.of("enchant").map(({ target }) => target);
  const program = face.abilities.of("spell")[0]?.program ?? { ...NOTHING, modes: [{ ...NOTHING.modes[0], targets }] };
  programs.set(face, program);
  return program;
}

/** Judges the card as the spell or land that this face would be. */
export function supposing<T>(game: Game, ref: S.Ref, face: Traits, player: S.Player, judge: () => T): T {
  game.guise = { ref, face, player };
  const verdict = judge();
  game.guise = undefined;
  return verdict;
}

/** With its compulsory additional costs. Nothing for a card that has no mana cost (CR 118.6). */
function baseCost(face: Traits, way: Way): Payable | undefined {
  let cost = way.cost ?? (face.cost && manaCost(face.cost));
  for (const ability of face.abilities.all)
    if (cost && ability.kind === "extra-cost" && ability.least > 0) cost = both(cost, ability.cost);
  return cost && both(cost, way.extra);
}

function chargeFor(game: Game, frame: S.Frame, cost: Payable, fromCommandZone: boolean): Charge {
  const { source, you } = frame;
  let change = game.total("costs", source, you);
  if (fromCommandZone) change += 2 * (game.players[you].commanderCasts[S.slotOf(source)] ?? 0);
  for (const ability of game.traits(source).abilities.all)
    if (ability.kind === "discount") change -= ability.amount(game, frame);
  return { cost, change, to: "cast" };
}

/** Timing apart. */
export function canCast(game: Game, player: S.Player, card: S.Ref, face: Traits, way: Way): boolean {
  const cost = baseCost(face, way);
  const { card: definition, zone } = game.object(card);
  if (!cost || definition.blank || game.rule("no-casting", player)) return false;
  return supposing(game, card, face, player, () => {
    const frame = S.frameFor(card, player);
    // With an X, which targets are legal is not known until it is chosen.
    return (
      canPay(game, frame, chargeFor(game, frame, cost, zone === "command")) &&
      (cost.hasX || canAim(game, frame, programOf(face)))
    );
  });
}

/** CR 601.2. Throws `ILLEGAL` if the choices made leave no way to finish. */
export function cast(game: Game, player: S.Player, card: S.Ref, face: Traits, way: Way): S.Ref {
  const from = game.object(card).zone;
  const [spell] = move(game, [card], "stack", { controller: player, face: () => face });
  const frame = S.frameFor(spell, player);
  const program = programOf(face);
  const mark = (name: string | undefined): void =>
    game.remember(spell, { marks: tallied(game.object(spell).memory.marks, name ?? "", +!!name) });
  for (const name of ["cast", `from ${from}`, way.mark, way.exiles ? "exiles" : undefined]) mark(name);

  let cost = baseCost(face, way) ?? FREE;
  const charged = (total: Payable): Charge => chargeFor(game, frame, total, from === "command");
  for (const extra of face.abilities.of("extra-cost")) {
    for (
      let times = extra.least;
      times < extra.most && canPay(game, frame, charged(both(cost, extra.cost))) && confirm(game, player, spell);
      times++
    ) {
      cost = both(cost, extra.cost);
      mark(extra.mark);
    }
  }
  chooseX(game, frame, charged(cost));
  game.remember(spell, { x: frame.x });
  if (!aim(game, frame, program)) throw ILLEGAL;
  const item: S.StackItem = { ref: spell, kind: "spell", program, frame };
  game.stack = [...game.stack, item];
  const receipt = pay(game, frame, charged(cost));
  if (receipt?.uncounterable) mark("uncounterable");
  game.remember(spell, { item, spent: receipt?.spent ?? S.NONE });
  if (from === "command")
    game.updatePlayer(player, { commanderCasts: tallied(game.players[player].commanderCasts, S.slotOf(spell), 1) });
  emit(game, eventOf("casts", player, spell));
  announceTargets(game, spell, program, frame);
  return spell;
}
