// An approximation may only make a card weaker, so an unread paragraph is left out only when it is surely a benefit.

/** Keywords that only ever add an option, or only help the card's controller. */
const OPTIONAL_KEYWORDS = new RegExp(
  `^(${[
    "awaken, bargain, bestow, blitz, buyback, casualty, cleave, conspire, craft, crew, cycling, dash, disguise, disturb, dredge, embalm",
    "emerge, encore, enlist, entwine, equip, escape, eternalize, evoke, flashback, foretell, fortify, freerunning, fuse, gift, harmonize",
    "impending, kicker, level up, madness, mayhem, megamorph, miracle, morph, multikicker, mutate, ninjutsu, overload, partner with, plot",
    "prototype, prowl, reconfigure, reinforce, replicate, ripple, saddle, sneak, splice, squad, suspend, transfigure, unearth, ward, warp",
  ]
    .join(", ")
    .replaceAll(", ", "|")})\\b[^.]*\\.?$`,
  "i",
);

const ACTIVATED = /^(?!When|At |As |If )[^."•]*?: /;
const OPTIONAL_TRIGGER = /^(When|Whenever|At) [^,.]*, (if [^,.]*, )?you may [^.]*\.( (If|When) you do, [^.]*\.)*$/;

export function isBenefit(line: string): boolean {
  if (ACTIVATED.test(line)) return !/may activate|: Level \d/i.test(line);
  return OPTIONAL_KEYWORDS.test(line) || OPTIONAL_TRIGGER.test(line);
}
