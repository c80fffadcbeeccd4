import { BASIC_LAND_TYPES, CREATURE_TYPES, OUTLAWS } from "../../abilities/glossary/types.ts";
import type { Head, Place, Quality, Status } from "../../abilities/script/things.ts";
import { partsOf } from "../../abilities/script/walk.ts";
import { paletteOf, parseManaCost } from "../../cards/mana-cost.ts";
import { countersOn } from "../counters.ts";
import type { EventKind, GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Read, Test } from "../program.ts";
import * as S from "../state.ts";
import { targeted } from "../targets.ts";
import { ARTIFACT, countBits, hasSubtype, LEGENDARY, PERMANENT, typeBit } from "../traits.ts";
import { linkBound, linkRead, linkSigned, statOf } from "./amounts.ts";
import { linkCondition } from "./conditions.ts";
import { linkFilter } from "./filter.ts";
import { linkOther } from "./pronouns.ts";
import { ANYTHING, IN_PLAY, OBJECTS, PLAYERS, type Scope, unsupported } from "./scope.ts";
import { linkThings } from "./things.ts";

type Plain = (game: Game, ref: S.Ref) => boolean;

const flagged = (game: Game, ref: S.Ref, bit: number): boolean =>
  S.isObject(ref) && (game.object(ref).flags & bit) !== 0;
const marked =
  (mark: string): Plain =>
  (game, ref) =>
    game.object(ref).memory.marks[mark] > 0;
const isAttacking: Plain = (game, ref) => game.object(ref).attacking !== S.NOBODY;
const bears = (game: Game, ref: S.Ref, fits: (attachment: S.Ref) => boolean): boolean =>
  game.battlefield.some((other) => game.object(other).attachedTo === ref && fits(other));
const isA = (game: Game, subtype: string) => (ref: S.Ref) => game.traits(ref).subtypes.includes(subtype);
const stackedAs =
  (kind: S.StackItem["kind"]): Plain =>
  (game, ref) =>
    game.stack.some((item) => item.ref === ref && item.kind === kind);

const STATUSES: Readonly<Record<Status, Plain>> = {
  tapped: (game, ref) => flagged(game, ref, S.TAPPED),
  untapped: (game, ref) => !flagged(game, ref, S.TAPPED),
  attacking: isAttacking,
  blocking: (game, ref) => game.object(ref).blocking !== S.NOBODY,
  blocked: (game, ref) => flagged(game, ref, S.BLOCKED),
  unblocked: (game, ref) => isAttacking(game, ref) && game.step !== "attackers" && !flagged(game, ref, S.BLOCKED),
  enchanted: (game, ref) => bears(game, ref, isA(game, "Aura")),
  equipped: (game, ref) => bears(game, ref, isA(game, "Equipment")),
  modified: (game, ref) =>
    game.object(ref).counters !== S.NO_COUNTERS ||
    bears(game, ref, (other) => isA(game, "Equipment")(other) || game.controller(other) === game.controller(ref)),
  "face-down": (game, ref) => flagged(game, ref, S.FACE_DOWN) || marked(S.FACE_DOWN_MARK)(game, ref),
  kicked: marked("kicker"),
  warped: (game, ref) => marked(game.object(ref).zone === "exile" ? "warped" : "warp")(game, ref),
  saddled: marked("saddled"),
  suspected: marked("suspected"),
  activated: stackedAs("activated"),
  triggered: stackedAs("triggered"),
  historic: (game, ref) => (game.traits(ref).types & (ARTIFACT | LEGENDARY)) !== 0 || isA(game, "Saga")(ref),
  colorless: (game, ref) => game.traits(ref).colours === 0,
  multicolored: (game, ref) => countBits(game.traits(ref).colours) > 1,
  monocolored: (game, ref) => countBits(game.traits(ref).colours) === 1,
};

const HEADS: Readonly<Record<Head, Test>> = {
  permanent: (game, _, ref) => (game.traits(ref).types & PERMANENT) !== 0,
  card: (game, _, ref) => S.isObject(ref) && !flagged(game, ref, S.TOKEN),
  spell: (_game, _, ref) => S.isObject(ref),
  ability: (_game, _, ref) => ref < S.NOBODY,
  token: (game, _, ref) => flagged(game, ref, S.TOKEN),
  source: (_game, _, ref) => S.isObject(ref),
  commander: (game, _, ref) => flagged(game, ref, S.COMMANDER),
  player: (_game, _, ref) => S.isPlayer(ref),
  opponent: (_game, frame, ref) => ref === S.opponentOf(frame.you),
};

/** The cards of the last look, reveal or mill that have not been put anywhere since. */
export function linkPile(scope: Scope): { read: Read<S.Ref[]>; where: Scope["self"]["where"] } {
  const pile = scope.latest((one) => one.pile === true) ?? unsupported("no cards have been looked at");
  return { read: (game, frame) => pile.read(game, frame).filter((ref) => game.isLive(ref)), where: pile.where };
}

export function linkPlace(scope: Scope, { zone, whose }: Place): Test {
  const owner = whose && linkThings(scope, whose, PLAYERS).has;
  return (game, frame, ref) => {
    if (!S.isObject(ref)) return false;
    const object = game.object(ref);
    // A spell is "from" where it was cast.
    const at = object.zone === "stack" && zone !== "stack" ? object.previous?.zone : object.zone;
    return at === zone && (owner?.(game, frame, object.owner) ?? true);
  };
}

export function linkChosen(scope: Scope): { colour: Read<number>; type: Read<string> } {
  scope.volatile = true;
  const { color: chosen, "creature type": named } = scope.chosen;
  return {
    colour: (game, frame) =>
      chosen === undefined ? game.object(frame.source).memory.chosenColour : frame.slots[chosen][0],
    type: (game, frame) =>
      named === undefined ? game.object(frame.source).memory.chosenType : CREATURE_TYPES[frame.slots[named]?.[0]],
  };
}

/** Whether one of this turn's events of that kind was about it. */
function linkHistory(
  scope: Scope,
  kind: EventKind,
  isAbout: (game: Game, frame: S.Frame, ref: S.Ref, event: GameEvent) => boolean,
): Test {
  scope.recall(kind);
  scope.volatile = true;
  return (game, frame, ref) => {
    for (let past = game.history; past; past = past.earlier)
      if (past.event.kind === kind && isAbout(game, frame, ref, past.event)) return true;
    return false;
  };
}

export function linkQuality(scope: Scope, quality: Quality): Test {
  switch (quality.has) {
    case "head":
      return HEADS[quality.head];
    case "type":
    case "supertype": {
      const bit = typeBit(quality.name);
      return (game, _, ref) => (game.traits(ref).types & bit) !== 0;
    }
    case "subtype": {
      const { name } = quality;
      if (name === "outlaw") return (game, _, ref) => OUTLAWS.some((type) => hasSubtype(game.traits(ref), type));
      return (game, _, ref) => hasSubtype(game.traits(ref), name);
    }
    case "colour": {
      const colour = paletteOf([quality.colour]);
      return (game, _, ref) => (game.traits(ref).colours & colour) !== 0;
    }
    case "status": {
      const test = STATUSES[quality.status];
      const ofAbilities = quality.status === "activated" || quality.status === "triggered";
      scope.volatile = true;
      return (game, _, ref) => (ofAbilities || S.isObject(ref)) && test(game, ref);
    }
    case "other":
      return linkOther(scope);
    case "not-self":
      return (_, frame, ref) => ref !== frame.source;
    case "x-cost":
      return (game, _, ref) => (game.traits(ref).cost?.x ?? 0) > 0;
    case "adventure":
      return (game, _, ref) =>
        S.isObject(ref) && game.object(ref).card.faces[1]?.subtypes.includes("Adventure") === true;
    case "not-from-hand": {
      const fromHand = linkPlace(scope, { zone: "hand", whose: { is: "you" } });
      const isSpell: Plain = (game, ref) =>
        S.isObject(ref) && (game.guise?.ref === ref || game.object(ref).zone === "stack");
      return (game, frame, ref) => isSpell(game, ref) && !fromHand(game, frame, ref);
    }
    case "attached-to": {
      const { all: bearers, antecedent } = scope.aside(() => linkThings(scope, quality.what, IN_PLAY));
      if (antecedent.where.join() !== "battlefield") unsupported("what was attached to something that may have left");
      return (game, frame, ref) =>
        S.isObject(ref) &&
        bearers(game, frame).some((bearer) => S.follow(frame, bearer) === game.object(ref).attachedTo);
    }
    case "other-than": {
      const others = linkRead(scope, quality.what, IN_PLAY);
      return (game, frame, ref) => !others(game, frame).includes(ref);
    }
    case "called": {
      const { title } = quality;
      return (game, _, ref) => game.traits(ref).name === title;
    }
    case "same-name": {
      const others = linkRead(scope, quality.as);
      return (game, frame, ref) =>
        others(game, frame).some((other) => game.traits(other).name === game.traits(ref).name);
    }
    case "size": {
      const tests = (["power", "toughness"] as const).map((stat) =>
        linkQuality(scope, { has: "stat", stat, bound: { is: "exactly", amount: quality[stat] } }),
      );
      return (game, frame, ref) => tests.every((test) => test(game, frame, ref));
    }
    case "hurt": {
      const wounds = scope.wounds ?? unsupported("no damage was dealt");
      wounds.slot ??= scope.slot();
      const { read } = wounds.slot;
      return (game, frame, ref) => read(game, frame).includes(ref);
    }
    case "meets": {
      const apart = scope.apart();
      apart.mention({
        said: "the player described",
        read: (_, { each }) => [each],
        where: PLAYERS,
        plural: false,
        nouns: ["player"],
      });
      const holds = linkCondition(apart, quality.condition);
      scope.volatile = true;
      return (game, frame, ref) => S.isPlayer(ref) && holds(game, { ...frame, each: ref });
    }
    case "crewed": {
      const crewed = linkRead(scope, quality.what, IN_PLAY);
      return linkHistory(
        scope,
        "marked",
        (game, frame, ref, { name, subject, other }) =>
          name === "crewed" && subject === ref && crewed(game, frame).includes(other),
      );
    }
    case "greatest": {
      const [stat, most] = [
        statOf(quality.stat),
        linkSigned(scope, { of: "greatest", stat: quality.stat, among: quality.among }),
      ];
      return (game, frame, ref) => Math.max(0, stat(game, ref)) >= most(game, frame);
    }
    case "own-name":
      return (game, frame, ref) => game.traits(ref).name === game.traits(frame.source).name;
    case "basic-land-type":
      return (game, _, ref) => BASIC_LAND_TYPES.some((type) => game.traits(ref).subtypes.includes(type));
    case "chosen-type": {
      scope.needs("creature type");
      const { type } = linkChosen(scope);
      return (game, frame, ref) => hasSubtype(game.traits(ref), type(game, frame));
    }
    case "chosen-colour": {
      scope.needs("color");
      const { colour } = linkChosen(scope);
      return (game, frame, ref) => (game.traits(ref).colours & colour(game, frame)) !== 0;
    }
    case "not": {
      const test = linkQuality(scope, quality.quality);
      return (game, frame, ref) => !test(game, frame, ref);
    }
    case "like":
      return linkFilter(scope, quality.filter).describes;
    case "controller": {
      const { has } = linkThings(scope, quality.who, PLAYERS);
      return (game, frame, ref) => has(game, frame, game.controller(ref));
    }
    case "owner": {
      const { has } = linkThings(scope, quality.who, PLAYERS);
      return (game, frame, ref) => S.isObject(ref) && has(game, frame, game.object(ref).owner);
    }
    case "keyword": {
      const names = [...quality.any];
      return (game, _, ref) =>
        game.traits(ref).abilities.all.some(({ keyword }) => keyword !== undefined && names.includes(keyword));
    }
    case "stat": {
      if (quality.orToughness) {
        const { stat: first, bound } = quality;
        const tests = [first, "toughness" as const].map((stat) => linkQuality(scope, { has: "stat", stat, bound }));
        return (game, frame, ref) => tests.some((test) => test(game, frame, ref));
      }
      const { amount } = quality.bound;
      const stat = statOf(quality.stat);
      const needs = quality.stat === "mana value" ? 0 : typeBit("Creature");
      const itsOwn =
        typeof amount === "object" && amount.of === "stat" && amount.what.is === "it" && amount.stat !== quality.stat;
      if (itsOwn && (amount.stat === "mana value" || quality.stat === "mana value"))
        unsupported(`"its" could mean two things`);
      // In "toughness greater than its power" and "the cards in its controller's hand", "its" is the thing described.
      if (itsOwn || partsOf(amount, "is", ["controller", "owner", "top"]).some(({ of }) => of.is === "it")) {
        const within = scope.aside(() => {
          scope.mention({
            said: "the thing described",
            read: (_, { each }) => [each],
            where: OBJECTS,
            plural: false,
            nouns: [],
          });
          return linkBound(scope, quality.bound);
        });
        return (game, frame, ref) =>
          (game.traits(ref).types & needs) === needs && within(game, { ...frame, each: ref }, stat(game, ref));
      }
      const within = linkBound(scope, quality.bound);
      return (game, frame, ref) => (game.traits(ref).types & needs) === needs && within(game, frame, stat(game, ref));
    }
    case "mana-cost": {
      const costs = quality.any.map((cost) => JSON.stringify(parseManaCost(cost)));
      return (game, _, ref) => costs.includes(JSON.stringify(game.traits(ref).cost));
    }
    case "counter": {
      const { counter } = quality;
      return (game, _, ref) =>
        ref >= 0 && (counter ? countersOn(game, ref)[counter] > 0 : countersOn(game, ref) !== S.NO_COUNTERS);
    }
    case "targets": {
      const [{ has }, { only }] = [linkThings(scope, quality.what, ANYTHING), quality];
      return (game, frame, ref) => {
        const item =
          game.stack.find((one) => one.ref === ref) ?? (S.isObject(ref) ? game.object(ref).memory.item : undefined);
        const targets = item ? targeted(item.program, item.frame) : S.NONE;
        return targets.some((target) => has(game, frame, target)) && (!only || new Set(targets).size === 1);
      };
    }
    case "history": {
      const kind = (
        { attacks: "attack", enters: "move", damaged: "damage", deals: "damage", discards: "discards" } as const
      )[quality.on];
      const party = quality.on === "attacks" || quality.on === "deals" ? "subject" : "other";
      return linkHistory(scope, kind, (_game, _, ref, event) => event[party] === ref);
    }
    case "place":
    case "among-them":
    case "exiled-with":
    case "done":
      return unsupported(`"${quality.has}" is said of something that is already somewhere`);
  }
}
