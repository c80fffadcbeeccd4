// Prints exact cards, drawn evenly from the Vintage-legal pool, for comparing script with text one by one.
import { Random } from "../src/core/odds/sample/random.ts";
import { modelCard } from "../src/core/rules/link/card.ts";
import { sideBySide } from "./outline.ts";
import { poolCards } from "./pool.ts";

const [seed, count = 200] = process.argv.slice(2).map(Number);
if (!Number.isInteger(seed) || !Number.isInteger(count)) {
  console.error("Usage: node bench/audit.ts SEED [COUNT]");
  process.exit(2);
}

const random = new Random(seed, 0);
// By name, so that a seed draws the same cards whatever is popular today.
const cards = poolCards().sort((a, b) => (a.name < b.name ? -1 : 1));
for (let shown = 0; shown < count && cards.length > 0; ) {
  const [card] = cards.splice(random.below(cards.length), 1);
  const modelled = modelCard(card);
  if (modelled.status !== "exact") continue;
  console.log(sideBySide(card, modelled));
  shown++;
}
