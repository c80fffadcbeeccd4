import type { Effect, Mana, Restriction } from "../../abilities/script/effect.ts";
import type { Things } from "../../abilities/script/things.ts";
import { EVERY_TYPE, type Palette, parseManaCost, symbolsOf } from "../../cards/mana-cost.ts";
import { chooseOption } from "../choices.ts";
import type { Game } from "../game.ts";
import { couldProduce } from "../mana/could-produce.ts";
import { addMana } from "../mana/pay.ts";
import type { Production, Read, Spendable } from "../program.ts";
import { type Frame, NONE } from "../state.ts";
import { ANY_COLOUR, countBits, LAND } from "../traits.ts";
import { linkAmount } from "./amounts.ts";
import { linkFilter, listOf } from "./filter.ts";
import { linkChosen } from "./qualities.ts";
import { OBJECTS, type Scope, unsupported } from "./scope.ts";
import { linkThings } from "./things.ts";

export type Adding = Extract<Effect, { do: "add" }>;

const typesIn = (palette: Palette): Palette[] => [1, 2, 4, 8, 16, 32].filter((type) => palette & type);

function repeated(units: readonly Palette[], times: number): Palette[] {
  const all: Palette[] = [];
  for (let time = 0; time < times; time++) all.push(...units);
  return all;
}

function unitsOf(symbols: string): Palette[] {
  const { pips, generic, x } = parseManaCost(symbols);
  return generic > 0 || x > 0 || pips.some(({ or }) => or)
    ? unsupported(`${symbols} cannot be added`)
    : pips.map(({ palette }) => palette);
}

function opposingColours(game: Game, { you }: Frame): Palette {
  const lands = game.battlefield.filter((ref) => game.controller(ref) !== you && game.traits(ref).types & LAND);
  return couldProduce(game, lands, ANY_COLOUR);
}

function linkPalette(scope: Scope, { among, what }: Extract<Mana, { makes: "colours" }>): Read<Palette> {
  switch (among) {
    case "any":
      return () => ANY_COLOUR;
    case "identity":
      return (game, { you }) => game.table.identities[you];
    case "chosen":
      return linkChosen(scope).colour;
    case "opposing-lands":
      return opposingColours;
    case "colours-of":
    case "colours-made":
    case "types-made": {
      const list = listOf(linkFilter(scope, what ?? unsupported("mana like that of nothing")));
      return among === "colours-of"
        ? (game, frame) => list(game, frame).reduce((all, ref) => all | game.traits(ref).colours, 0)
        : (game, frame) => couldProduce(game, list(game, frame), among === "types-made" ? EVERY_TYPE : ANY_COLOUR);
    }
    case "imprinted":
      return (game, { source }) =>
        game
          .object(source)
          .memory.exiled.reduce((all, ref) => all | (game.isLive(ref) ? game.traits(ref).colours : 0), 0);
  }
}

function linkMade(scope: Scope, mana: Mana): Production["makes"] {
  if (mana.makes === "symbols") {
    const [units, times] = [unitsOf(mana.symbols), mana.per === undefined ? undefined : linkAmount(scope, mana.per)];
    const once = [units];
    return times ? (game, frame) => [repeated(units, times(game, frame))] : () => once;
  }
  const [count, palette, { mixed }] = [linkAmount(scope, mana.count), linkPalette(scope, mana), mana];
  const types = mana.among === "types-made" ? EVERY_TYPE : ANY_COLOUR;
  return (game, frame) => {
    const [times, colours] = [count(game, frame), palette(game, frame) & types];
    if (colours === 0) return NONE;
    return mixed || times === 1
      ? [repeated([colours], times)]
      : typesIn(colours).map((unit) => repeated([unit], times));
  };
}

function linkRestriction(scope: Scope, { cast, activate, uncounterable }: Restriction): Spendable {
  const test = (things: Things | undefined): Spendable["cast"] =>
    things && scope.aside(() => linkThings(scope, things, OBJECTS, { pattern: true })).has;
  return { cast: test(cast), activate: test(activate), uncounterable: uncounterable === true };
}

export const isAlwaysTheSame = (mana: Mana): boolean =>
  mana.makes === "symbols" ? mana.per === undefined : mana.among === "any" && typeof mana.count === "number";

export function linkAdding(
  scope: Scope,
  { mana, only: restriction, keeps }: Adding,
): Pick<Production, "makes" | "only"> & { run: Read<void> } {
  const options = mana.map((one) => scope.aside(() => linkMade(scope, one)));
  const only = keeps ? { keeps, uncounterable: false } : restriction && linkRestriction(scope, restriction);
  // "{W} or {U}" is one mana of either type, which is quicker to plan with than two offers.
  const merged: Production["makes"] = (game, frame) => {
    const all = options.length === 1 ? options[0](game, frame) : options.flatMap((made) => made(game, frame));
    return all.length > 1 && all.every((units) => units.length === 1)
      ? [[all.reduce((either, [unit]) => either | unit, 0)]]
      : all;
  };
  const isFixed = mana.every(isAlwaysTheSame);
  let fixed: ReturnType<Production["makes"]> | undefined;
  const makes: Production["makes"] = (game, frame) => {
    if (isFixed) fixed ??= merged(game, frame);
    return fixed ?? merged(game, frame);
  };
  const run: Read<void> = (game, frame) => {
    const alternatives = makes(game, frame);
    const ask = (labels: string[]): number => chooseOption(game, frame.actor, "colour", frame.source, labels);
    for (const unit of alternatives.length > 0
      ? alternatives[ask(alternatives.map((units) => units.flatMap(symbolsOf).join("")))]
      : []) {
      addMana(
        game,
        frame.actor,
        countBits(unit) > 1 && game.table.payments !== "deferred" ? typesIn(unit)[ask(symbolsOf(unit))] : unit,
        1,
        only && { rule: only, frame: { ...frame } },
      );
    }
  };
  return { makes, only, run };
}
