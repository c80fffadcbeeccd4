import type { Command } from "commander";
import type { Card } from "../../core/cards/card.ts";
import { parseQuery } from "../../core/cards/query/parse.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { openHome } from "../../service/home.ts";
import { printJson, tell } from "../output.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options {
  readonly index?: string;
  readonly limit?: number;
  readonly details?: boolean;
}

export function define(command: Command): void {
  command
    .description("list the cards that match a query, by name")
    .argument("<query...>", `such as 't:land o:"draw a card"'`)
    .option("--details", "give each card's cost, type, text and tags too")
    .option("--limit <number>", "list no more than this many", wholeNumber(1, 1_000_000))
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    // A query may start with the minus sign that negates a term.
    .allowUnknownOption()
    .action((words: string[], { index: file, limit, details }: Options) => {
      const flag = words.find((word) => word.startsWith("--"));
      if (flag) command.error(`error: unknown option '${flag}'`);
      const query = parseQuery(words.join(" "));
      const index = openIndex(openHome(), file);
      const ids = index.search(query);
      const cards = ids
        .slice(0, limit)
        .map((id) => (details ? detailsOf(index.entryAt(id).card) : { name: index.nameAt(id) }));
      printJson({ total: ids.length, cards });
      tell(`${ids.length.toLocaleString("en")} of ${index.ids().length.toLocaleString("en")} cards match.`);
      if (index.isStarter) tell("These are only the starter cards. `foretell sync` fetches the rest.");
    });
}

function detailsOf({ name, faces, manaValue, identity, produces, tags }: Card): object {
  return {
    name,
    mana_value: manaValue,
    color_identity: identity,
    produced_mana: produces,
    tags,
    faces: faces.map(({ manaCost, typeLine, text, ...rest }) => ({
      ...rest,
      mana_cost: manaCost,
      type_line: typeLine,
      oracle_text: text,
    })),
  };
}
