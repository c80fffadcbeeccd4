import type { Hit, PermanentEffect } from "../../../abilities/script/effect.ts";
import type { Things } from "../../../abilities/script/things.ts";
import { chooseOption, pick } from "../../choices.ts";
import { addCounters, countersOn, removeCounters } from "../../counters.ts";
import { type Blow, dealDamage, giveUp, setTapped, survives } from "../../deeds.ts";
import { emit, eventOf, together } from "../../events.ts";
import type { Game } from "../../game.ts";
import type { Action, Read, Test } from "../../program.ts";
import * as S from "../../state.ts";
import { canBear } from "../../targets.ts";
import { CREATURE } from "../../traits.ts";
import { move } from "../../zones.ts";
import { linkAmount } from "../amounts.ts";
import { IN_PLAY, OBJECTS, type Scope, unsupported, type Where } from "../scope.ts";
import { asRead, type LinkedThings, type Verb } from "../selections.ts";
import { forEachOf, linkThings } from "../things.ts";
import { type Primitives, recorder } from "./link.ts";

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

function linkHit(scope: Scope, dealer: LinkedThings, { amount, per, to, divided }: Hit): Read<[S.Ref, number][]> {
  // In "damage equal to that creature's power to any target", the creature came up before the target did.
  const looksBack =
    typeof amount === "object" &&
    amount.of === "stat" &&
    amount.what.is === "that" &&
    scope.antecedents.some(({ role, where }) => role !== "named" && where[0] !== "player");
  const early = looksBack ? scope.aside(() => linkAmount(scope, amount, per)) : undefined;
  const things = to && linkThings(scope, to, HITTABLE, { subject: dealer.antecedent });
  const recipients = things?.select ?? scope.recipient ?? unsupported("damage to nothing");
  const link = (): Read<number> => {
    // "It deals damage equal to its power" is the dealer's own.
    if (dealer.antecedent.where[0] !== "stack" && !dealer.antecedent.plural) scope.mention(dealer.antecedent);
    return linkAmount(scope, amount, per);
  };
  const whole = early ?? (things && !divided ? forEachOf(scope, things, link) : scope.aside(link));
  const share = things && divided ? linkShares(scope, things, whole) : whole;
  scope.recipient = recipients;
  return (game, frame) => recipients(game, frame).map((each) => [each, share(game, { ...frame, each })]);
}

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
    }),

  damage(scope, { by, hits }) {
    const dealer = linkThings(scope, by, OBJECTS);
    if (dealer.antecedent.plural || by.is === "some") unsupported("damage from several sources");
    const linked = hits.map((hit) => linkHit(scope, dealer, hit));
    const dealt = scope.register();
    scope.dealt = dealt.read;
    scope.amount ??= dealt.read;
    return {
      run(game, frame) {
        const sources = dealer.all(game, frame).map((ref) => asRead(game, frame, ref));
        const blows = sources.flatMap((source) =>
          linked.flatMap((hit) => hit(game, frame).map(([target, amount]): Blow => ({ source, target, amount }))),
        );
        dealt.set(frame, dealDamage(game, blows, false));
      },
    };
  },

  fight(scope, { first, second }) {
    const isCreature: Test = (game, _, ref) => (game.traits(ref).types & CREATURE) !== 0;
    const one = permanents(scope, first, isCreature);
    const two = permanents(scope, second, isCreature, { subject: one.antecedent });
    if (one.antecedent.plural || two.antecedent.plural) unsupported("a fight among several creatures");
    return {
      run(game, frame) {
        const pair = [...one.select(game, frame), ...two.select(game, frame)];
        if (pair.length === 2)
          dealDamage(
            game,
            pair.map((source, at) => ({ source, target: pair[1 - at], amount: game.traits(source).power })),
            false,
          );
      },
    };
  },

  "put-counters"(scope, { counters, on, per, divided }) {
    const things = permanents(scope, on);
    const kinds = counters.map(({ count, counter }) => {
      const amount = forEachOf(scope, things, () => linkAmount(scope, count, per));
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
        together(game, () => due.map(([ref, counter, count]) => addCounters(game, ref, counter, count)));
      },
    };
  },

  "remove-counters"(scope, { count, counter, from }) {
    const wanted = count === "all" ? undefined : linkAmount(scope, count);
    const has = (game: Game, ref: S.Ref): number => countersOn(game, ref)[counter] ?? 0;
    const enough: Test = (game, frame, ref) => has(game, ref) >= (wanted?.(game, frame) ?? 0);
    // A suspended card loses its counters in exile.
    const things =
      from.is === "self"
        ? linkThings(scope, from, OBJECTS)
        : permanents(scope, from, from.is === "some" ? enough : undefined);
    const removed = scope.register();
    if (!wanted || !scope.amount) scope.amount = removed.read;
    const { run } = toEach(things, (game, frame, ref) => {
      removed.set(frame, Math.min(has(game, ref), wanted?.(game, frame) ?? Number.POSITIVE_INFINITY));
      removeCounters(game, ref, counter, removed.read(game, frame));
    });
    return {
      run,
      can: (game, frame) => things.can(game, frame) && things.all(game, frame).some((ref) => enough(game, frame, ref)),
    };
  },

  "double-counters": (scope, { counter, on }) =>
    toEach(permanents(scope, on), (game, _, ref) =>
      addCounters(game, ref, counter, countersOn(game, ref)[counter] ?? 0),
    ),

  proliferate: () => ({
    run(game, { actor, source }) {
      const able = [0, 1, ...game.battlefield].filter((ref) => countersOn(game, ref) !== S.NO_COUNTERS);
      const chosen = pick(game, actor, "choose", source, able, 0, able.length);
      together(game, () =>
        chosen.map((ref) => Object.keys(countersOn(game, ref)).map((counter) => addCounters(game, ref, counter, 1))),
      );
    },
  }),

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

  mark: (_, { mark }) => ({ run: (game, frame) => setMark(game, S.follow(frame, frame.source), mark) }),
};

function setMark(game: Game, ref: S.Ref, mark: string): void {
  if (!game.isLive(ref)) return;
  game.remember(ref, { marks: { ...game.object(ref).memory.marks, [mark]: game.turn } });
  game.changed("battlefield");
  emit(game, eventOf("marked", game.controller(ref), ref, S.NOBODY, 1, mark));
}
