export const MAX_TURN = 100;
export const MAX_QUESTIONS = 500;
export const MAX_CRITERIA_BYTES = 1_000_000;
export const MAX_TRIALS = 1_000_000_000;
