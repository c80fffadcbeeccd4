import { EVERY_TYPE } from "../cards/mana-cost.ts";
import { chooseOption, confirm, pick } from "./choices.ts";
import { untappedCreatures } from "./combat.ts";
import { apart, both, type Charge, canPay, canPropose, chooseX, FREE, loosened, manaCost, pay } from "./costs.ts";
import { tallied } from "./counters.ts";
import { setTapped } from "./deeds.ts";
import { emit, eventOf } from "./events.ts";
import { type Game, ILLEGAL } from "./game.ts";
import { plus } from "./lists.ts";
import type { Mode, Payable, Program, Target, Test, Way } from "./program.ts";
import * as S from "./state.ts";
import type { Affords } from "./targets.ts";
import { aim, announceTargets, legalFor, targeted } from "./targets.ts";
import type { Traits } from "./traits.ts";
import { moveOne } from "./zones.ts";

export const NORMALLY: Way = { label: "" };
export const FOR_FREE: Way = { label: "without paying its mana cost", cost: FREE };

export const NOTHING: Program = {
  id: 0,
  modes: [{ targets: S.NONE, run: () => undefined, label: () => "" }],
  least: 1,
  most: 1,
};

/** An Aura spell targets what it will enchant (CR 303.4a). */
function programOf({ abilities }: Traits): Program {
  abilities.program ??= abilities.of("spell")[0]?.program ?? {
    ...NOTHING,
    modes: [{ ...NOTHING.modes[0], targets: abilities.of("enchant").map(({ target }) => target) }],
  };
  return abilities.program;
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
  let cost = way.cost ? apart(way.cost) : face.cost && manaCost(face.cost);
  for (const ability of face.abilities.costsAsPrinted ? S.NONE : face.abilities.of("extra-cost"))
    if (cost && ability.least > 0) cost = both(cost, ability.cost);
  return cost && both(cost, way.extra && apart(way.extra));
}

const canHit = (game: Game, frame: S.Frame, target: Target, test: Test): boolean =>
  legalFor(game, frame, target).some((ref) => test(game, frame, ref));

/** Whether one of the spell's targets passes or, before they are chosen, could. */
function isAimed(game: Game, frame: S.Frame, test: Test): boolean {
  const program = programOf(game.traits(frame.source));
  return frame.modes.length > 0
    ? targeted(program, frame).some((ref) => test(game, frame, ref))
    : program.modes.some(({ targets }) => targets.some((target) => canHit(game, frame, target, test)));
}

/** A spell that can be paid for only with a discount for its target is offered only such targets. */
function withinMeans(game: Game, frame: S.Frame, program: Program, charge: Charge): Program {
  for (const { aimed, amount } of game.traits(frame.source).abilities.discounts) {
    if (
      !aimed ||
      !isAimed(game, frame, aimed) ||
      canPay(game, frame, { ...charge, change: charge.change + amount(game, frame) })
    )
      continue;
    const modes = program.modes.map((mode) => {
      const target = mode.targets.find((one) => canHit(game, frame, one, aimed));
      const candidates: Target["candidates"] = (now, own) =>
        target?.candidates(now, own).filter((ref) => aimed(now, own, ref)) ?? [];
      return { ...mode, targets: mode.targets.map((one) => (one === target ? { ...one, candidates } : one)) };
    });
    return { ...program, modes };
  }
  return program;
}

export function chargeFor(game: Game, frame: S.Frame, cost: Payable, fromCommandZone: boolean, help: number): Charge {
  const { source, you } = frame;
  let change = game.total("costs", source, you) - help;
  if (fromCommandZone) change += 2 * (game.players[you].commanderCasts[S.slotOf(source)] ?? 0);
  for (const { aimed, amount } of game.traits(source).abilities.discounts)
    if (!aimed || isAimed(game, frame, aimed)) change -= amount(game, frame);
  let floor = 0;
  for (const { rule, frame: own } of game.board.rulesOf("costs"))
    if (rule.floor && rule.covers(game, own, source, you)) floor = Math.max(floor, rule.floor);
  return floor > 0 ? { cost, change, to: "cast", floor } : { cost, change, to: "cast" };
}

const helpers = (game: Game, player: S.Player): S.Ref[] =>
  untappedCreatures(game, player).filter((ref) => game.traits(ref).power > 0);

const mostHelp = (game: Game, player: S.Player): number =>
  Math.max(0, ...helpers(game, player).map((ref) => game.traits(ref).power));

/** Harmonize (CR 702.180). Returns how much less the spell costs. */
function takeHelp(game: Game, player: S.Player, spell: S.Ref): number {
  const [helper] = pick(game, player, "payment", spell, helpers(game, player), 0, 1);
  if (helper === undefined) return 0;
  const { power } = game.traits(helper);
  setTapped(game, helper, true);
  return power;
}

/** CR 702.47. Only text with no targets can be spliced, so it needs nothing of the spell's frame. */
function spliced(program: Program, added: Program): Program {
  const modes = program.modes.map((mode) => ({
    ...mode,
    run(game: Game, frame: S.Frame): void {
      mode.run(game, frame);
      if (frame.modes.at(-1) === program.modes.indexOf(mode))
        added.modes[0].run(game, S.frameFor(frame.source, frame.you));
    },
  }));
  return { ...program, id: (program.id * 31 + added.id) | 0, modes };
}

/** A spell that is being cast, or only considered. */
interface Proposal {
  readonly game: Game;
  readonly frame: S.Frame;
  readonly face: Traits;
  readonly way: Way;
  readonly fromCommandZone: boolean;
  readonly help: number;
}

/** What any cost would come to for it. */
function charged({ game, frame, way, fromCommandZone, help }: Proposal, cost: Payable): Charge {
  return chargeFor(game, frame, way.loose ? loosened(cost, EVERY_TYPE) : cost, fromCommandZone, help);
}

/** Whether it has its targets and can be paid for, with some mode where modes have costs. */
function canFinish(proposal: Proposal, cost: Payable): boolean {
  const { game, frame, face, way } = proposal;
  const program = way.program ?? programOf(face);
  if (!program.modes[0].cost) return canPropose(game, frame, charged(proposal, cost), program);
  for (const mode of program.modes)
    if (canPropose(game, frame, charged(proposal, both(cost, mode.cost)), { ...program, modes: [mode] })) return true;
  return false;
}

function canFinishSomehow(proposal: Proposal, cost: Payable): boolean {
  const either = proposal.face.abilities.of("either-cost");
  if (either.length === 0) return canFinish(proposal, cost);
  for (const option of either[0].options) if (canFinish(proposal, both(cost, option.cost))) return true;
  return false;
}

let assumed: string | undefined;

/** Whether the card is being judged as if this optional cost were paid, which can change its targets or its price. */
export const isAssumed = (game: Game, card: S.Ref, mark: string): boolean =>
  assumed === mark && game.guise?.ref === card;

/** Timing apart. */
export function canCast(game: Game, player: S.Player, card: S.Ref, printed: Traits, way: Way): boolean {
  const face = way.face ?? printed;
  const cost = baseCost(face, way);
  const { card: definition, zone } = game.object(card);
  if (!cost || definition.blank) return false;
  game.guise = { ref: card, face, player };
  const help = way.helped ? mostHelp(game, player) : 0;
  const proposal = { game, frame: S.frameFor(card, player), face, way, fromCommandZone: zone === "command", help };
  const can =
    !game.rule("no-casting", player, card) &&
    (face.abilities.costsAsPrinted ? canFinish(proposal, cost) : canFinishWithExtras(proposal, cost));
  game.guise = undefined;
  return can;
}

function canFinishWithExtras(proposal: Proposal, cost: Payable): boolean {
  if (canFinishSomehow(proposal, cost)) return true;
  return proposal.face.abilities.of("extra-cost").some((extra) => {
    assumed = extra.mark;
    const can = extra.least === 0 && canFinishSomehow(proposal, both(cost, apart(extra.cost)));
    assumed = undefined;
    return can;
  });
}

/** CR 601.2b. Adds those of its additional costs that are chosen, and marks them. */
function withExtras(proposal: Proposal, base: Payable, marks: Record<string, number>): Payable {
  const { game, frame, face } = proposal;
  let cost = base;
  for (const { mark = "", least, most, cost: each } of face.abilities.of("extra-cost")) {
    for (let times = least; times < most; times++) {
      const more = both(cost, apart(each));
      marks[mark] = times + 1;
      const can = canFinishSomehow(proposal, more);
      if (times > 0) marks[mark] = times;
      else delete marks[mark];
      if (!can || (canFinishSomehow(proposal, cost) && !confirm(game, frame.you, frame.source))) break;
      [cost, marks[mark]] = [more, times + 1];
    }
  }
  for (const { options } of face.abilities.of("either-cost")) {
    const open = options.filter((option) => canFinish(proposal, both(cost, option.cost)));
    if (open.length === 0) throw ILLEGAL;
    cost = both(
      cost,
      open[
        chooseOption(
          game,
          frame.you,
          "payment",
          frame.source,
          open.map(({ label }) => label()),
        )
      ].cost,
    );
  }
  return cost;
}

const withModes = (cost: Payable, modes: readonly Mode[]): Payable =>
  modes.reduce((total, mode) => both(total, mode.cost), cost);

const affordsModes =
  (proposal: Proposal, cost: Payable): Affords =>
  (modes) =>
    canPay(proposal.game, proposal.frame, charged(proposal, withModes(cost, modes)));

/** The text and the cost with whatever the player splices on. */
function withSplices(proposal: Proposal, own: Program, base: Payable): [Program, Payable] {
  const { game, frame } = proposal;
  let [program, cost] = [own, base];
  for (const ref of game.zone("hand", frame.you)) {
    const [splice] = game.traits(ref).abilities.of("splice");
    if (!splice || !canPay(game, frame, charged(proposal, both(cost, splice.cost))) || !confirm(game, frame.you, ref))
      continue;
    game.flag(ref, S.SEEN * 3, true);
    [cost, program] = [both(cost, apart(splice.cost)), spliced(program, programOf(game.traits(ref)))];
  }
  return [program, cost];
}

function marksFor(from: string, way: Way): Record<string, number> {
  const marks: Record<string, number> =
    from === "hand" ? { cast: 1, "from hand": 1 } : { cast: 1, [`from ${from}`]: 1 };
  if (way.mark) marks[way.mark] = 1;
  if (way.exiles) marks.exiles = 1;
  if (way.face) marks[S.FACE_DOWN_MARK] = 1;
  return marks;
}

/** CR 601.2. Throws `ILLEGAL` if the choices made leave no way to finish. */
export function cast(game: Game, player: S.Player, card: S.Ref, printed: Traits, way: Way): S.Ref {
  const face = way.face ?? printed;
  const from = game.object(card).zone;
  const spell = moveOne(game, card, "stack", { controller: player, face: () => face });
  const frame = S.frameFor(spell, player);
  // Filled in as the choices are made. No other position can see it yet.
  const marks = marksFor(from, way);
  game.editMemory(spell).marks = marks;

  let program = way.program ?? programOf(face);
  let cost = baseCost(face, way) ?? FREE;
  const help = way.helped ? takeHelp(game, player, spell) : 0;
  const proposal = { game, frame, face, way, fromCommandZone: from === "command", help };
  if (face.subtypes.includes("Arcane")) [program, cost] = withSplices(proposal, program, cost);
  if (!face.abilities.costsAsPrinted) cost = withExtras(proposal, cost, marks);
  if (cost.hasX) chooseX(game, frame, charged(proposal, cost), program);
  if (frame.x > 0) game.editMemory(spell).x = frame.x;
  const priced = program.modes[0].cost !== undefined;
  const aimable = face.abilities.costsInFull ? program : withinMeans(game, frame, program, charged(proposal, cost));
  if (!aim(game, frame, aimable, priced ? affordsModes(proposal, cost) : undefined)) throw ILLEGAL;
  if (priced) for (const mode of frame.modes) cost = both(cost, program.modes[mode].cost);
  const item: S.StackItem = { ref: spell, kind: "spell", program, frame };
  game.stack = plus(game.stack, item);
  const receipt = pay(game, frame, charged(proposal, cost));
  if (receipt?.uncounterable) marks.uncounterable = 1;
  if (game.isLive(spell)) {
    const memory = game.editMemory(spell);
    memory.item = item;
    memory.spent = receipt?.spent ?? S.NONE;
  }
  if (from === "command")
    game.updatePlayer(player, { commanderCasts: tallied(game.players[player].commanderCasts, S.slotOf(spell), 1) });
  emit(game, eventOf("casts", player, spell));
  announceTargets(game, spell, program, frame);
  return spell;
}
