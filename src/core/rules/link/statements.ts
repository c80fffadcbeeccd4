import type { Duration, Statement } from "../../abilities/script/ability.ts";
import type { Things } from "../../abilities/script/things.ts";
import { forbids, hasPart, hasStatus, OWN, partsOf } from "../../abilities/script/walk.ts";
import { copyFrame } from "../copies.ts";
import type { Game } from "../game.ts";
import { hashText } from "../hash.ts";
import { plus } from "../lists.ts";
import type { Action, Continuous, LayerChange, Read, Rule } from "../program.ts";
import { bind, type Frame, follow, NOBODY, NONE, type Ref } from "../state.ts";
import { linkAmount, linkRead, linkSigned, withX } from "./amounts.ts";
import { type Fix, isShield, linkChanges } from "./changes.ts";
import { linkCondition } from "./conditions.ts";
import { type About, isOnce, linkRuling } from "./rules.ts";
import { IN_PLAY, type Scope, unsupported, type Where } from "./scope.ts";
import type { LinkedThings } from "./selections.ts";
import { forEachOf, linkThings } from "./things.ts";

type Parts = Pick<Continuous, "affects" | "changes" | "rules" | "condition">;

/** How a static ability and a resolving effect differ. */
interface Manner {
  readonly about: About;
  readonly fix: Fix;
  /** Whose characteristics change. */
  readonly affected: (things: LinkedThings) => Read<readonly Ref[]>;
  /** Whether a group's members can each be given their own amount. */
  readonly perMember: boolean;
}

const rulesOnly = (...rules: Rule[]): Parts => ({ affects: () => NONE, changes: NONE, rules });

function gated(rule: Rule, holds: Read<boolean>): Rule {
  if (rule.kind === "permission")
    return { ...rule, cards: (game, frame) => (holds(game, frame) ? rule.cards(game, frame) : NONE) };
  if (rule.kind !== "replacement")
    return {
      ...rule,
      covers: (game, frame, subject, other) =>
        rule.covers(game, frame, subject, other) && holds(game, { ...frame, each: subject }),
    };
  return {
    ...rule,
    watch: {
      ...rule.watch,
      matches: (game, frame, event) => holds(game, frame) && rule.watch.matches(game, frame, event),
    },
  };
}

export function whileIt<P extends Parts>(parts: P, holds: Read<boolean>): P {
  const { condition } = parts;
  return {
    ...parts,
    rules: parts.rules.map((rule) => gated(rule, holds)),
    condition: condition ? (game, frame) => holds(game, frame) && condition(game, frame) : holds,
  };
}

function acceptedBy(statement: Extract<Statement, { says: "changes" }>): readonly Where[] {
  if (forbids(statement.changes, "be-countered")) return ["stack"];
  const shields = partsOf(statement.changes, "kind", ["keywords"]).some(({ keywords }) => keywords.some(isShield));
  return shields && statement.what.is !== "it" ? ["battlefield", "player"] : IN_PLAY;
}

const canBeUsedUp = (statement: Statement): boolean =>
  partsOf(statement, "says", ["prevent", "may-play", "flashback"], OWN).some((one) =>
    one.says === "prevent" ? one.next !== undefined : one.says === "flashback" || one.what.is === "some",
  );

function linkParts(scope: Scope, statement: Statement, manner: Manner): Parts {
  switch (statement.says) {
    case "changes": {
      const things = manner.about(statement.what, acceptedBy(statement));
      const subject = { has: things.has, players: things.antecedent.where.includes("player") };
      const link = (): ReturnType<typeof linkChanges> =>
        linkChanges(scope, [...statement.changes, ...(statement.also ?? [])], subject, manner.fix);
      return {
        affects: manner.affected(things),
        ...(manner.perMember ? forEachOf(scope, things, link) : scope.aside(link)),
      };
    }
    case "control": {
      const changes: LayerChange[] = [{ layer: "control", apply: (_game, _, traits) => traits }];
      return { affects: manner.affected(manner.about(statement.what, IN_PLAY)), changes, rules: NONE };
    }
    case "while": {
      const early = statement.trailing ? linkParts(scope, statement.statement, manner) : undefined;
      const holds = linkCondition(scope, statement.condition);
      return whileIt(early ?? linkParts(scope, statement.statement, manner), holds);
    }
    case "otherwise":
      return unsupported(`"otherwise" follows no condition`);
    case "where":
      return withX(scope, statement.x, () => linkParts(scope, statement.statement, manner)).linked;
    case "defines": {
      if (!manner.perMember) unsupported("a power that is defined for a while");
      const [amount, { stats, tougher = 0 }] = [linkSigned(scope, statement.amount), statement];
      const apply: LayerChange["apply"] = (game, frame, traits) => {
        const value = amount(game, frame);
        return {
          ...traits,
          power: stats === "toughness" ? traits.power : value,
          toughness: stats === "power" ? traits.toughness : value + tougher,
        };
      };
      return { affects: (_, { source }) => [source], changes: [{ layer: "defining", apply }], rules: NONE };
    }
    default:
      return rulesOnly(linkRuling(scope, statement, manner.about));
  }
}

export function linkStatic(scope: Scope, statement: Statement): Continuous {
  if (canBeUsedUp(statement)) unsupported("a static ability that can be used up");
  const about: About = (things, accepts) => {
    if (things.is === "some" && accepts.length === 1 && accepts[0] !== "player")
      unsupported("a static ability about some of the things");
    return linkThings(scope, things, accepts, { pattern: things.is === "some" || accepts.length > 2 });
  };
  const parts = linkParts(scope, statement, {
    about,
    fix: (amount) => amount,
    affected: ({ all }) => all,
    perMember: true,
  });
  return {
    id: hashText(JSON.stringify(statement)),
    ...parts,
    triggers: NONE,
    volatile: scope.volatile,
    readsKeywords: hasPart(statement, "has", ["keyword"]),
    readsTapping: hasStatus(statement, "tapped", "untapped"),
  };
}

export function linger(game: Game, frame: Frame, effect: Continuous, left = Number.POSITIVE_INFINITY): void {
  game.setLingering(
    plus(game.lingering, { effect, frame: copyFrame(frame), timestamp: game.clock++, turn: game.turn, left }),
  );
}

const innermost = (statement: Statement): Statement =>
  "statement" in statement ? innermost(statement.statement) : statement;

/** What a spell or an ability sets up as it resolves. */
export function linkLasting(scope: Scope, statement: Statement, duration: Duration | undefined): Action {
  const preparing: Read<unknown>[] = [];
  const about: About = (things: Things, accepts) => {
    if (things.is === "some" && accepts.length > 2) unsupported("a rule about something that is never chosen");
    const linked = linkThings(scope, things, accepts, { pattern: things.is === "all" && accepts.length > 2 });
    preparing.push(linked.select);
    // A group that a rule covers stays open (CR 611.2c), but one that was picked does not.
    // Nor does "each attacking creature", where the rule is about a later turn.
    const isFixed = duration?.until === "next-untap" && hasStatus(things, "attacking", "blocking");
    // Nor does a group that gains an ability, even one that is played as a rule.
    const gains = statement.says === "changes" && statement.changes.every(({ change }) => change === "gains");
    return things.is === "some" || isFixed || (gains && /^(all|each|both)$/.test(things.is))
      ? { ...linked, has: (game, frame, ref) => linked.antecedent.read(game, frame).includes(ref) }
      : linked;
  };
  const fix: Fix = (amount) => {
    const fixed = scope.register();
    preparing.push((game, frame) => fixed.set(frame, amount(game, frame)));
    return fixed.read;
  };
  const affected: Manner["affected"] = ({ antecedent }) => {
    const { at, read } = scope.slot();
    preparing.push((game, frame) =>
      bind(
        frame,
        at,
        antecedent.read(game, frame).map((ref) => follow(frame, ref)),
      ),
    );
    return read;
  };
  const core = innermost(statement);
  // A replacement for one permanent needs no duration, since it ends when that leaves.
  const replaced = !duration && core.says === "replace" && "what" in core.event ? core.event.what : undefined;
  const guarded = replaced?.is === "it" ? linkRead(scope, replaced, IN_PLAY) : undefined;
  const parts = linkParts(scope, statement, { about, fix, affected, perMember: false });
  const entering = parts.rules.flatMap((rule) => (rule.kind === "entering" ? rule : []));
  if (entering.length > 0 && scope.entering && parts.changes.length === 0) {
    return {
      run: (game, frame) =>
        void entering.map(
          ({ covers, run }) => covers(game, frame, frame.source, NOBODY) && run(game, frame, frame.source),
        ),
    };
  }
  if (entering.length > 0 && !duration) unsupported("how something enters, said after it has");
  if (!duration && parts.rules.length > 0 && core.says !== "changes" && !guarded)
    unsupported("a rule with no duration");
  if (duration?.until === "exiled" && core.says !== "may-play")
    unsupported("an effect that lasts while something is exiled");
  const uses =
    core.says === "prevent" && core.next !== undefined
      ? linkAmount(scope, core.next)
      : () => (core.says === "may-play" && isOnce(core.what) ? 1 : Number.POSITIVE_INFINITY);
  if (core.says === "prevent" && core.next !== undefined && hasPart(core.to, "is", ["all", "each", "both"]))
    unsupported("one shield for several things");
  if (core.says === "changes" && core.also && duration?.until !== "turn") unsupported("changes with unlike durations");
  const holds = duration?.until === "false" ? scope.aside(() => linkCondition(scope, duration.condition)) : undefined;
  // With nothing left to change, an effect that has no end is dropped.
  const hasSubjects: Read<boolean> = (game, frame) =>
    (guarded ?? parts.affects)(game, frame).some((ref) => game.isLive(ref));
  // Each player has a next untap step of their own, and so a copy of the effect.
  const eachUntap = duration?.until === "next-untap";
  const effect: Continuous = {
    id: hashText(JSON.stringify([statement, duration])),
    ...(eachUntap ? whileIt(parts, (game, { actor }) => game.active === actor) : parts),
    triggers: NONE,
    volatile: false,
    until: duration?.until === "false" || duration?.until === "exiled" ? undefined : duration?.until,
    lasts: holds ?? (guarded || (!duration && parts.rules.length === 0) ? hasSubjects : undefined),
  };
  return {
    run(game, frame) {
      for (const prepare of preparing) prepare(game, frame);
      if (eachUntap) for (const actor of [0, 1] as const) linger(game, { ...frame, actor }, effect);
      else if ((effect.lasts?.(game, frame) ?? true) && uses(game, frame) > 0)
        linger(game, frame, effect, uses(game, frame));
    },
  };
}
