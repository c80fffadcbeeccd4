import type { Command } from "commander";
import { DECK_SIZES, printSources, sourcesFor, usualManabase } from "../../core/curve/sources/needs.ts";
import { printJson, tell } from "../output.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options {
  readonly deckSize: number;
  readonly lands?: number;
}

export function define(command: Command): void {
  command
    .description("count the coloured sources that a mana cost needs")
    .argument("<cost>", "a mana cost, such as {1}{W}{W} or 1WW")
    .option(
      "--deck-size <number>",
      "cards in the library; 98 to 100 is Commander",
      wholeNumber(DECK_SIZES.least, DECK_SIZES.most),
      60,
    )
    .option(
      "--lands <number>",
      "lands among them (default: 17 of 40, 25 of 60, 41 of 99)",
      wholeNumber(1, DECK_SIZES.most),
    )
    .action((cost: string, { deckSize, lands }: Options) => {
      const report = sourcesFor(cost, usualManabase(deckSize, lands));
      printJson(report);
      tell(printSources(report));
    });
}
