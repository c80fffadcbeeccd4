import type { Change, Statement } from "../script/ability.ts";
import type { Condition, Happening } from "../script/condition.ts";
import type { Destination, Effect } from "../script/effect.ts";
import type { Description, Filter, Quality, Things } from "../script/things.ts";
import type { MoodsOf } from "../syntax/category.ts";

// Where several wordings read as one script, these say which one a card would use. Templates test them with `?mood`.

const SWEEPING = ["destroy", "move", "exile-until", "tap", "untap", "sacrifice", "discard", "counter"];
const PERSONAL = ["gain", "lose", "get", "emblem", "win", "lose-game", "choose"];
const ONCE = ["enters", "dies", "leaves", "moves", "turned-up", "casts", "cycles"];

const namesAKind = (words: readonly Quality[] = []): boolean =>
  words.some(({ has }) => has === "type" || has === "subtype" || has === "head");
const hasHead = ({ words }: Description): boolean => words.some(({ has }) => has === "head");
const isRule = ({ change }: Change): boolean => ["cannot", "must-attack", "needs-blockers"].includes(change);
const startOf = (effect: Effect): Effect => (effect.do === "sequence" ? startOf(effect.first) : effect);

function goesBack(effect: Effect): boolean {
  if (effect.do !== "move") return false;
  const fromAway = /"zone":"(graveyard|exile)"|"is":"self"|exiled/.test(JSON.stringify(effect.what));
  return fromAway || effect.to.whose?.is === "owner" || effect.to.control === "owner";
}

const verb = (effect: Effect) => ({
  sweeping: SWEEPING.includes(effect.do),
  taking: effect.do === "move" || effect.do === "reveal" || effect.do === "cast",
  back: goesBack(effect),
});
const inTurn = (effect: Effect) => ({ more: effect.do === "sequence" && effect.second.do === "sequence" });
const counting = () => ({ taking: false });
const toHands = ({ whose }: Destination) => ({ several: whose?.is === "owner" && whose.of.is === "them" });
const becoming = (change: Change) => ({ kind: change.change === "becomes" && namesAKind(change.body.words) });
const asking = (condition: Condition) => ({
  taking: false,
  kind: condition.if === "is" && namesAKind(condition.like.any[0].words),
  one: "bound" in condition && condition.bound?.amount === 1,
});

export const MOODS: Readonly<Record<string, MoodsOf>> = {
  ability: () => ({ lasting: false, infinitive: false, theirs: false, sweeping: false, taking: false }),
  occasion: (event: Happening) => ({
    once:
      event.on === "marked" ||
      (event.on === "either" && event.each.every(({ on }) => ONCE.includes(on))) ||
      (ONCE.includes(event.on) && "what" in event && /^(self|attached)$/.test(`${event.what?.is}`)),
  }),
  event: (event: Happening) => ({ theirs: "who" in event && event.who.is !== "you" }),
  clause: (effect: Effect) => ({ theirs: false, personal: PERSONAL.includes(startOf(effect).do) }),
  "others-clause": () => ({ theirs: true }),
  optional: () => ({ infinitive: true }),
  deed: (effect: Effect) => ({
    lasting: true,
    rule:
      effect.do === "lasting" &&
      (effect.statement.says === "changes"
        ? effect.statement.changes.every(isRule)
        : effect.statement.says !== "control"),
  }),
  static: (statement: Statement) => ({ entering: JSON.stringify(statement).includes('"change":"enters"') }),
  claim: (statement: Statement) => ({
    taking: statement.says === "may-play",
    life: statement.says === "replace" && statement.event.on === "gains",
    damage: statement.says === "replace" && statement.event.on === "deals",
  }),
  change: becoming,
  "stays-land": becoming,
  fact: asking,
  denial: asking,
  verb,
  verbs: verb,
  "act-in-turn": inTurn,
  "acts-in-turn": inTurn,
  clauses: inTurn,
  each: counting,
  term: counting,
  "returned-to": toHands,
  "put-to": toHands,
  thing: ({ is }: Things) => ({ whole: is === "contents" }),
  filter: ({ any }: Filter) => ({ infinitive: false, shared: hasHead(any[any.length - 1]) }),
  description: (description: Description) => ({ headed: hasHead(description) }),
  afterword: (quality: Quality) => ({
    inPlay: quality.has === "place" && quality.place.zone === "battlefield",
    outside: quality.has === "place" && quality.place.zone === "outside",
  }),
};
