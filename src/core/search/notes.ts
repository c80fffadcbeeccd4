import { GOLDFISH_NOTE } from "../goldfish/opponent.ts";
import type { Note } from "../note.ts";
import { printCount } from "../runs/figures.ts";
import { type Demand, isMishap } from "./goals.ts";
import type { GameLedger } from "./ledger.ts";
import type { Scenario } from "./scenario.ts";
import { cardsCounted } from "./soundness.ts";

const assume = (code: string, text: string, items?: readonly string[]): Note => ({
  code,
  level: "assumption",
  text,
  items,
});
const warn = (code: string, text: string, items?: readonly string[]): Note => ({ code, level: "warning", text, items });

function* settingNotes({ spec, house, options, added, tree }: Scenario): Generator<Note> {
  const { mulligans = 0 } = options;
  yield assume(
    "hindsight",
    "A game counts if any line works, which takes knowing the library's order and every coin flip. Honest play does no better.",
  );
  if (spec.settings.fair || spec.settings.opener)
    yield assume(
      "fair",
      "The fair rate is one honest pilot's, who thinks for a limited time. Perfect honest play does no worse.",
    );
  yield GOLDFISH_NOTE;
  if (house.players > 2)
    yield assume(
      "players",
      `With ${house.players} players, everyone draws on turn 1 and the first mulligan is free. Only one opponent is played.`,
    );
  yield assume(
    "mulligans",
    mulligans === 0 ? "Every seven is kept." : `Up to ${printCount(mulligans, "London mulligan")} may be taken.`,
  );
  if (house.shuffle === "fake")
    yield assume(
      "fake-shuffle",
      "A shuffle moves only the cards whose place was known, so that no line gets a second try at the top of the library.",
    );
  if (tree.thrift === "usual")
    yield assume(
      "windows",
      "Instants are tried only at moments that some card's text can tell apart. `every_order = true` tries them all.",
    );
  if (added.length > 0)
    yield warn(
      "added-cards",
      "The deck has no copy left of these fixed cards, so they join it from outside:",
      added.map(({ card }) => card.name),
    );
}

function* criteriaNotes({ spec: { questions } }: Scenario): Generator<Note> {
  if (questions.kind !== "criteria") return;
  yield assume(
    "criteria",
    "Cards do what their text says and the search makes every choice, so the file's priorities, effects and keep rule are not used. As in Odds, a land counts as in hand after it is played, and there is no maximum hand size.",
  );
  const { expect, criterion } = questions.file;
  const mishaps = criterion.filter(isMishap).map(({ name }) => name);
  if (mishaps.length > 0)
    yield warn(
      "ceilings",
      "These have only a ceiling. A search would try to meet them, which no player does, so they are left out:",
      mishaps,
    );
  if (expect.length > 0)
    yield warn(
      "expectations",
      "A search has no one line to average, so these are left out:",
      expect.map(({ name }) => name),
    );
}

function* queryNotes(scenario: Scenario): Generator<Note> {
  const commanders = scenario.spec.deck.commanders.map(({ card }) => card.name);
  for (const { name, routes } of scenario.goals) {
    const asked = routes
      .flat()
      .flatMap((demand): [string, Demand][] => ("query" in demand.subject ? [[demand.subject.query, demand]] : []));
    for (const [query, demand] of new Map(asked)) {
      const names = [...new Set(cardsCounted(scenario, demand).map(({ card }) => card.name))];
      const others = names.filter((one) => !commanders.includes(one));
      const questions = [name];
      if (names.length === 0)
        yield {
          ...warn("empty-query", `No card in the deck matches ${query}, so only a token or a changed card could.`),
          questions,
        };
      else if (/^\s*is:commander\s*$/i.test(query) && others.length > 0)
        yield {
          ...warn(
            "any-commander",
            "is:commander matches every card that could be a commander, and so also these:",
            others,
          ),
          questions,
        };
    }
  }
}

function* outcomeNotes(games: readonly GameLedger[]): Generator<Note> {
  const count = (test: (game: GameLedger) => unknown): number => games.filter(test).length;
  const short = count((game) => game.stopped && game.findingOf() === "unknown");
  if (short > 0)
    yield warn(
      "cut-short",
      `${printCount(short, "game")} ended with no verdict, so hindsight rates are ranges. More states or time would narrow them.`,
    );
  const late = count((game) => game.stopped === "time" || game.fair?.late || game.afterMulligan?.late);
  if (late > 0)
    yield warn(
      "timeout",
      `The timeout ended ${printCount(late, "game")}, so another run may not give the same figures.`,
    );
  const buggy = count((game) => game.total("bugCount"));
  if (buggy > 0)
    yield warn(
      "bugs",
      `A card threw an error in ${printCount(buggy, "game")}. Those with no winning line count as unknown.`,
    );
}

export function notesOf(scenario: Scenario, games: readonly GameLedger[]): Note[] {
  const { deck, added, opposing, spec, wishes } = scenario;
  return [
    ...outcomeNotes(games),
    ...deck.notes([...added, ...opposing, ...(wishes ? spec.deck.sideboard : [])]),
    ...queryNotes(scenario),
    ...criteriaNotes(scenario),
    ...settingNotes(scenario),
  ];
}
