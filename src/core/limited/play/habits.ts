import { MANA_TYPES } from "../../cards/mana-cost.ts";
import type { Game } from "../../rules/game.ts";
import * as S from "../../rules/state.ts";
import { KEYWORD_BITS, LAND } from "../../rules/traits.ts";
import { colourNeeds, keeps, wanting } from "./cards.ts";
import { planAttack, planBlocks } from "./combat.ts";
import { holdsTrick } from "./moments.ts";
import { CARD, landWorth } from "./points.ts";
import { aimFor } from "./roles.ts";
import { landsOf, permanentWorth } from "./standing.ts";
import { faceWorth } from "./worth.ts";

function best(values: readonly number[], worth: (value: number) => number): number {
  let [chosen, most] = [values[0], Number.NEGATIVE_INFINITY];
  for (const value of values) {
    const own = worth(value);
    if (own > most) [chosen, most] = [value, own];
  }
  return chosen;
}

/** What a thing is worth to whoever has it. */
function appraising(game: Game, player: S.Player): (ref: S.Ref) => number {
  let wanted: ((ref: S.Ref) => number) | undefined;
  return (ref) => {
    if (!S.isObject(ref)) return 1;
    const { zone, face } = game.object(ref);
    if (zone === "stack") return faceWorth(face);
    if (zone === "battlefield")
      return (
        permanentWorth(game, ref) +
        (face.types & LAND ? 1 + landWorth(landsOf(game, game.controller(ref)).inPlay - 1) : 0)
      );
    wanted ??= wanting(game, player);
    return wanted(ref);
  };
}

/** The things on offer that are worth trying, the likeliest first. */
export function candidates(game: Game, { player, source, values, topic }: S.Question): number[] {
  const worth = appraising(game, player);
  const things = values
    .filter((ref) => ref !== S.NOBODY)
    .map((ref) => ({ ref, worth: worth(ref), isOwn: game.controller(ref) === player }));
  things.sort((a, b) => b.worth - a.worth);
  const [own, theirs] = [true, false].map((side) => things.filter(({ isOwn }) => isOwn === side).map(({ ref }) => ref));
  const none = values.includes(S.NOBODY) ? [S.NOBODY] : [];
  const first = things[0]?.ref ?? S.NOBODY;
  const isCards = S.isObject(first) && !["battlefield", "stack"].includes(game.object(first).zone);
  if (isCards) return [own[0], theirs[0], ...none].filter((ref) => ref !== undefined);
  const aim = topic === "target" && S.isObject(source) ? aimFor(game.traits(source).abilities) : "either";
  if (aim === "harm" && theirs.length > 0)
    return [...theirs, ...(game.stack.some(({ frame }) => frame.you !== player) ? own : []), ...none];
  if (aim === "help" && own.length > 0) return [...own, ...none];
  return theirs.length === 0 && aim === "harm" ? [...own, ...none] : [...theirs, ...own, ...none];
}

/** Enough to kill a blocker, or else nothing, so that the rest goes to the next. */
function share(game: Game, { source, values }: S.Question): number {
  if (!S.isObject(source) || !game.traits(source).toughness) return values[values.length - 1];
  const { damage, blocking } = game.object(source);
  const lethal = game.has(blocking, KEYWORD_BITS.deathtouch) ? 1 : game.traits(source).toughness - damage;
  return values.find((amount) => amount >= lethal) ?? values[0];
}

function commonestType(game: Game, { player, values, labels = [] }: S.Question): number {
  const counts = new Map<string, number>();
  for (const object of game.objects)
    if (object?.owner === player && object.zone !== "graveyard")
      for (const type of object.face.subtypes)
        counts.set(type, (counts.get(type) ?? 0) + (object.zone === "library" ? 1 : 3));
  return best(values, (at) => counts.get(labels[at]) ?? 0);
}

function neededColour(game: Game, { player, values, labels = [] }: S.Question): number {
  const needs = colourNeeds(game, player, "in play");
  const colourOf = (label: string): number =>
    label.startsWith("{")
      ? MANA_TYPES.indexOf(label[1] as "W")
      : ["white", "blue", "black", "red", "green"].indexOf(label.toLowerCase());
  return best(values, (at) => needs[colourOf(labels[at])] ?? 0);
}

/** One's own worst and the opponent's best, and nothing at all if even that is too good to lose. */
function toLose(game: Game, { player, values }: S.Question, bar: number): number {
  const worth = appraising(game, player);
  return best(values, (ref) => (ref === S.NOBODY ? -bar : game.controller(ref) === player ? -worth(ref) : worth(ref)));
}

/** Answers by rule of thumb, for either player. Attacks and blocks are planned whole, at their first question. */
export class Habits {
  #attack: ReadonlyMap<S.Ref, S.Ref> | undefined;
  #blocks: ReadonlyMap<S.Ref, readonly S.Ref[]> | undefined;

  /** `look` gives the game as the one who is asked sees it. */
  answer(look: () => Game, question: S.Question): number {
    const { player, topic, source, values } = question;
    if (topic === "attack") {
      if (!values.includes(S.NOBODY)) return values[0];
      if (!this.#attack) {
        const game = look();
        this.#attack = planAttack(game, player, holdsTrick(game, player)).targets;
      }
      // A toll can close off the attack that it planned.
      return values.find((target) => target === this.#attack?.get(source)) ?? S.NOBODY;
    }
    if (topic !== "block") return answer(look(), question);
    this.#blocks ??= planBlocks(look(), player);
    return this.#blocks.get(source)?.find((ref) => values.includes(ref)) ?? values[values.length - 1];
  }
}

function answer(game: Game, question: S.Question): number {
  const { player, topic, values, answers } = question;
  const last = values[values.length - 1];
  if (topic === "mulligan") return keeps(game, player) ? 0 : 1;
  if (answers === "numbers") return topic === "divide" ? share(game, question) : last;
  if (answers === "options") {
    if (topic === "colour") return neededColour(game, question);
    if (topic === "type") return commonestType(game, question);
    return question.labels?.[last] === "Yes" ? last : values[0];
  }
  switch (topic) {
    case "target":
      return candidates(game, question)[0];
    case "bottom":
    case "discard":
    case "sacrifice":
    case "payment":
      return toLose(game, question, topic === "payment" ? Number.POSITIVE_INFINITY : CARD);
    case "put-away":
      return toLose(game, question, CARD * 0.8);
    default: {
      const worth = appraising(game, player);
      return best(values, (ref) => (ref === S.NOBODY ? 0 : worth(ref)));
    }
  }
}
