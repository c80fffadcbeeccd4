import type { Condition, Happening } from "../../abilities/script/condition.ts";
import type { Filter, Quality, Things } from "../../abilities/script/things.ts";
import { parseManaCost } from "../../cards/mana-cost.ts";
import { isAssumed } from "../casting.ts";
import { countOf } from "../counters.ts";
import type { Game } from "../game.ts";
import { isMainPhase } from "../priority.ts";
import type { Read, Test } from "../program.ts";
import type { Step } from "../state.ts";
import { type Frame, follow, type Player, type Ref } from "../state.ts";
import { linkBound, linkMemory, linkSigned } from "./amounts.ts";
import { linkFilter, linkSize, listOf } from "./filter.ts";
import { linkPast } from "./happenings.ts";
import { linkOther } from "./pronouns.ts";
import { linkPlace, linkQuality } from "./qualities.ts";
import { OBJECTS, PLAYERS, type Scope, unsupported } from "./scope.ts";
import { asRead } from "./selections.ts";
import { linkThings } from "./things.ts";

/** "An opponent" or "a player" needs one that passes. "Each player" needs all. */
function ofPlayers(scope: Scope, who: Things, link: () => Test): Read<boolean> {
  const { all } = linkThings(scope, who, PLAYERS);
  const test = scope.aside(link);
  return (game, frame) => {
    const players = all(game, frame);
    return players.length > 0 && players[who.is === "each" ? "every" : "some"]((player) => test(game, frame, player));
  };
}

function ofObject(scope: Scope, what: Things, link: () => Test): Read<boolean> {
  if (what.is === "all" || what.is === "each") unsupported("a condition on a whole group");
  const { all } =
    what.is === "some" ? scope.aside(() => linkThings(scope, what, OBJECTS)) : linkThings(scope, what, OBJECTS);
  const test = scope.aside(link);
  return (game, frame) => all(game, frame).some((ref) => test(game, frame, asRead(game, frame, ref)));
}

function controlled(scope: Scope, what: Filter, other?: true): (game: Game, frame: Frame, player: Ref) => number {
  const filter = linkFilter(scope, what);
  const [list, differs] = [listOf(filter), other && linkOther(scope)];
  return (game, frame, player) =>
    list(game, frame).filter((ref) => game.controller(ref) === player && (!differs || differs(game, frame, ref)))
      .length;
}

/** In "you've cast two or more spells", the count is of events. */
function timesNeeded(event: Happening): [Happening, number] {
  if (!("what" in event) || event.what?.is !== "some") return [event, 1];
  const { count } = event.what;
  const least = "exactly" in count ? count.exactly : count.most === undefined && count.least;
  return typeof least === "number"
    ? [{ ...event, what: { ...event.what, count: { exactly: 1 } } }, least]
    : unsupported("a count of events with no lower bound");
}

const YOURS: Quality = { has: "controller", who: { is: "you" } };

export function linkCondition(scope: Scope, condition: Condition): Read<boolean> {
  const onlyReadsBattlefield = ["controls", "controls-any", "controls-all", "is", "not", "and", "or"].includes(
    condition.if,
  );
  if (!onlyReadsBattlefield) scope.volatile = true;
  switch (condition.if) {
    case "controls":
      return ofPlayers(scope, condition.who, () => {
        const [count, within] = [controlled(scope, condition.what, condition.other), linkBound(scope, condition.bound)];
        return (game, frame, player) => within(game, frame, count(game, frame, player));
      });
    case "controls-any":
    case "controls-all":
      return ofPlayers(scope, condition.who, () => {
        const counts = condition.each.map((what) => controlled(scope, what));
        return (game, frame, player) =>
          counts[condition.if === "controls-all" ? "every" : "some"]((count) => count(game, frame, player) > 0);
      });
    case "controls-more":
      return ofPlayers(scope, condition.who, () => {
        const { antecedents } = scope;
        const [count, than] = [controlled(scope, condition.what), linkThings(scope, condition.than, PLAYERS).all];
        scope.antecedents = antecedents;
        return (game, frame, player) =>
          than(game, frame).every((other) => count(game, frame, player) > count(game, frame, other));
      });
    case "exist": {
      const [size, within] = [linkSize(scope, condition.what, condition.place), linkBound(scope, condition.bound)];
      return (game, frame) => within(game, frame, size(game, frame));
    }
    case "exist-all": {
      const lists = condition.each.map((what) => listOf(linkFilter(scope, what, condition.place)));
      return (game, frame) => lists.every((list) => list(game, frame).length > 0);
    }
    case "holds":
      return ofPlayers(scope, condition.who, () => {
        const [within, life] = [linkBound(scope, condition.bound), condition.what === "life"];
        return (game, frame, player) =>
          within(game, frame, life ? game.players[player].life : game.zone("hand", player as Player).length);
      });
    case "counters":
      return ofObject(scope, condition.what, () => {
        const [within, { counter }] = [linkBound(scope, condition.bound), condition];
        return (game, frame, ref) => within(game, frame, countOf(game, ref, counter));
      });
    case "is":
      return ofObject(scope, condition.what, () => linkFilter(scope, condition.like).describes);
    case "has":
      return ofObject(scope, condition.what, () => linkQuality(scope, condition.quality));
    case "in":
      return ofObject(scope, condition.what, () => {
        const there = linkPlace(scope, condition.place);
        return (game, frame, ref) => game.isLive(follow(frame, ref)) && there(game, frame, follow(frame, ref));
      });
    case "compare": {
      // A later "it" means the bearer, and not the Equipment.
      const { amount: measured } = condition;
      if (typeof measured === "object" && measured.of === "stat" && measured.what.is === "attached")
        linkThings(scope, measured.what, OBJECTS);
      const [amount, within] = [linkSigned(scope, condition.amount), linkBound(scope, condition.bound)];
      return (game, frame) => within(game, frame, amount(game, frame));
    }
    case "happened": {
      const [event, least] = timesNeeded(condition.event);
      if ("what" in event && event.what?.is === "that") linkThings(scope, event.what, OBJECTS);
      const [past, within] = [
        linkPast(scope, event),
        linkBound(scope, condition.bound ?? { is: "at-least", amount: least }),
      ];
      return (game, frame) => within(game, frame, past(game, frame).length);
    }
    case "turn": {
      const { has } = linkThings(scope, condition.whose, PLAYERS);
      return (game, frame) => has(game, frame, game.active);
    }
    case "paid": {
      const [memory, { mark, earlier }] = [linkMemory(scope, condition.what), condition];
      if (mark === "from elsewhere")
        return (game, frame) => memory(game, frame).marks.cast > 0 && !memory(game, frame).marks["from hand"];
      // A state is marked with the turn that it began.
      return (game, frame) =>
        isAssumed(game, frame.source, mark) ||
        (memory(game, frame).marks[mark] > 0 && (!earlier || memory(game, frame).marks[mark] < game.turn));
    }
    case "done": {
      const what = {
        ...condition.what,
        after: [
          ...(condition.what.after ?? []),
          { has: "done", done: condition.done } as const,
          ...(condition.yours ? [YOURS] : []),
        ],
      };
      return linkCondition(scope, { if: "exist", bound: condition.bound, what });
    }
    case "step": {
      const steps: readonly Step[] = condition.step === "main" ? ["main1", "main2"] : ["blockers"];
      return (game, { you }) => game.active === you && steps.includes(game.step);
    }
    case "resolution": {
      const [resolution, { nth }] = [scope.resolution ?? unsupported("nothing is resolving"), condition];
      resolution.isCounted = true;
      scope.recall("marked");
      return (game, { source }) => {
        let times = 0;
        for (let past = game.history; past; past = past.earlier)
          if (past.event.name === resolution.name && past.event.subject === source) times++;
        return times === nth;
      };
    }
    case "main-phase":
      return (game, { you }) => isMainPhase(game, you);
    case "spent": {
      const [memory, { pips, generic }] = [linkMemory(scope, condition.what), parseManaCost(condition.mana)];
      if (generic > 0) unsupported("an amount of any mana spent");
      const wanted = (type: number): number => pips.filter(({ palette }) => palette === 1 << type).length;
      return (game, frame) =>
        [0, 1, 2, 3, 4, 5].every((type) => (memory(game, frame).spent[type] ?? 0) >= wanted(type));
    }
    case "spells-last-turn": {
      const within = linkBound(scope, condition.bound);
      scope.recall("casts");
      return (game, frame) => within(game, frame, game.spellsLastTurn);
    }
    case "did":
      return scope.did ? (_, { did }) => did : unsupported(`nothing earlier fits "if you do"`);
    case "hurt": {
      const { recipient, dealt, excess } = scope;
      if (!recipient || !dealt || !excess) return unsupported("no one thing was dealt damage");
      const { has } = linkFilter(scope, condition.what);
      return (game, frame) => dealt(game, frame) > 0 && recipient(game, frame).some((ref) => has(game, frame, ref));
    }
    case "searched": {
      const searched = scope.searched ?? unsupported("no library was searched");
      return (game, frame) => searched(game, frame) > 0;
    }
    case "won":
      return scope.flipped ? (_, { won }) => won : unsupported("no coin was flipped");
    case "not": {
      const holds = linkCondition(scope, condition.condition);
      return (game, frame) => !holds(game, frame);
    }
    case "and":
    case "or": {
      const [each, method] = [
        condition.each.map((one) => linkCondition(scope, one)),
        condition.if === "and" ? "every" : "some",
      ] as const;
      return (game, frame) => each[method]((holds) => holds(game, frame));
    }
  }
}
