export const P = { nerve: 0.05, fear: 0.6 };
