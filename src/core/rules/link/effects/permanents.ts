import type { Hit, PermanentEffect } from "../../../abilities/script/effect.ts";
import type { Things } from "../../../abilities/script/things.ts";
import { sameValue } from "../../../abilities/syntax/printer.ts";
import { chooseOption, pick } from "../../choices.ts";
import { addCounters, countOf, kindsOn, removeCounters } from "../../counters.ts";
import { type Blow, dealDamage, giveUp, setTapped, survives } from "../../deeds.ts";
import { emit, eventOf, together } from "../../events.ts";
import type { Game } from "../../game.ts";
import { hashText } from "../../hash.ts";
import type { Action, Continuous, Read, Test } from "../../program.ts";
import * as S from "../../state.ts";
import { canBear } from "../../targets.ts";
import { CREATURE, KEYWORD_BITS } from "../../traits.ts";
import { move } from "../../zones.ts";
import { linkAmount } from "../amounts.ts";
import type { Antecedent } from "../scope.ts";
import { IN_PLAY, IN_TURN, OBJECTS, type Scope, unsupported, type Where } from "../scope.ts";
import { asRead, known, type LinkedThings, type Verb } from "../selections.ts";
import { linger } from "../statements.ts";
import { forEachOf, linkThings } from "../things.ts";
import { type Primitives, recorder } from "./link.ts";
import { linkMark } from "./marks.ts";

const HITTABLE: readonly Where[] = ["battlefield", "player"];
const isTapped = (game: Game, ref: S.Ref): boolean => (game.object(ref).flags & S.TAPPED) !== 0;

function permanents(scope: Scope, what: Things, also: Test = () => true, verb: Verb = {}): LinkedThings {
  return linkThings(scope, what, IN_PLAY, {
    ...verb,
    only: (game, frame, ref) => game.isIn(ref, "battlefield") && also(game, frame, ref),
  });
}

function toEach(things: LinkedThings, act: (game: Game, frame: S.Frame, ref: S.Ref) => void): Action {
  return {
    can: things.can,
    run(game, frame) {
      const refs = things.select(game, frame);
      together(game, () => {
        for (const ref of refs) act(game, frame, ref);
      });
    },
  };
}

/** Each thing's share of an amount that was divided as it was targeted. */
function linkShares(scope: Scope, { target }: LinkedThings, amount: Read<number>): Read<number> {
  const { at, read } = scope.slot();
  (target ?? unsupported("dividing among things that are not targets")).divides = { amount, slot: at };
  return (game, frame) =>
    read(game, frame).find((_, index, shares) => index % 2 === 1 && shares[index - 1] === frame.each) ?? 0;
}

function linkHit(
  scope: Scope,
  dealer: LinkedThings,
  { amount, per, to, divided, itself }: Hit,
): Read<[S.Ref, number][]> {
  // In "damage equal to that creature's power to any target", the creature came up before the target did.
  const looksBack =
    typeof amount === "object" &&
    amount.of === "stat" &&
    amount.what.is === "that" &&
    scope.antecedents.some(({ role, where }) => role !== "named" && where[0] !== "player");
  const early = looksBack ? scope.aside(() => linkAmount(scope, amount, per)) : undefined;
  const things = to && linkThings(scope, to, HITTABLE, { subject: dealer.antecedent });
  const recipients = (itself ? dealer : things)?.select ?? scope.recipient ?? unsupported("damage to nothing");
  const link = (): Read<number> => {
    // "It deals damage equal to its power" is the dealer's own.
    if (dealer.antecedent.where[0] !== "stack" && !dealer.antecedent.plural) scope.mention(dealer.antecedent);
    return linkAmount(scope, amount, per);
  };
  const whole = early ?? (things && !divided ? forEachOf(scope, things, link) : scope.aside(link));
  const share = things && divided ? linkShares(scope, things, whole) : whole;
  scope.recipient = recipients;
  if (dealer.antecedent.role === "target") scope.victim = things?.antecedent;
  return (game, frame) => recipients(game, frame).map((each) => [each, share(game, { ...frame, each })]);
}

/** Each of several dealers in turn, as the one that "its power" and "itself" mean. */
function oneOf(scope: Scope, dealers: LinkedThings, hits: readonly Hit[]): { dealer: LinkedThings; at: number } {
  const isFixed = ({ to, itself, divided }: Hit): boolean =>
    !divided && (itself || /^(target|any-target|that|self)$/.test(`${to?.is}`));
  if (dealers.antecedent.where.join() !== "battlefield" || !hits.every(isFixed))
    unsupported("damage from several sources");
  const { at, read } = scope.slot();
  return { dealer: known({ ...dealers.antecedent, said: IN_TURN, read, plural: false, role: undefined }, {}), at };
}

/** What would be lethal to it, from this source (CR 120.4a). */
function lethalTo(game: Game, { source, target }: Blow): number {
  if (S.isPlayer(target)) return Number.POSITIVE_INFINITY;
  const { types, toughness } = game.traits(target);
  if ((types & CREATURE) === 0) return countOf(game, target, "loyalty");
  const left = Math.max(0, toughness - game.object(target).damage);
  return game.has(source, KEYWORD_BITS.deathtouch) ? Math.min(1, left) : left;
}

/** Two single targets, or "two target creatures". */
function isPair({ said }: Antecedent): boolean {
  if (typeof said === "string") return false;
  if (said.is === "both")
    return said.each.length === 2 && said.each.every((one) => one.is === "self" || (one.is === "target" && !one.count));
  return said.is === "target" && sameValue(said.count, { exactly: 2 });
}

/** Of whichever kinds the player likes. */
function removeAnyCounters(game: Game, { actor }: S.Frame, ref: S.Ref, count: number): void {
  for (let left = count; left > 0; ) {
    const kinds = kindsOn(game, ref);
    const isChoice = kinds.length > 1 && left < countOf(game, ref);
    const kind = kinds[isChoice ? chooseOption(game, actor, "mode", ref, kinds) : 0];
    const taken = isChoice ? 1 : Math.min(left, countOf(game, ref, kind));
    removeCounters(game, ref, kind, taken);
    left -= taken;
  }
}

/** Its frame holds only the permanent, and is its new controller's. */
const EXCHANGED: Continuous = {
  id: hashText("exchanged"),
  affects: (_, { slots }) => slots[0],
  changes: [{ layer: "control", apply: (_game, _, traits) => traits }],
  rules: S.NONE,
  triggers: S.NONE,
  volatile: false,
  lasts: (game, { slots }) => game.isLive(slots[0][0]),
};

export const PERMANENT_EFFECTS: Primitives<PermanentEffect> = {
  destroy(scope, { what, noRegeneration }) {
    const things = permanents(scope, what);
    const record = recorder(scope, things, "destroyed", "graveyard");
    return {
      run(game, frame) {
        const doomed = things.select(game, frame).filter((ref) => !survives(game, ref, !noRegeneration));
        record(frame, doomed, move(game, doomed, "graveyard"));
      },
    };
  },

  sacrifice(scope, { what }) {
    const things = permanents(scope, what, (game, { actor }, ref) => game.controller(ref) === actor, {
      topic: "sacrifice",
      subject: what.is === "it" ? scope.victim : undefined,
    });
    const record = recorder(scope, things, "sacrificed", "graveyard");
    return {
      can: things.can,
      run(game, frame) {
        const refs = things.select(game, frame);
        record(frame, refs, giveUp(game, refs, "sacrifices"));
      },
    };
  },

  tap(scope, { what }) {
    const { tapsSource } = scope;
    const isFree: Test = (game, { source }, ref) => !isTapped(game, ref) && !(tapsSource && ref === source);
    const things = permanents(
      scope,
      what,
      ["some", "self"].includes(what.is) || (what.is === "attached" && !scope.targets) ? isFree : undefined,
    );
    const record = recorder(scope, things, "tapped");
    return {
      can: things.can,
      run(game, frame) {
        const refs = things.select(game, frame).filter((ref) => !isTapped(game, ref));
        together(game, () => refs.map((ref) => setTapped(game, ref, true)));
        record(frame, refs);
      },
    };
  },

  untap: (scope, { what }) => toEach(permanents(scope, what), (game, _, ref) => setTapped(game, ref, false)),

  "tap-or-untap": (scope, { what }) =>
    toEach(permanents(scope, what), (game, { actor }, ref) =>
      setTapped(game, ref, chooseOption(game, actor, "mode", ref, ["Tap", "Untap"]) === 0),
    ),

  regenerate: (scope, { what }) =>
    toEach(permanents(scope, what), (game, _, ref) =>
      game.remember(ref, { shields: game.object(ref).memory.shields + 1 }),
    ),

  transform: (scope, { what }) =>
    toEach(permanents(scope, what), (game, { source, since }, ref) => {
      const { card, face, memory } = game.object(ref);
      // CR 701.27f: its own ability does nothing if it has transformed while that was waiting.
      const isStale = ref === source && since > 0 && memory.marks.transformed >= since;
      if (card.layout !== "transform" || !card.faces.includes(face) || isStale) return;
      game.remember(ref, { marks: { ...memory.marks, transformed: game.clock } });
      game.update(ref, { face: card.faces[1 - card.faces.indexOf(face)], timestamp: game.clock++ });
      emit(game, eventOf("marked", game.controller(ref), ref, S.NOBODY, 1, "transformed"));
    }),

  damage(scope, { by, hits }) {
    const dealer = linkThings(scope, by, OBJECTS);
    if (by.is === "some") unsupported("damage from a source that is chosen");
    const each = dealer.antecedent.plural ? oneOf(scope, dealer, hits) : undefined;
    const linked = hits.map((hit) => linkHit(scope, each?.dealer ?? dealer, hit));
    const dealt = scope.register();
    let excess: ReturnType<Scope["register"]> | undefined;
    const isOneBlow =
      !each &&
      hits.length === 1 &&
      hits[0].to &&
      !/^(each|all|both|them|those|some)$/.test(hits[0].to.is) &&
      !("count" in hits[0].to);
    scope.excess = isOneBlow
      ? () => {
          excess ??= scope.register();
          return excess.read;
        }
      : undefined;
    scope.dealt = dealt.read;
    scope.amount ??= dealt.read;
    scope.wounds ??= {};
    const { wounds } = scope;
    return {
      run(game, frame) {
        const sources = dealer.all(game, frame).map((ref) => asRead(game, frame, ref));
        const blows = sources.flatMap((source) => {
          if (each) S.bind(frame, each.at, [source]);
          return linked.flatMap((hit) =>
            hit(game, frame).map(([target, amount]): Blow => ({ source, target, amount })),
          );
        });
        const lethal = excess && blows.length > 0 ? lethalTo(game, blows[0]) : 0;
        const amounts = dealDamage(game, blows, false);
        dealt.set(
          frame,
          amounts.reduce((total, amount) => total + amount, 0),
        );
        if (wounds.slot) {
          const hurt = blows.flatMap(({ target }, at) => (amounts[at] > 0 ? target : []));
          S.bind(frame, wounds.slot.at, [...wounds.slot.read(game, frame), ...hurt]);
        }
        excess?.set(frame, Math.max(0, dealt.read(game, frame) - lethal));
      },
    };
  },

  fight(scope, { first, second }) {
    const isCreature: Test = (game, _, ref) => (game.traits(ref).types & CREATURE) !== 0;
    const one = permanents(scope, first, isCreature);
    const two = second && permanents(scope, second, isCreature, { subject: one.antecedent });
    if (two ? one.antecedent.plural || two.antecedent.plural : !isPair(one.antecedent))
      unsupported("a fight among several creatures");
    scope.excess = undefined;
    return {
      run(game, frame) {
        const pair = [...one.select(game, frame), ...(two?.select(game, frame) ?? [])];
        if (pair.length === 2)
          dealDamage(
            game,
            pair.map((source, at) => ({ source, target: pair[1 - at], amount: game.traits(source).power })),
            false,
          );
      },
    };
  },

  "put-counters"(scope, { counters, on, per, divided, early }) {
    const { isCost } = scope;
    const before = early && counters.map(({ count }) => scope.aside(() => linkAmount(scope, count, per)));
    const things = permanents(scope, on);
    const kinds = counters.map(({ count, counter }, at) => {
      const amount = before?.[at] ?? forEachOf(scope, things, () => linkAmount(scope, count, per));
      return { counter, amount: divided ? linkShares(scope, things, amount) : amount };
    });
    return {
      can: things.can,
      run(game, frame) {
        const due = things
          .select(game, frame)
          .flatMap((each) =>
            kinds.map(({ counter, amount }) => [each, counter, amount(game, { ...frame, each })] as const),
          );
        together(game, () =>
          due.map(([ref, counter, count]) => addCounters(game, ref, counter, count, frame.actor, !isCost)),
        );
      },
    };
  },

  "remove-counters"(scope, { count, counter, from }) {
    const wanted = count === "all" ? undefined : linkAmount(scope, count);
    const enough: Test = (game, frame, ref) => countOf(game, ref, counter) >= (wanted?.(game, frame) ?? 0);
    // A suspended card loses its counters in exile.
    const things =
      from.is === "self"
        ? linkThings(scope, from, OBJECTS)
        : permanents(scope, from, from.is === "some" ? enough : undefined);
    const removed = scope.register();
    if (!wanted || !scope.amount) scope.amount = removed.read;
    const { run } = toEach(things, (game, frame, ref) => {
      removed.set(frame, Math.min(countOf(game, ref, counter), wanted?.(game, frame) ?? Number.POSITIVE_INFINITY));
      if (counter) removeCounters(game, ref, counter, removed.read(game, frame));
      else removeAnyCounters(game, frame, ref, removed.read(game, frame));
    });
    return {
      run,
      can: (game, frame) => things.can(game, frame) && things.all(game, frame).some((ref) => enough(game, frame, ref)),
    };
  },

  "pass-counters"(scope, { from, on, counter, count }) {
    const givers = linkThings(scope, from, OBJECTS);
    if (from.is === "some" || (from.is === "it" && !givers.antecedent.role))
      unsupported("counters from something that is not named");
    const [takers, most] = [
      permanents(scope, on, undefined, { subject: givers.antecedent }),
      count && linkAmount(scope, count),
    ];
    return toEach(takers, (game, frame, taker) => {
      // CR 122.5: a counter moves only between two permanents.
      for (const giver of givers
        .all(game, frame)
        .filter((ref) => !most || (game.isIn(ref, "battlefield") && ref !== taker))) {
        for (const kind of counter ? [counter] : kindsOn(game, giver)) {
          const passed = Math.min(countOf(game, giver, kind), most ? most(game, frame) : Number.POSITIVE_INFINITY);
          if (most) removeCounters(game, giver, kind, passed);
          addCounters(game, taker, kind, passed, frame.actor);
        }
      }
    });
  },

  "double-counters": (scope, { counter, on }) =>
    toEach(permanents(scope, on), (game, { actor }, ref) => {
      for (const kind of counter ? [counter] : kindsOn(game, ref))
        addCounters(game, ref, kind, countOf(game, ref, kind), actor);
    }),

  proliferate: () => ({
    run(game, { actor, source }) {
      const able = [0, 1, ...game.battlefield].filter((ref) => countOf(game, ref) > 0);
      const chosen = pick(game, actor, "choose", source, able, 0, able.length);
      together(game, () =>
        chosen.map((ref) => kindsOn(game, ref).map((counter) => addCounters(game, ref, counter, 1, actor))),
      );
    },
  }),

  exchange(scope, { what }) {
    const things = permanents(scope, what);
    if (!isPair(things.antecedent)) unsupported("an exchange of other than two things");
    return {
      run(game, frame) {
        // CR 701.12a: all of it, or none.
        const pair = things.select(game, frame);
        const [first, second] = pair.map((ref) => game.controller(ref));
        if (pair.length < 2 || first === second) return;
        for (const [at, ref] of pair.entries())
          linger(game, { ...S.frameFor(frame.source, at === 0 ? second : first), slots: [[ref]] }, EXCHANGED);
      },
    };
  },

  attach(scope, { what, to }) {
    const attachments = permanents(scope, what);
    const bearers = permanents(scope, to, undefined, { subject: attachments.antecedent });
    return {
      run(game, frame) {
        const [refs, [bearer]] = [attachments.select(game, frame), bearers.select(game, frame)];
        for (const ref of bearer === undefined ? [] : refs) {
          if (canBear(game, bearer, ref, game.traits(ref), game.controller(ref)))
            game.update(ref, { attachedTo: bearer, timestamp: game.clock++ });
        }
      },
    };
  },

  mark: linkMark,
};
