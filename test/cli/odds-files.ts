export const DECK = "20 Island\n4 Opt\n36 Lightning Bolt\n";

export const criteria = (atLeast: number, query = "t:land") => `[[criterion]]
name = "A land"
at_least = ${atLeast}
require = [{ turn = 1, query = "${query}", min = 1 }]
`;

/** The chance that `seen` cards of the deck hold one of its 20 lands. */
export const landOdds = (seen: number) =>
  1 - Array.from({ length: seen }, (_, card) => (40 - card) / (60 - card)).reduce((all, one) => all * one);

export const FILES = { "deck.txt": DECK, "easy.toml": criteria(0.5), "hard.toml": criteria(0.99) };
