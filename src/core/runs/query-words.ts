import { describeQuery } from "../odds/criteria/editing/picks.ts";
import type { OddsReport } from "../odds/report.ts";

/** A label that is or starts with one of the report's queries, with that query in a player's words if it has any. */
export function inWords(label: string, { queries }: Pick<OddsReport, "queries">): string {
  const [longest] = queries
    .map(({ query }) => query)
    .filter((query) => label === query || (label.startsWith(query) && CLAUSE_ENDING.test(label.slice(query.length))))
    .sort((a, b) => b.length - a.length);
  const words = longest === undefined ? label : (describeQuery(longest)?.concat(label.slice(longest.length)) ?? label);
  return words === label ? label : words[0].toUpperCase() + words.slice(1);
}

/** What follows a query in a clause's or a group's label, as against the rest of a longer query. */
const CLAUSE_ENDING = /^( [a-z ]+\d*$|: )/;
