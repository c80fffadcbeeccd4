import type { Random } from "../../odds/sample/random.ts";
import { NOBODY, type Question } from "../../rules/state.ts";
import { CREATURE, LAND } from "../../rules/traits.ts";
import { dueTurn } from "../due.ts";
import type { CurveSettings } from "../spec.ts";
import { type Answerer, best } from "./answers.ts";
import { ColourNeeds } from "./needs.ts";
import { purposeOf } from "./purpose.ts";
import type { Option, Options, Seen, Sight } from "./sight.ts";

/** A way to play, for one game. */
export interface Agent {
  /** The next thing to do in its main phase, which must be open. Nothing ends the turn. */
  act(sight: Sight, options: Options, mana: number): Option | undefined;
  answer(sight: Sight, question: Question): number;
}

/** The highest that is open. A rank of 0 is never taken. */
function firstOpen(sight: Sight, options: readonly Option[], rank: (option: Option) => number): Option | undefined {
  const ranks = options.map(rank);
  for (;;) {
    let top = -1;
    for (let at = 0; at < ranks.length; at++) if (ranks[at] > (top < 0 ? 0 : ranks[top])) top = at;
    if (top < 0 || sight.isOpen(options[top])) return options[top];
    ranks[top] = 0;
  }
}

/** Cracking a fetchland is part of the land drop. */
const freeAbility = (sight: Sight, { abilities }: Options): Option | undefined =>
  abilities.find((option) => option.use === "free" && sight.isOpen(option));

const isCycling = ({ choice, face }: Option): boolean =>
  choice.kind === "activate" && face.abilities.activated[choice.ability].zone === "hand";

/** Copies in hand are one option, but each is as likely to be played as any other land. */
function anyLand(sight: Sight, lands: readonly Option[], random: Random): Option {
  if (lands.length === 1) return lands[0];
  const { hand } = sight;
  const copies = lands.flatMap((option) => [
    option,
    ...hand.filter(({ ref, land }) => land === option.face && ref !== option.ref).map(() => option),
  ]);
  return copies[random.below(copies.length)];
}

/** Never mulligans. It plays any land, then anything that it can, in a random order, and discards at random. */
export function naiveAgent(answerer: Answerer, random: Random): Agent {
  return {
    act(sight, options) {
      const { lands, spells, abilities } = options;
      return (
        freeAbility(sight, options) ??
        (lands.length > 0
          ? anyLand(sight, lands, random)
          : firstOpen(sight, [...spells, ...abilities], (option) => (isCycling(option) ? 0 : 1 + random.share())))
      );
    },
    answer(sight, question) {
      const { topic, source, values } = question;
      return topic === "discard" && source === NOBODY
        ? values[random.below(values.length)]
        : answerer.answer(sight, question);
    },
  };
}

const dueOf = ({ face: { cost } }: Seen | Option): number => (cost ? dueTurn(cost) : 0);

/** An untapped land if that pays for something more. Otherwise a tapped one, while it costs nothing. Then by colour. */
function chooseLand(sight: Sight, lands: readonly Option[], mana: number): Option {
  if (lands.length === 1) return lands[0];
  const spells = [...sight.hand, ...sight.commanders].filter(({ face }) => face.cost);
  const needs = new ColourNeeds(spells, sight.permanents);
  // Two small spells can use the mana as well as one large one.
  let castable = 0;
  for (const spell of spells) {
    const isCast = !spell.blank && purposeOf(spell.face).role !== "answer";
    if (isCast && dueOf(spell) <= mana && needs.covers(spell.face, 0)) castable += dueOf(spell);
  }
  return best(lands, (land) => {
    const { colours, bounces } = land.purpose;
    // A spell with a land on its back is kept for as long as there is another land.
    const kept = land.choice.kind === "play" && land.choice.face > 0 && sight.offered(land.ref).face.cost ? 50 : 0;
    const gain = needs.gain(colours) - kept - (colours === 0 || (bounces && needs.sources === 0) ? 60 : 0);
    if (sight.entersTapped(land)) return gain + 1;
    let enabled = castable > mana ? 1 : 0;
    for (const spell of spells) {
      const due = dueOf(spell);
      if (due <= mana + 1 && needs.covers(spell.face, colours) && (due > mana || !needs.covers(spell.face, 0)))
        enabled = Math.max(enabled, due);
    }
    return gain + 2 * enabled;
  });
}

/** A ritual is held until it brings a spell within reach. */
function reachesMore(sight: Sight, option: Option, mana: number): boolean {
  const reach = mana + option.purpose.burst - (option.use ? 0 : dueOf(option));
  return [...sight.hand, ...sight.commanders].some(
    (card) =>
      card.ref !== option.ref &&
      !card.blank &&
      purposeOf(card.face).role !== "answer" &&
      dueOf(card) > mana &&
      dueOf(card) <= reach,
  );
}

/** A spell is cycled to look for a land, and a land when two more are in hand. */
function isWorthCycling(sight: Sight, { face }: Option): boolean {
  const lands = sight.hand.filter(({ land }) => land).length;
  return face.types & LAND ? lands > 2 : lands === 0;
}

/** With less, it stops digging. */
const SAFE = { cards: 15, life: 5 } as const;

const RANKS = { ramp: 400, draw: 300, other: 200, answer: 0, spare: 1 } as const;

/** Ramp, then draw, then the rest, the dearest first. An X comes last among its kind, to take what mana is left. */
function rankOf(sight: Sight, option: Option, mana: number): number {
  const { use, purpose, face } = option;
  const isRash =
    purpose.isFatal ||
    (purpose.draws && sight.cardsLeft < SAFE.cards) ||
    (use === "spare" && sight.life - purpose.life < SAFE.life);
  if (isRash) return 0;
  if (use === "burst" || (!use && purpose.burst > 0 && !purpose.draws && face.abilities.of("spell").length > 0))
    return reachesMore(sight, option, mana) ? RANKS.ramp + 90 : 0;
  if (use) return use === "ramp" ? RANKS.ramp : !isCycling(option) || isWorthCycling(sight, option) ? RANKS.spare : 0;
  // A rock for one mana or none has paid for itself at once.
  const isFree = purpose.role === "ramp" && purpose.colours !== 0 && face.manaValue <= 1 && !(face.types & CREATURE);
  return RANKS[purpose.role] + (face.cost?.x ? 0 : isFree ? 80 : 1 + face.manaValue);
}

/** Mulligans for lands, sequences them, and ramps first. */
export function defaultAgent(answerer: Answerer, { keepLands }: CurveSettings): Agent {
  return {
    act(sight, options, mana) {
      const { lands, spells, abilities } = options;
      const free = freeAbility(sight, options);
      if (free) return free;
      const land = lands.length > 0 ? chooseLand(sight, lands, mana) : undefined;
      // A land that returns another waits until that one has been tapped.
      if (land && !land.purpose.bounces) return land;
      return firstOpen(sight, [...spells, ...abilities], (option) => rankOf(sight, option, mana)) ?? land;
    },
    answer: (sight, question) =>
      question.topic === "mulligan"
        ? Number(sight.hand.filter(({ land }) => land).length < keepLands)
        : answerer.answer(sight, question),
  };
}
