import type { Random } from "../../odds/sample/random.ts";
import { type GameBot, newGame } from "../engine/machine.ts";
import type { Choice } from "../engine/play.ts";
import { type Ability, type Card, type Face, NO_CARD, type Offer, type Rules } from "../engine/rules.ts";
import { ownerAt, View } from "../engine/view.ts";
import { type Aims, aimsOf, firedBy } from "./aims.ts";
import { Appraiser, type Strengths } from "./appraiser.ts";

/** Each game's bot rates each card up to this much higher or lower, so that close rivals all get tried. */
const TASTE = 0.25;
/** The turns for which a card that stays in play is expected to. */
const STAY = 2;
/** A card is taken to be worth this much more for each unit that it costs, since a designer priced it. */
const PRICED = 0.03;
const HAIR = 1e-6;
const FEW_ACTIONS = 10;

interface Study {
  readonly aims: Aims;
  readonly strengths: Strengths;
}

const studies = new WeakMap<Rules, Study>();

const removesItself = ({ steps }: Ability): boolean =>
  steps.some(({ deed }) => deed.do === "move" && deed.picking === undefined);

/** Sizes up every card on a table of its own, so that nothing is learnt from the game in hand. */
function study(rules: Rules): Study {
  const aims = aimsOf(rules);
  const view = new View(newGame(rules, 0).table, 0);
  const plays = rules.actions.filter(({ of, from }) => of === "me" && from.some((zone) => aims.hands.has(zone)));
  const playEvents = new Set(plays.flatMap(({ steps }) => firedBy(steps)));
  const effort = rules.faces.map((face) => {
    const [offer] = plays.flatMap(({ offers }) => offers[face.index]);
    return offer ? effortOf(face, offer, view) : 0;
  });

  const sizeUp = (known: Strengths): Strengths => {
    const appraiser = new Appraiser(view, aims, known, true);
    const played = rules.faces.map((face) => {
      const card = rules.faceOf.indexOf(face.index);
      const gains = plays
        .flatMap(({ offers }) => offers[face.index])
        .map(({ action, cost }) => {
          const loss = appraiser.about(card, NO_CARD).cost(cost);
          const gain = card === NO_CARD ? 0 : appraiser.steps(action.steps);
          return Math.max(gain - loss, gain / 3);
        });
      return gains.length === 0 ? 0 : Math.max(...gains);
    });
    const lasts = (ability: Ability): number => (removesItself(ability) ? 0.2 : ability.if ? 1 : STAY);
    const standing = rules.faces.map(({ index, abilities }) => {
      const card = rules.faceOf.indexOf(index);
      return abilities
        .filter(({ on }) => !playEvents.has(on) && !aims.arrivals.has(on))
        .reduce((sum, ability) => sum + lasts(ability) * appraiser.about(card, card).ability(ability), 0);
    });
    return { played, standing, effort };
  };
  // A card that fetches others can be rated only once they have been.
  const nothing = rules.faces.map(() => 0);
  const rough = sizeUp({ played: nothing, standing: nothing, effort });
  return { aims, strengths: sizeUp(rough) };
}

/** What playing a card takes from the trackers that every turn starts with, less what it gives back. */
function effortOf({ abilities }: Face, { cost }: Offer, view: View): number {
  const deeds = abilities.flatMap(({ steps }) => steps.map(({ deed }) => deed));
  const signed = cost
    .filter(({ tracker }) => tracker.resets && tracker.start > 0)
    .flatMap(({ tracker, amount }) => [
      (view.read(amount, view.frame()) ?? 1) / tracker.start,
      ...deeds.map((deed) =>
        deed.do === "change" && deed.how === "add" && deed.tracker === tracker
          ? -(view.read(deed.amount, view.frame()) ?? 1) / tracker.start
          : 0,
      ),
    ]);
  return signed.reduce((sum, part) => sum + part, 0);
}

function gainOf(
  choice: Choice,
  appraiser: Appraiser,
  view: View,
  { card, self }: Record<"card" | "self", Card>,
): number {
  switch (choice.kind) {
    case "pass":
      return 0;
    case "card":
      return appraiser.about(card, self).handling(choice.deed, choice.card, false) - HAIR;
    case "option":
      return appraiser.about(card, self).steps(choice.option.steps);
    case "player":
      return appraiser.about(card, self).as(choice.seat, choice.deed.steps);
    case "action": {
      const { action, ability, cost } = choice.offer;
      const loss = appraiser.about(choice.card, ability ? choice.card : NO_CARD).cost(cost);
      const priced = choice.card === NO_CARD || ability ? 0 : PRICED * appraiser.frame.paid;
      const gain = priced + (ability ? appraiser.steps(ability.steps) : 0) + appraiser.steps(action.steps) - loss;
      // An action that seems to do nothing is worth taking only if it uses up a card.
      return gain + (!ability && isOwn(choice.card, view) ? HAIR : -HAIR);
    }
  }
}

function isOwn(card: Card, view: View): boolean {
  return card !== NO_CARD && ownerAt(view.placeOf(card)) === view.viewer;
}

function isFree(choice: Choice, appraiser: Appraiser, view: View): boolean {
  if (choice.kind !== "action") return false;
  const { card, offer } = choice;
  return offer.cost.length === 0 || (isOwn(card, view) && appraiser.paysForItself(card, offer.cost));
}

/** The free play of its strongest card, or -1. Every good one will be made in the end, so the rest need no look yet. */
function strongestPlay(choices: readonly Choice[], appraiser: Appraiser, view: View, { played }: Strengths): number {
  let best = -1;
  let most = 0;
  for (let at = 0; at < choices.length; at++) {
    const choice = choices[at];
    if (choice.kind !== "action" || choice.offer.ability || choice.offer.action.limit <= FEW_ACTIONS) continue;
    if (!isFree(choice, appraiser, view) || !isOwn(choice.card, view)) continue;
    const strength = played[view.face(choice.card).index];
    if (strength > most) {
      best = at;
      most = strength;
    }
  }
  return best;
}

/** Takes the choice that seems to gain the most at once. It plans nothing, and knows no game but by its rules. */
export function greedyBot(rules: Rules, random: Random): GameBot {
  const studied = studies.get(rules) ?? study(rules);
  studies.set(rules, studied);
  const { played, standing, effort } = studied.strengths;
  const tastes = rules.faces.map(() => 1 + TASTE * (2 * random.share() - 1));
  const own = {
    played: tastes.map((taste, face) => played[face] * taste),
    standing: tastes.map((taste, face) => standing[face] * taste),
    effort,
  };
  return ({ choices }, view) => {
    const appraiser = new Appraiser(view, studied.aims, own, false);
    const asked = view.frame();
    const gainAt = (at: number): number => {
      appraiser.frame.paid = asked.paid;
      return gainOf(choices[at], appraiser, view, asked);
    };
    // It does what is free before it spends anything, so that it knows how much it has.
    const freeFirst = view.actionsLeft > FEW_ACTIONS;
    const strongest = freeFirst ? strongestPlay(choices, appraiser, view, own) : -1;
    if (strongest >= 0 && gainAt(strongest) > 0) return strongest;
    let best = 0;
    let most = Number.NEGATIVE_INFINITY;
    let level = 0;
    for (let sweep = freeFirst ? 0 : 1; sweep < 2 && most <= 0; sweep++) {
      for (let at = 0; at < choices.length; at++) {
        if ((freeFirst && isFree(choices[at], appraiser, view)) !== (sweep === 0)) continue;
        const gain = gainAt(at);
        if (gain > most) level = 0;
        if (gain >= most && (level++ === 0 || random.below(level) === 0)) {
          best = at;
          most = gain;
        }
      }
    }
    return best;
  };
}
