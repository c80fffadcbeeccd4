// What a state does next once its agenda is empty, in the order of a turn.

/** Deal the cards that the opener keeps. */
export const DEAL = 0;
/** Deal the cards that it put on the bottom. */
export const RETURN = 1;
export const UPKEEP = 2;
export const DRAW = 3;
/** Effects that waited since an earlier land drop, as a Saga's chapter does. */
export const CHAPTERS = 4;
export const BEFORE_DROP = 5;
export const DROP = 6;
export const LINE = 7;
export const COMBAT = 8;
export const JUDGE = 9;
/** Deal the cards that were milled unseen, then judge what reads them. */
export const UNBURY = 10;
