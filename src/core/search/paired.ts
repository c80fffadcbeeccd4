import { Z } from "../runs/wilson.ts";
import type { Finding } from "./detail.ts";
import type { PairedDifference } from "./report.ts";

/** Agresti and Min's interval: half a game is added to each cell, so that games which all agree still leave some doubt. */
function bound(gains: number, losses: number, games: number, side: 1 | -1): number {
  const [up, down, all] = [gains + 0.5, losses + 0.5, games + 2];
  const margin = (Z * Math.sqrt(up + down - (up - down) ** 2 / all)) / all;
  return Math.max(-1, Math.min(1, (up - down) / all + side * margin));
}

/** The second rate less the first, over the games that both have. */
export function pairedDifference(before: readonly Finding[], after: readonly Finding[]): PairedDifference {
  const games = Math.min(before.length, after.length);
  const tally = (hopeBefore: boolean, hopeAfter: boolean): [gains: number, losses: number] => {
    const isMet = (finding: Finding, hope: boolean): boolean => finding === "met" || (hope && finding === "unknown");
    const changes = before.slice(0, games).map((one, at) => +isMet(after[at], hopeAfter) - +isMet(one, hopeBefore));
    return [changes.filter((change) => change > 0).length, changes.filter((change) => change < 0).length];
  };
  const [gains, losses] = tally(false, false);
  const [low, high] = [bound(...tally(true, false), games, -1), bound(...tally(false, true), games, 1)];
  const direction = low > 0 ? "up" : high < 0 ? "down" : "unclear";
  return { value: games === 0 ? 0 : (gains - losses) / games, interval: [low, high], direction };
}
