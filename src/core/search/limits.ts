export const MAX_SEARCH_TURN = 30;
/** Each is one bit of a line's record. */
export const MAX_PROPERTIES = 30;
export const MAX_PROPERTY_BYTES = 200_000;
export const MAX_MULLIGANS = 6;
export const MAX_FIXED_CARDS = 60;
export const MAX_GAMES = 100_000;
export const MAX_STATES = 100_000_000;
export const MAX_TIMEOUT = 86_400;
