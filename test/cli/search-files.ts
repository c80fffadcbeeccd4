/** Every game is decided by its draws alone, and is searched in a few dozen states. */
export const burn = (bolts: number) => `${bolts} Lightning Bolt\n20 Mountain\n${40 - bolts} Counterspell\n`;

export const burning = (atLeast = 0.1) => `[[property]]
name = "6 damage by turn 2"
by = { turn = 2 }
at_least = ${atLeast}
require = [{ stat = "opponent_life", max = 14 }]
`;
