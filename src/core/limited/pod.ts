import { Random } from "../odds/sample/random.ts";
import { scramble } from "../rules/lots.ts";
import type { Player } from "../rules/state.ts";
import { type Boosters, openSealed } from "./boosters.ts";
import { type Build, buildDecks } from "./build.ts";
import { Drafter, draft, POD_SIZE, tasteOf } from "./draft.ts";
import type { CardId } from "./set.ts";
import type { Shape } from "./shapes.ts";
import { type Format, LIMITED_LIMITS } from "./spec.ts";

/** What settles every pod of a round. */
export interface Round {
  readonly format: Format;
  readonly seed: number;
  /** From 0. Each round opens other boosters. */
  readonly number: number;
  readonly ratings: readonly number[];
  /** By colour: how far every bot leans towards it, for its having won in earlier rounds. */
  readonly leans?: readonly number[];
  readonly pods: number;
  readonly games: number;
}

export interface Pod {
  /** By seat. In a draft, in the order picked. */
  readonly pools: readonly (readonly CardId[])[];
  readonly builds: readonly Build[];
  /** Absent in sealed, which has no picks. */
  readonly packSize?: number;
  /** Its games' seeds come from this. */
  readonly salt: number;
}

export interface Pairing {
  readonly seats: readonly [number, number];
  /** Which of the two is on the play. */
  readonly first: Player;
  readonly seed: number;
}

/** Eight bots open, draft and build. */
export function dealPod(
  { shapes, boosters }: { readonly shapes: readonly Shape[]; readonly boosters: Boosters },
  { format, seed, number, ratings, leans }: Omit<Round, "pods" | "games">,
  index: number,
): Pod {
  const random = new Random(seed, number * LIMITED_LIMITS.pods + index);
  const salt = random.below(2 ** 31);
  const tastes = Array.from({ length: POD_SIZE }, () => tasteOf(ratings, random, leans));
  const { pools, packSize } =
    format === "draft"
      ? draft(
          tastes.map((taste) => new Drafter(shapes, taste)),
          boosters,
          random,
        )
      : { pools: tastes.map(() => openSealed(boosters, random)), packSize: undefined };
  const builds = pools.map((pool, seat) => buildDecks(pool, shapes, tastes[seat].values, 1)[0]);
  return { pools, builds, packSize, salt };
}

/** The round's games, shared out as evenly as can be. */
export const gamesOfPod = ({ games, pods }: Pick<Round, "games" | "pods">, index: number): number =>
  Math.floor(games / pods) + (index < games % pods ? 1 : 0);

export const seedOf = (salt: number, game: number): number => scramble(salt + game) >>> 0;

const TABLES = POD_SIZE / 2;
const CIRCLE = POD_SIZE - 1;

/**
 * A pod plays a round robin over and over, changing who starts each time. Decks meet only their own pod's, so that
 * pods are independent and can be resampled.
 */
export function pairingOf(salt: number, game: number): Pairing {
  const [sitting, table] = [Math.floor(game / TABLES), game % TABLES];
  const [one, other] = [sitting + table, sitting + CIRCLE - table].map((seat) => seat % CIRCLE);
  return { seats: [one, table === 0 ? CIRCLE : other], first: (sitting % 2) as Player, seed: seedOf(salt, game) };
}
