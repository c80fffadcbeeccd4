export const MAX_DECK_BYTES = 1_000_000;
export const MAX_LINE_LENGTH = 1_000;
export const MAX_ENTRIES = 2_000;
/** Copies in a whole list, sideboards included. */
export const MAX_COPIES = 10_000;
export const MAX_DECK_NAME_LENGTH = 120;
