import { isPermanent } from "../cards/card.ts";
import { Refusal } from "../refusal.ts";
import { type Flaw, quote, refusalOf } from "../toml/document.ts";
import { type Demand, type Goal, turnAt } from "./goals.ts";
import { MAX_SEARCH_TURN } from "./limits.ts";
import type { ListedCard } from "./matcher.ts";
import type { Scenario } from "./scenario.ts";

const OVERRIDE = "Write an override for it on its card's page, or ask about another card.";

/** The cards of the player's own that a demand could count. */
export function cardsCounted(scenario: Scenario, { subject }: Demand): ListedCard[] {
  if (!("query" in subject)) return [];
  const { library, commanders, sideboard } = scenario.spec.deck;
  const own = [...commanders, ...library, ...scenario.added, ...(scenario.wishes ? sideboard : [])];
  const matcher = scenario.matcher(subject.query);
  return own.filter(({ card }) => matcher.matchesCard(scenario.deck.model(card).definition));
}

/** Only being played could meet it, and only cards that cannot be played fit. */
function blanksNeeded(scenario: Scenario, demand: Demand): string[] {
  const { subject, min } = demand;
  const needsPlay = subject.kind === "cast" || (subject.kind === "zone" && subject.zone === "battlefield");
  const cards = needsPlay && min > 0 ? cardsCounted(scenario, demand) : [];
  const names = new Set(cards.map(({ card }) => card.name));
  return cards.every(({ card }) => scenario.deck.model(card).definition.blank) ? [...names] : [];
}

function* goalFlaws(scenario: Scenario, { name, routes }: Goal): Generator<Flaw> {
  for (const demand of new Map(routes.flat().map((one) => [one.path.join(), one])).values()) {
    const { path, time } = demand;
    const blanks = blanksNeeded(scenario, demand);
    if (blanks.length > 0) {
      const cause = `${quote(name)} needs ${blanks.join(" or ")}, which the rules engine cannot play.`;
      yield { path, cause, remedy: OVERRIDE };
    }
    if (turnAt(time) > MAX_SEARCH_TURN)
      yield {
        path,
        cause: `${quote(name)}: a search goes up to turn ${MAX_SEARCH_TURN}.`,
        remedy: "Ask about an earlier turn.",
      };
  }
}

function* boardFlaws({ options, deck, spec }: Scenario): Generator<Flaw> {
  for (const key of ["battlefield", "opponent_battlefield"] as const) {
    for (const [index, name] of options[key]?.entries() ?? []) {
      const { definition } = deck.model(spec.named[name]);
      const path = ["search", key, index];
      if (definition.blank) yield { path, cause: `The rules engine cannot play ${definition.name}.`, remedy: OVERRIDE };
      else if (!isPermanent(spec.named[name].faces[0]))
        yield { path, cause: `${definition.name} is not a permanent.`, remedy: "Put it in hand, or leave it out." };
    }
  }
  if (options.hand?.length && spec.settings.opener)
    yield {
      path: ["search", "hand"],
      cause: "The file fixes a hand, so no other opener can be weighed.",
      remedy: "Remove hand.",
    };
}

/** Refuses what has no sound answer with this deck. */
export function checkScenario(scenario: Scenario): void {
  const { source, settings, named } = scenario.spec;
  const flaws = [...boardFlaws(scenario), ...scenario.goals.flatMap((goal) => [...goalFlaws(scenario, goal)])];
  if (scenario.goals.length === 0) {
    const cause = "Every criterion has only at_most, so each names a mishap, and there is no plan to search for.";
    flaws.push({ path: ["criterion", 0], cause, remedy: "Add a criterion for what the deck should do." });
  }
  if (flaws.length > 0) throw refusalOf(flaws, source.text, source.file);
  const lacking = scenario.added.find(({ card }) => settings.opener?.some((name) => named[name].name === card.name));
  if (lacking) throw new Refusal({ cause: `The opener has more copies of ${lacking.card.name} than the deck does.` });
}
