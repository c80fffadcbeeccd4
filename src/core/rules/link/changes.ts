import { BASIC_LAND_TYPES, LAND_TYPES } from "../../abilities/glossary/types.ts";
import type { Ability, Body, Change, Keyword } from "../../abilities/script/ability.ts";
import type { Amount } from "../../abilities/script/amount.ts";
import type { Quality } from "../../abilities/script/things.ts";
import { hasPart, partsOf } from "../../abilities/script/walk.ts";
import { paletteOf } from "../../cards/mana-cost.ts";
import { chooseOption } from "../choices.ts";
import { addCounters } from "../counters.ts";
import type { Covers, LayerChange, Linked, Read, Rule, Test } from "../program.ts";
import { NOBODY, TAPPED } from "../state.ts";
import {
  ANY_CARD_TYPE,
  ARTIFACT,
  boosted,
  CREATURE,
  isCreatureType,
  LEGENDARY,
  NO_ABILITIES,
  type Traits,
  typeBits,
} from "../traits.ts";
import { joinAttack } from "../zones.ts";
import { landAbilities, linkGranted } from "./abilities.ts";
import { linkAmount, linkSigned } from "./amounts.ts";
import { linkFilter } from "./filter.ts";
import { OBJECTS, type Scope, unsupported } from "./scope.ts";
import { linkThings } from "./things.ts";

/** What a resolving effect does to an amount: fixes it for good (CR 611.2d). A static ability leaves it be. */
export type Fix = (amount: Read<number>) => Read<number>;

export interface Changes {
  readonly changes: LayerChange[];
  readonly rules: Rule[];
}

/** Whom the rules cover. `players` when some are, and so cannot be given abilities. */
export interface Subject {
  readonly has: Test;
  readonly players: boolean;
}

export function typesOf(words: readonly Quality[] = []): { types: number; subtypes: string[] } {
  const named = (wanted: boolean): string[] =>
    words.flatMap((word) => ("name" in word && (word.has === "subtype") === wanted ? word.name : []));
  return { types: typeBits(named(false)), subtypes: named(true) };
}

/** Protection, and hexproof from something, as rules about whoever has them. */
export function shieldRules(scope: Scope, { name, from }: Keyword, has: Test): Rule[] {
  const tests = from
    ?.map((filter) => linkFilter(scope, filter))
    .map(({ describes, has, where }) => (where.join() === "stack" ? has : describes));
  const covers: Covers = (game, frame, subject, source) =>
    has(game, frame, subject) &&
    (!name.startsWith("hexproof") || game.controller(source) !== game.controller(subject)) &&
    (tests?.some((test) => test(game, frame, source)) ?? true);
  return [{ kind: name === "protection" ? "protection" : "be-targeted", covers }];
}

// "All creature types" is read as changeling, which is a matter of types and so comes in their layer (CR 702.73a).
const isChangeling = ({ keyword }: Linked): boolean => keyword === "changeling";

const NO_CREATURE_TYPES: LayerChange = {
  layer: "type",
  apply: (_game, _, traits) => ({
    ...traits,
    subtypes: traits.subtypes.filter((subtype) => !isCreatureType(subtype)),
    abilities: traits.abilities.all.some(isChangeling) ? traits.abilities.without(["changeling"]) : traits.abilities,
  }),
};

const adding = (layer: LayerChange["layer"], linked: readonly Linked[]): LayerChange => ({
  layer,
  apply: (_game, _, traits) => ({ ...traits, abilities: traits.abilities.with(linked) }),
});

export const isShield = ({ name }: Keyword): boolean => /^(hexproof|shroud|protection)/.test(name);

function granting(scope: Scope, abilities: readonly Ability[], subject: Subject | undefined): Changes {
  // A choice belongs to whatever grants the ability, and a player has no abilities.
  const isRule = (keyword: Keyword): boolean =>
    subject !== undefined &&
    (subject.players ? isShield(keyword) : hasPart(keyword.from, "has", ["chosen-type", "chosen-colour"]));
  const rules = abilities
    .flatMap((one) => (one.kind === "keywords" ? one.keywords.filter(isRule) : []))
    .flatMap((keyword) => shieldRules(scope, keyword, (subject as Subject).has));
  const linked = linkGranted(
    scope.card,
    abilities.map((one) =>
      one.kind === "keywords" ? { ...one, keywords: one.keywords.filter((keyword) => !isRule(keyword)) } : one,
    ),
  );
  if (subject?.players && linked.length > 0) unsupported("a player cannot have that ability");
  const early = linked.filter(isChangeling);
  return { rules, changes: [...(early.length > 0 ? [adding("type", early)] : []), adding("abilities", linked)] };
}

/** "Gains your choice of flying or haste", chosen as it resolves. */
function grantingOne(scope: Scope, abilities: readonly Ability[], fix: Fix): Partial<Changes> {
  if (!scope.targets) unsupported("a choice that a static ability would make");
  const options = abilities.map((one) => linkGranted(scope.card, [one]));
  const chosen = fix((game, { you, source }) =>
    chooseOption(
      game,
      you,
      "mode",
      source,
      options.map(([{ label }]) => label()),
    ),
  );
  const apply: LayerChange["apply"] = (game, frame, traits) => ({
    ...traits,
    abilities: traits.abilities.with(options[chosen(game, frame)]),
  });
  return { changes: [{ layer: "abilities", apply }] };
}

function basing(scope: Scope, power: Amount, toughness: Amount, fix: Fix): LayerChange {
  const [strength, stamina] = [fix(linkSigned(scope, power)), fix(linkSigned(scope, toughness))];
  return {
    layer: "base",
    apply: (game, frame, traits) => ({ ...traits, power: strength(game, frame), toughness: stamina(game, frame) }),
  };
}

/** CR 205.1a and 205.1b. */
function retyping(words: readonly Quality[], keeps: boolean): LayerChange {
  const { types, subtypes } = typesOf(words);
  const cardTypes = types & ANY_CARD_TYPE;
  const addsTypes = keeps || cardTypes === 0 || cardTypes === (ARTIFACT | CREATURE);
  const mana = landAbilities(subtypes);
  const newLand = subtypes.some((type) => BASIC_LAND_TYPES.includes(type));
  const stays = (old: Traits, now: number, subtype: string): boolean => {
    if (isCreatureType(subtype)) return keeps || (now & CREATURE) !== 0;
    return LAND_TYPES.includes(subtype) && newLand ? keeps : (old.types & ~CREATURE & ~now) === 0;
  };
  return {
    layer: "type",
    apply(_game, _, old) {
      const now = types | (addsTypes ? old.types : old.types & ~ANY_CARD_TYPE);
      const kept = old.subtypes.filter((subtype) => stays(old, now, subtype));
      // CR 305.7: a new basic land type takes away the land's own abilities.
      const abilities = mana.length === 0 ? old.abilities : (keeps ? old.abilities : NO_ABILITIES).with(mana);
      return {
        ...old,
        types: now,
        subtypes: [...kept, ...subtypes.filter((subtype) => !kept.includes(subtype))],
        abilities,
      };
    },
  };
}

function becoming(
  scope: Scope,
  { power, toughness, colours, words, abilities, name }: Body,
  keeps: boolean,
  fix: Fix,
): LayerChange[] {
  const palette = paletteOf([...(colours ?? [])]);
  if (colours && keeps && !words) unsupported("a colour in addition to types");
  return [
    ...(!keeps && typesOf(words).subtypes.some(isCreatureType) ? [NO_CREATURE_TYPES] : []),
    ...(words ? [retyping(words, keeps)] : []),
    ...(name ? [{ layer: "type", apply: (_game, _, traits) => ({ ...traits, name }) } satisfies LayerChange] : []),
    ...(colours
      ? [{ layer: "colour", apply: (_game, _, traits) => ({ ...traits, colours: palette }) } satisfies LayerChange]
      : []),
    ...(abilities ? granting(scope, abilities, undefined).changes : []),
    ...(power !== undefined && toughness !== undefined ? [basing(scope, power, toughness, fix)] : []),
  ];
}

function linkChange(scope: Scope, change: Change, subject: Subject | undefined, fix: Fix): Partial<Changes> {
  const has = subject?.has ?? (() => false);
  if (subject?.players && change.change !== "gains") unsupported("a player has no such characteristic");
  switch (change.change) {
    case "pump": {
      const times = linkAmount(scope, change.per ?? 1);
      const [power, toughness] = [change.power, change.toughness].map((amount) => {
        const each = linkSigned(scope, amount);
        return fix((game, frame) => each(game, frame) * times(game, frame));
      });
      const apply: LayerChange["apply"] = (game, frame, traits) =>
        boosted(traits, power(game, frame), toughness(game, frame));
      return { changes: [{ layer: "boost", apply }] };
    }
    case "gains":
      return change.one ? grantingOne(scope, change.abilities, fix) : granting(scope, change.abilities, subject);
    case "not-legendary":
      return {
        changes: [{ layer: "type", apply: (_game, _, traits) => ({ ...traits, types: traits.types & ~LEGENDARY }) }],
      };
    case "not-creature":
      return {
        changes: [
          NO_CREATURE_TYPES,
          { layer: "type", apply: (_game, _, traits) => ({ ...traits, types: traits.types & ~CREATURE }) },
        ],
      };
    case "untargetable": {
      const covers: Covers = (game, frame, ref, source) =>
        has(game, frame, ref) && game.controller(source) !== frame.you;
      return { rules: [{ kind: "be-targeted", covers }] };
    }
    case "crews": {
      const { more } = change;
      return { rules: [{ kind: "crews", covers: has, amount: () => more }] };
    }
    case "loses": {
      const names = change.abilities.flatMap((one) =>
        one.kind === "keywords" ? one.keywords : unsupported("losing a written-out ability"),
      );
      const lost = names.map((keyword) =>
        Object.keys(keyword).length > 1 ? unsupported("losing one form of a keyword") : keyword.name,
      );
      const losing: LayerChange = {
        layer: "abilities",
        apply: (_game, _, traits) => ({ ...traits, abilities: traits.abilities.without(lost) }),
      };
      return { changes: lost.includes("changeling") ? [NO_CREATURE_TYPES, losing] : [losing] };
    }
    case "borrows": {
      const { all } = linkThings(scope, change.from, OBJECTS);
      const apply: LayerChange["apply"] = (game, frame, traits) => ({
        ...traits,
        abilities: all(game, frame).reduce(
          (own, ref) => own.with(game.object(ref).face.abilities.activated),
          traits.abilities,
        ),
      });
      return change.from.is === "all" &&
        partsOf(change.from, "has", ["exiled-with", "place"]).some(
          (one) => one.has !== "place" || one.place.zone === "graveyard",
        )
        ? { changes: [{ layer: "abilities", apply }] }
        : unsupported("the abilities of something in play");
    }
    case "loses-all":
      return {
        changes: [
          { layer: "abilities", strips: true, apply: (_game, _, traits) => ({ ...traits, abilities: NO_ABILITIES }) },
        ],
      };
    case "switch":
      return {
        changes: [
          {
            layer: "switch",
            apply: (_game, _, traits) => ({ ...traits, power: traits.toughness, toughness: traits.power }),
          },
        ],
      };
    case "base":
      return { changes: [basing(scope, change.power, change.toughness, fix)] };
    case "base-power": {
      if (change.both) return { changes: [basing(scope, change.amount, change.amount, fix)] };
      const power = fix(linkSigned(scope, change.amount));
      return {
        changes: [{ layer: "base", apply: (game, frame, traits) => ({ ...traits, power: power(game, frame) }) }],
      };
    }
    case "becomes":
      return { changes: becoming(scope, change.body, change.keeps === true, fix) };
    case "must-attack":
    case "ignores-defender":
    case "one-blocker":
    case "must-be-blocked":
    case "must-block":
    case "by-toughness":
      return { rules: [{ kind: change.change, covers: has }] };
    case "needs-blockers": {
      const { count } = change;
      return { rules: [{ kind: "needs-blockers", covers: has, amount: () => count }] };
    }
    case "cannot": {
      const [other, wanted] = [change.other && linkFilter(scope, change.other).has, !change.except];
      const covers: Covers = other
        ? (game, frame, ref, far) => has(game, frame, ref) && far !== NOBODY && other(game, frame, far) === wanted
        : has;
      return { rules: change.do.map((kind) => ({ kind, covers })) };
    }
    case "enters": {
      const { tapped, attacking, per } = change;
      const counters = (change.counters ?? []).map(({ count, counter }) => ({
        counter,
        count: linkAmount(scope, count, per),
      }));
      const run: Extract<Rule, { kind: "entering" }>["run"] = (game, frame, each) => {
        if (tapped) game.flag(each, TAPPED, true);
        if (attacking) joinAttack(game, each);
        for (const { counter, count } of counters) addCounters(game, each, counter, count(game, { ...frame, each }));
      };
      return { rules: [{ kind: "entering", covers: has, run }] };
    }
  }
}

/** "All other abilities" are those that the same sentence does not give. */
function checkKept(all: readonly Change[]): void {
  const bodies = all.flatMap((one) => (one.change === "becomes" ? one.body : []));
  if (!all.some(({ change }) => change === "gains") && !bodies.some(({ abilities }) => abilities))
    unsupported("losing abilities other than those of another sentence");
  if (bodies.some(({ words }) => typesOf(words).types === (ARTIFACT | CREATURE)))
    unsupported("an artifact creature that may lose its other types");
}

export function linkChanges(scope: Scope, all: readonly Change[], subject: Subject | undefined, fix: Fix): Changes {
  if (all.some((one) => one.change === "loses-all" && one.other)) checkKept(all);
  // "Has flying and loses all abilities" would otherwise lose flying too.
  const ordered = all.toSorted((a, b) => +(b.change === "loses-all") - +(a.change === "loses-all"));
  const linked = ordered.map((change) => linkChange(scope, change, subject, fix));
  return { changes: linked.flatMap(({ changes = [] }) => changes), rules: linked.flatMap(({ rules = [] }) => rules) };
}
