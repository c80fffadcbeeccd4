// How much of each Standard set's boosters the grammar reads, with no overrides. Run it to print the table.
import type { Status } from "../src/core/abilities/standing.ts";
import { FEWEST_CARDS, mainRun, type Printing } from "../src/core/limited/set-list.ts";
import { modelCard } from "../src/core/rules/link/card.ts";
import type { Definition } from "../src/core/rules/program.ts";
import { poolIndex } from "./pool.ts";

/** Shares of some cards. Those that are `played` are exact or approximated. */
export interface Shares {
  readonly played: number;
  readonly exact: number;
}

export interface SetShares {
  readonly code: string;
  readonly cards: number;
  readonly all: Shares;
  /** Commons and uncommons. */
  readonly low: Shares;
  /** Rares and mythics. */
  readonly high: Shares;
  readonly definitions: readonly Definition[];
}

/** Bans take a few cards out of a legal set, and reprints put many into a set that has rotated. */
const LEGAL_SHARE = 0.9;

function sharesOf(statuses: readonly Status[]): Shares {
  const share = (fits: (status: Status) => boolean): number => statuses.filter(fits).length / statuses.length;
  return { played: share((status) => status !== "unsupported"), exact: share((status) => status === "exact") };
}

export function standardSets(): SetShares[] {
  return poolIndex()
    .sets()
    .flatMap(({ code, printings, facts }) => {
      if (printings < FEWEST_CARDS || !["core", "expansion"].includes(facts?.type ?? "core")) return [];
      const run = mainRun(
        poolIndex()
          .printingsIn(code)
          .map(([number, card]): Printing => ({ number, card, rarity: facts?.rarities[number] ?? card.rarity })),
      );
      const legal = run.filter(({ card }) => card.legalities.standard === "legal");
      if (run.length < FEWEST_CARDS || legal.length < run.length * LEGAL_SHARE) return [];
      const cards = run.map(({ card, rarity }) => ({
        isLow: rarity.endsWith("common"),
        ...modelCard(card),
      }));
      const among = (...kinds: boolean[]): Shares =>
        sharesOf(cards.flatMap(({ isLow, status }) => (kinds.includes(isLow) ? status : [])));
      return {
        code: code.toUpperCase(),
        cards: cards.length,
        all: among(true, false),
        low: among(true),
        high: among(false),
        definitions: cards.map(({ definition }) => definition),
      };
    });
}

if (import.meta.filename === process.argv[1]) {
  const cell = ({ played, exact }: Shares): string => `${(100 * played).toFixed(0)}% (${(100 * exact).toFixed(0)}%)`;
  for (const { code, cards, all, low, high } of standardSets())
    console.log(`| ${[code, cards, ...[all, low, high].map(cell)].join(" | ")} |`);
}
