import { CARD_TYPES, CREATURE_TYPES, SUPERTYPES } from "../abilities/glossary/types.ts";
import type { ManaCost, Palette } from "../cards/mana-cost.ts";
import type { ManaSource } from "./mana/sources.ts";
import type { Linked, Program } from "./program.ts";
import { NONE } from "./state.ts";

const TYPE_NAMES = [...CARD_TYPES, ...SUPERTYPES];

export const typeBit = (name: string): number => (TYPE_NAMES.includes(name) ? 1 << TYPE_NAMES.indexOf(name) : 0);
export const typeNames = (types: number): string[] =>
  [...SUPERTYPES, ...CARD_TYPES].filter((name) => types & typeBit(name));
export const typeBits = (names: readonly string[]): number => names.reduce((bits, name) => bits | typeBit(name), 0);

export const [ARTIFACT, CREATURE, ENCHANTMENT, INSTANT, LAND, PLANESWALKER, SORCERY, LEGENDARY] =
  "Artifact Creature Enchantment Instant Land Planeswalker Sorcery Legendary".split(" ").map(typeBit);
export const ANY_CARD_TYPE = typeBits(CARD_TYPES);
export const PERMANENT = ARTIFACT | CREATURE | ENCHANTMENT | LAND | PLANESWALKER | typeBit("Battle");
export const ANY_COLOUR: Palette = 0b11111;

/** The keywords that are one bit each, which the rules test by name. */
export const KEYWORD_BITS = {
  flying: 1 << 0,
  reach: 1 << 1,
  "first strike": 1 << 2,
  "double strike": 1 << 3,
  deathtouch: 1 << 4,
  trample: 1 << 5,
  lifelink: 1 << 6,
  vigilance: 1 << 7,
  haste: 1 << 8,
  defender: 1 << 9,
  flash: 1 << 10,
  hexproof: 1 << 11,
  shroud: 1 << 12,
  indestructible: 1 << 13,
  infect: 1 << 14,
  wither: 1 << 15,
  changeling: 1 << 16,
  devoid: 1 << 17,
  "split second": 1 << 18,
  convoke: 1 << 19,
  delve: 1 << 20,
  improvise: 1 << 21,
} as const;

export const HELPED: number = KEYWORD_BITS.convoke | KEYWORD_BITS.delve | KEYWORD_BITS.improvise;

export interface Traits {
  readonly name: string;
  /** Card types and supertypes. */
  readonly types: number;
  readonly subtypes: readonly string[];
  readonly colours: Palette;
  readonly cost: ManaCost | undefined;
  readonly manaValue: number;
  readonly power: number;
  readonly toughness: number;
  readonly loyalty: number;
  readonly abilities: Abilities;
}

type Kind<K extends Linked["kind"]> = Extract<Linked, { kind: K }>;

/** An object's abilities, sorted once into the lists that the rules walk. */
export class Abilities {
  readonly all: readonly Linked[];
  readonly bits: number;
  readonly activated: readonly Kind<"activated">[];
  readonly triggered: readonly Kind<"triggered">[];
  readonly statics: readonly Kind<"static">[];
  readonly ways: readonly Kind<"way">[];
  readonly entering: readonly Kind<"entering">[];
  readonly admissions: readonly Kind<"admission">[];
  readonly resolving: readonly Kind<"resolving">[];
  readonly resolved: readonly Kind<"resolved">[];
  readonly discounts: readonly Kind<"discount">[];
  /** The static abilities that change characteristics. */
  readonly layered: readonly Kind<"static">[];
  readonly watchesSelf: boolean;
  readonly hasQuickWay: boolean;
  readonly hasChapters: boolean;
  readonly hasMadness: boolean;
  readonly hasEcho: boolean;
  /** Some activated ability is one that the payment planner uses, and some is not. */
  readonly makesMana: boolean;
  readonly hasChoices: boolean;
  /** It has no additional cost and no discount. */
  readonly costsAsPrinted: boolean;
  /** Nothing of its own can make it cost less mana than it says. */
  readonly costsInFull: boolean;
  /** Its mana abilities are all steady, so that what they offer can be worked out once and kept here. */
  readonly steady: boolean;
  source: ManaSource | undefined;
  /** What it does as a spell, and whether it reads the mana spent on one. Each is kept once it has been asked for. */
  program: Program | undefined;
  readsSpending: boolean | undefined;
  private readonly byKind = new Map<Linked["kind"], readonly Linked[]>();
  private joined: WeakMap<readonly Linked[], Abilities> | undefined;

  constructor(all: readonly Linked[]) {
    this.all = all;
    for (const ability of all) this.byKind.set(ability.kind, [...this.of(ability.kind), ability]);
    this.bits = this.of("flag").reduce((bits, flag) => bits | flag.bits, 0);
    this.activated = this.of("activated");
    this.triggered = this.of("triggered");
    this.statics = this.of("static");
    this.ways = this.of("way");
    this.entering = this.of("entering");
    this.admissions = this.of("admission");
    this.resolving = this.of("resolving");
    this.resolved = this.of("resolved");
    this.discounts = this.of("discount");
    this.hasQuickWay = this.ways.some(({ way }) => way.quick);
    this.layered = this.statics.filter(({ effect }) => effect.changes.length > 0);
    this.steady = this.activated.every(({ production }) => production?.steady ?? true);
    this.costsInFull = this.ways.length + this.discounts.length === 0 && (this.bits & HELPED) === 0;
    this.hasChapters = this.triggered.some(({ chapter }) => chapter);
    this.hasMadness = this.triggered.some(({ keyword }) => keyword === "madness");
    this.hasEcho = this.triggered.some(({ keyword }) => keyword === "echo");
    this.makesMana = this.activated.some(({ production }) => production);
    this.hasChoices = this.activated.some(({ production }) => !production);
    this.costsAsPrinted = this.of("extra-cost").length + this.of("either-cost").length + this.discounts.length === 0;
    this.watchesSelf = this.triggered.some(({ zone }) => zone === "self");
  }

  of<K extends Linked["kind"]>(kind: K): readonly Kind<K>[] {
    return (this.byKind.get(kind) ?? NONE) as readonly Kind<K>[];
  }

  /** Remembered, since the same grant is applied every time the board is worked out. */
  with(more: readonly Linked[]): Abilities {
    this.joined ??= new WeakMap();
    const joined = this.joined.get(more) ?? new Abilities([...this.all, ...more]);
    this.joined.set(more, joined);
    return joined;
  }

  without(keywords: readonly string[]): Abilities {
    return new Abilities(this.all.filter(({ keyword }) => !keyword || !keywords.includes(keyword)));
  }
}

export const NO_ABILITIES: Abilities = new Abilities([]);

export const BLANK: Traits = {
  name: "",
  types: 0,
  subtypes: [],
  colours: 0,
  cost: undefined,
  manaValue: 0,
  power: 0,
  toughness: 0,
  loyalty: 0,
  abilities: NO_ABILITIES,
};

export function boosted(traits: Traits, morePower: number, moreToughness: number): Traits {
  const { name, types, subtypes, colours, cost, manaValue, loyalty, abilities } = traits;
  const power = traits.power + morePower;
  const toughness = traits.toughness + moreToughness;
  return { name, types, subtypes, colours, cost, manaValue, power, toughness, loyalty, abilities };
}

const CREATURE_TYPE_SET = new Set(CREATURE_TYPES);

export const isCreatureType = (subtype: string): boolean => CREATURE_TYPE_SET.has(subtype);

export function hasSubtype({ subtypes, abilities }: Traits, subtype: string): boolean {
  return subtypes.includes(subtype) || ((abilities.bits & KEYWORD_BITS.changeling) !== 0 && isCreatureType(subtype));
}

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}
