// usage: cards-cold.ts TASK [TEXT]
// Prints the milliseconds that a new process, its code loaded, takes to open the home's index and do one task.
import { matchesQuery } from "../src/core/cards/query/match.ts";
import { parseQuery } from "../src/core/cards/query/parse.ts";
import { type CardIndex, openIndex } from "../src/service/cards/card-index.ts";
import { starterCards } from "../src/service/cards/starter-cards.ts";
import { openHome } from "../src/service/home.ts";

const [task, text] = process.argv.slice(2);
const names = [...starterCards().map(({ name }) => name), "Fire // Ice"];

const TASKS: Record<string, (index: CardIndex) => unknown> = {
  search: (index) => index.search(parseQuery(text)).map((id) => index.nameAt(id)),
  "card-by-card": (index) => {
    const query = parseQuery(text);
    return index.ids().filter((id) => matchesQuery(query, index.entryAt(id).card, []));
  },
  read: (index) => names.map((name) => index.byName(name)),
  nearest: (index) => index.nearestName(text),
};

const began = performance.now();
TASKS[task](openIndex(openHome()));
console.log(performance.now() - began);
