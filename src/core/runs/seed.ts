/** Seeds are whole numbers from 0. */
export const MAX_SEED: number = 2 ** 32 - 1;
