import type { Vocabulary } from "../../cards/card.ts";
import type { DeckCard, ResolvedDeck } from "../../decks/resolved-deck.ts";
import { printSection } from "../../toml/print.ts";
import { cardsMatching, copiesOf } from "../criteria/deck-matches.ts";
import type { Criterion, KeepClause, Mulligan } from "../criteria/schema.ts";
import { landQuery, solLandEffects, untappedLands } from "./starter-lands.ts";
import { colourQuestions, commanderQuestions, landDropQuestions, roleQuestions } from "./starter-questions.ts";

const OPENER = 7;
/** Below this share of lands a deck is built to work on one, and keeps it. */
const LAND_LIGHT = 0.28;

const HEADING = `# Starter questions, written for this deck. Every line is yours to change.
# To turn a question into a test that can fail, give it a share to reach: at_least = 0.8
`;

const COMMENTS = {
  table: "With more than two players, everyone draws on turn 1 and the first mulligan is free.",
  untapped: [
    "Lands that might enter tapped but seldom have to. Any other such land counts as tapped.",
    "A fastland is untapped only until turn 3, so naming one flatters later turns a little.",
  ].join("\n# "),
  mulligan: "Keep a workable number of lands, and put back spells before lands.",
  solLands: "Lands that make two mana. One that would later be sacrificed is taken to stay.",
  openers: "Openers. Turn 0 is the hand you keep, after any mulligans.",
  landDrops: "Land drops.",
  colours: "Each colour, for its most demanding early card. Only lands pay.",
  commanders: "The commander, from lands alone. To count rocks and dorks, name them in [casting].",
  roles: "One card for each job, by the turn its typical card could be cast.",
  counts: "How many, not just how often.",
};

type Table = Pick<Criterion, "require"> & Record<string, unknown>;

/** Tables of one kind, under one comment. */
type Part = readonly [comment: string, header: string, tables: readonly Table[]];

/** A criteria file that asks how a deck plays out of the box, with each assumption on a line of its own. */
export function starterSuite(deck: ResolvedDeck, vocabulary: Vocabulary): string {
  const players = deck.commanders.length > 0 ? 4 : 2;
  const lands = landQuery(deck.library);
  const hasLands = cardsMatching(lands, deck.library).length > 0;
  const counted = hasLands
    ? { name: "Lands in the hand you keep", turn: 0, query: lands }
    : { name: "Spells in the opener", turn: 0, query: not(lands) };
  const parts: Part[] = [
    [COMMENTS.table, "[table]", [{ players }]],
    ...(hasLands ? landParts(deck, lands, players) : []),
    [COMMENTS.roles, "[[criterion]]", roleQuestions(deck, vocabulary)],
    [COMMENTS.counts, "[[expect]]", [counted]],
  ];

  // A question about a turn that the library cannot last until would be refused.
  const lastTurn = copiesOf(deck.library) - OPENER;
  const sections = parts.flatMap(([comment, header, tables]) =>
    tables
      .filter(({ require = [] }) => require.every(({ turn }) => turn <= lastTurn))
      .map((table, index) => (index === 0 ? `# ${comment}\n` : "") + printSection(header, table)),
  );
  return [HEADING, ...sections].join("\n");
}

function landParts(deck: ResolvedDeck, lands: string, players: number): Part[] {
  const { library } = deck;
  const rule = keepRuleFor(library);
  // After a free mulligan few hands put a card back, and ranking the spells would double a commander's states.
  const mulligan = players > 2 ? { ...rule, bottom: rule.bottom?.slice(-1) } : rule;
  const [keep] = mulligan.keep;
  // The rule's own range would hold in nearly every game, so this asks for the middle of it.
  const { min, max } = { min: keep.min + 1, max: keep.max - 1 };
  const opener = {
    name: `${min} or ${max} lands in the hand you keep`,
    require: [{ turn: 0, query: lands, min, max }],
  };
  const untapped = untappedLands(library, players);
  return [
    [COMMENTS.untapped, "[assume]", untapped.length > 0 ? [{ untapped }] : []],
    [COMMENTS.mulligan, "[mulligan]", [mulligan]],
    [COMMENTS.solLands, "[[effect]]", solLandEffects(library)],
    [COMMENTS.openers, "[[criterion]]", [opener]],
    [COMMENTS.landDrops, "[[criterion]]", landDropQuestions(lands, players > 2 ? [3, 4, 5] : [2, 3, 4])],
    [COMMENTS.colours, "[[criterion]]", colourQuestions(deck)],
    [COMMENTS.commanders, "[[criterion]]", commanderQuestions(deck)],
  ];
}

function not(query: string): string {
  return query.includes(" ") ? `-(${query})` : `-${query}`;
}

/** A mulligan rule that suits most decks with this many lands. */
export function keepRuleFor(library: readonly DeckCard[]): Omit<Mulligan, "keep"> & { keep: Required<KeepClause>[] } {
  const lands = landQuery(library);
  const light = copiesOf(cardsMatching(lands, library)) < LAND_LIGHT * copiesOf(library);
  const keep = { query: lands, ...(light ? { min: 1, max: 4 } : { min: 2, max: 5 }) };
  const spells = not(keep.query);
  const present = (query: string): boolean => cardsMatching(query, library).length > 0;
  const dear = [`${spells} mv>=4`, `${spells} mv>=2`].find(present);
  const bottom = [...(dear ? [dear] : []), present(spells) ? spells : keep.query];
  return { keep: [keep], bottom, down_to: 5 };
}
