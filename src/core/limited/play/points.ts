import { KEYWORD_BITS as HAS } from "../../rules/traits.ts";

// The bots weigh everything in points. A plain 2/2 on the battlefield is a little over four.

/** A card that nobody has seen yet. */
export const CARD = 2.9;
/** Removing a creature of one's choice. */
export const REMOVAL = 7.5;
/** One life, while there is plenty. */
export const LIFE = 0.35;
export const MANA = 0.5;
export const WIN = 200;

export function bodyWorth(power: number, toughness: number, keywords: number): number {
  const hits = Math.min(Math.max(0, power), 12) * (keywords & HAS["double strike"] ? 1.8 : 1);
  const stands = Math.min(toughness, 12);
  let worth = 0.9 + hits * (keywords & HAS.defender ? 0.5 : 1.3) + stands * 0.45;
  if (keywords === 0) return worth;
  if (keywords & HAS.flying) worth += 0.3 + hits * 0.55;
  else if (keywords & HAS.reach) worth += 0.4;
  if (keywords & HAS["first strike"]) worth += 0.2 + hits * 0.25;
  if (keywords & HAS.deathtouch && hits > 0) worth += Math.max(0.5, 2.4 - hits * 0.4);
  if (keywords & HAS.trample) worth += hits * 0.12;
  if (keywords & HAS.lifelink) worth += hits * 0.4;
  if (keywords & HAS.vigilance) worth += (hits + stands) * 0.08;
  if (keywords & (HAS.hexproof | HAS.shroud)) worth += hits * 0.2;
  if (keywords & HAS.indestructible) worth += 1 + hits * 0.4;
  return worth;
}

const LIFE_CURVE = Float64Array.from({ length: 200 }, (_, life) => 9 * Math.log(life + 3));
const DEATH = 50;
const PAST_DEATH = 20;

/** Each life counts for more as they run out. Below nothing it still slopes, so that every block there helps. */
export function lifeWorth(life: number): number {
  if (life <= 0) return LIFE_CURVE[0] - DEATH + life * PAST_DEATH;
  return LIFE_CURVE[Math.min(Math.ceil(life), LIFE_CURVE.length - 1)];
}

const NEXT_LAND = [7, 7, 6, 4.2, 2.8, 1.4, 0.7];

/** One more land, to a player who has this many in play and in hand. */
export const landWorth = (had: number): number => NEXT_LAND[had] ?? 0.3;
