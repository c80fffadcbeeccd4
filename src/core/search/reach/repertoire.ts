import { TOKENS } from "../../abilities/glossary/composites.ts";
import type { Ability, Cost } from "../../abilities/script/ability.ts";
import type { Token } from "../../abilities/script/effect.ts";
import type { Filter } from "../../abilities/script/things.ts";
import type { ManaCost } from "../../cards/mana-cost.ts";
import { landAbilities, linkGranted, linkMeaning } from "../../rules/link/abilities.ts";
import { typesOf } from "../../rules/link/changes.ts";
import { castableFaces } from "../../rules/priority.ts";
import type { Activation, Definition, Linked, Program } from "../../rules/program.ts";
import { type GameObject, SLOTS, slotOf } from "../../rules/state.ts";
import * as T from "../../rules/traits.ts";
import { canPrice, isFamiliar } from "./familiar.ts";
import * as G from "./gains.ts";
import { Reading, type Surroundings } from "./reading.ts";
import { ceilingWith, ofStatement } from "./statements.ts";
import { whenever } from "./triggers.ts";

/** Whether a permanent can pay {T}. */
export const [READY, SICK, TAPPED] = [0, 1, 2];

/** What can be done with a card. */
export interface Options {
  /** Once it is in hand, apart from playing it as a land. */
  readonly held: readonly G.Play[];
  /** Of playing it as a land. */
  readonly land: G.Gains | undefined;
  /** From a graveyard or exile, where any card may end up. */
  readonly away: G.Gains;
  /** All of them have a ceiling. */
  readonly isTame: boolean;
}

type Triggered = Extract<Linked, { kind: "triggered" }>;

const { KEYWORD_BITS } = T;
const UNKNOWN_X = ceilingWith(G.ENDLESS);
const HELPED = KEYWORD_BITS.convoke | KEYWORD_BITS.delve | KEYWORD_BITS.improvise;
const NO_OPTIONS: Options = { held: [], land: undefined, away: G.NO_GAINS, isTame: true };

function priceOf(mana: ManaCost | undefined): Pick<G.Play, "cost" | "generic"> {
  const [generic, pips] = [mana?.generic ?? 0, mana?.pips.filter(({ or }) => or !== "life") ?? []];
  // A two-brid symbol can be paid as generic mana, and so be discounted.
  return { cost: generic + pips.length, generic: generic + pips.filter(({ or }) => or).length };
}

const usesItself = (cost: Cost): boolean =>
  cost.pay === "effect" &&
  ["sacrifice", "discard", "cycle", "move"].includes(cost.effect.do) &&
  "what" in cost.effect &&
  typeof cost.effect.what === "object" &&
  "is" in cost.effect.what &&
  cost.effect.what.is === "self";

/** The most uses before the player's next turn. */
function usesOf({ taps, script }: Activation & Linked): number {
  if (script.kind !== "activated" || taps) return 1;
  if (script.cost.some((cost) => usesItself(cost) || cost.pay === "loyalty")) return 1;
  return script.limits?.some(({ only }) => only.startsWith("once")) ? 2 : G.ENDLESS;
}

const changesItself = (script: Ability): boolean =>
  script.kind === "static" &&
  script.statements.every((one) => {
    const statement = one.says === "while" ? one.statement : one;
    return statement.says === "changes" && statement.what.is === "self";
  });

const entersTapped = ({ script }: Linked): boolean =>
  script.kind === "static" &&
  script.statements.some(
    (one) =>
      one.says === "changes" &&
      one.what.is === "self" &&
      one.changes.some((change) => change.change === "enters" && change.tapped),
  );

function mayFit({ any }: Filter, land: T.Traits): boolean {
  return any.some(({ words }) =>
    words.every((word) =>
      word.has === "subtype"
        ? T.hasSubtype(land, word.name)
        : (word.has !== "type" && word.has !== "supertype") || (land.types & T.typeBit(word.name)) !== 0,
    ),
  );
}

/** The gains that a game's cards have to offer, each worked out once. */
export class Repertoire implements Surroundings {
  readonly copies: number;
  /** Those that a search of the library could find. */
  readonly #lands: readonly T.Traits[];
  readonly #options = new Map<Definition, Options>();
  /** A slot's card seldom changes within a game, and an array is quicker than the map. */
  readonly #cards: (Definition | undefined)[] = Array(SLOTS).fill(undefined);
  readonly #bySlot: Options[] = Array(SLOTS).fill(NO_OPTIONS);
  readonly #inPlay = new WeakMap<T.Abilities, (G.Gains | undefined)[]>();
  readonly #resolving = new WeakMap<T.Abilities, Map<Program, G.Gains>>();
  readonly #entered = new WeakMap<T.Traits, G.Gains>();
  /** A land that can fetch itself has no ceiling. */
  readonly #fetching = new Set<T.Traits>();

  /** `cards` has every copy. */
  constructor(cards: readonly Definition[]) {
    const isLand = ({ resting }: Definition): boolean => (resting.types & T.LAND) !== 0;
    const spells = cards.filter((card) => !isLand(card));
    this.copies = Math.max(0, ...[...new Set(spells)].map((card) => spells.filter((one) => one === card).length));
    this.#lands = [...new Set(cards)].filter(isLand).map(({ faces }) => faces[0]);
  }

  optionsOf(card: Definition): Options {
    let options = this.#options.get(card);
    if (!options) {
      options = card.blank ? NO_OPTIONS : this.#optionsOf(card);
      this.#options.set(card, options);
    }
    return options;
  }

  optionsAt({ ref, card }: GameObject): Options {
    const slot = slotOf(ref);
    if (this.#cards[slot] !== card) {
      this.#bySlot[slot] = this.optionsOf(card);
      this.#cards[slot] = card;
    }
    return this.#bySlot[slot];
  }

  /** Of a permanent that is already there, apart from its own power. */
  inPlay(abilities: T.Abilities, readiness: number): G.Gains {
    let known = this.#inPlay.get(abilities);
    if (!known) {
      known = [];
      this.#inPlay.set(abilities, known);
    }
    known[readiness] ??= this.#permanent(abilities, readiness, false);
    return known[readiness];
  }

  /** Of a spell with this face or, given its `program`, of one of its abilities. */
  resolving(face: T.Traits, program?: Program): G.Gains {
    const { abilities } = face;
    if (!program && face.types & T.PERMANENT) return this.#entering(face);
    const known = this.#resolving.get(abilities) ?? new Map<Program, G.Gains>();
    this.#resolving.set(abilities, known);
    const key = program ?? abilities.of("spell")[0]?.program;
    const gains = known.get(key) ?? (program ? this.#ability(face, program) : this.#spell(abilities));
    known.set(key, gains);
    return gains;
  }

  /** With haste of its own, perhaps only on some condition. */
  isHasty(abilities: T.Abilities): boolean {
    return (
      (abilities.bits & KEYWORD_BITS.haste) !== 0 ||
      abilities.statics.some(({ script }) => changesItself(script) && this.#static(script).powers & G.HASTENS)
    );
  }

  fetched(filter: Filter, tapped: boolean): G.Gains {
    const each = this.#lands
      .filter((land) => mayFit(filter, land))
      .map((land) => {
        if (this.#fetching.has(land)) return G.UNBOUNDED;
        this.#fetching.add(land);
        const gains = this.#arrival(land, tapped);
        this.#fetching.delete(land);
        return gains;
      });
    return G.bestOf(each);
  }

  created({ words, abilities = [], tapped, attacking }: Token, power: number): G.Gains {
    const { types, subtypes } = typesOf(words);
    if (types === 0 && !Object.hasOwn(TOKENS, subtypes.join())) return G.UNBOUNDED;
    const context = { isSpell: false, hasX: false, readings: [], recalls: new Set<never>() };
    const own = types === 0 ? linkMeaning(context, TOKENS[subtypes.join()]) : landAbilities(subtypes);
    const face = {
      ...T.BLANK,
      types,
      power,
      abilities: new T.Abilities([...own, ...linkGranted(context, abilities, true)]),
    };
    const token = G.yielding({ tokens: 1, attack: attacking ? power : 0 });
    return G.allOf([token, this.#arrival(face, tapped === true)]);
  }

  #entering(face: T.Traits): G.Gains {
    const gains = this.#entered.get(face) ?? this.#arrival(face, false);
    this.#entered.set(face, gains);
    return gains;
  }

  #arrival({ types, subtypes, power, abilities }: T.Traits, tapped: boolean): G.Gains {
    if (subtypes.includes("Room")) return G.UNBOUNDED;
    const [isCreature, isHasty] = [(types & T.CREATURE) !== 0, this.isHasty(abilities)];
    const isTapped = tapped || abilities.of("entering").some(entersTapped);
    const readiness = isTapped ? TAPPED : isCreature && !isHasty ? SICK : READY;
    const body = isCreature ? { creatures: 1, power, attack: isHasty ? power : 0 } : {};
    return G.allOf([
      G.yielding({ ...body, lands: types & T.LAND ? 1 : 0 }),
      this.#permanent(abilities, readiness, true),
    ]);
  }

  #static(script: Ability): G.Gains {
    if (!isFamiliar(script)) return G.UNBOUNDED;
    if (script.kind === "static") return G.allOf(script.statements.map((one) => ofStatement(one, UNKNOWN_X, false)));
    const poisons = script.kind !== "keywords" || script.keywords.some(({ name }) => name === "toxic");
    return poisons ? G.UNBOUNDED : G.NO_GAINS;
  }

  #text(script: Ability, spell?: G.Gains): G.Gains {
    if (script.kind === "level") return G.NO_GAINS;
    if (!isFamiliar(script)) return G.UNBOUNDED;
    return "text" in script ? new Reading(this, spell).text(script.text) : this.#static(script);
  }

  #spell(abilities: T.Abilities): G.Gains {
    return G.allOf([...abilities.of("spell"), ...abilities.of("resolved")].map(({ script }) => this.#text(script)));
  }

  #ability(face: T.Traits, program: Program): G.Gains {
    const { activated, triggered } = face.abilities;
    const ability =
      activated.find((one) => one.program === program) ?? triggered.find(({ trigger }) => trigger.program === program);
    return ability ? this.#text(ability.script, this.#copy(face)) : G.UNBOUNDED;
  }

  #copy({ types, abilities }: T.Traits): G.Gains | undefined {
    return types & T.PERMANENT ? undefined : this.#spell(abilities);
  }

  #activation(ability: Activation & Linked, needs = 0, times = usesOf(ability)): G.Gains {
    const { script, cost, discount } = ability;
    const gains = G.allOf([new Reading(this).costs("cost" in script ? script.cost : []), this.#text(script)]);
    return G.offering(gains, { cost: discount ? 0 : priceOf(cost.mana).cost, times, needs });
  }

  #triggers(all: readonly Triggered[], isArriving: boolean, spell?: G.Gains): G.Gains[] {
    // A paragraph is linked once for each event that it waits for.
    const isFirst = ({ trigger }: Triggered): boolean =>
      all.find((one) => one.trigger.program === trigger.program)?.trigger === trigger;
    return all.filter(isFirst).map(({ script }) => {
      const gains = this.#text(script, spell);
      return script.kind === "triggered" ? whenever(script.when, gains, isArriving) : G.scaled(gains, all.length);
    });
  }

  #permanent(abilities: T.Abilities, readiness: number, isArriving: boolean): G.Gains {
    if (!abilities.all.every(canPrice)) return G.UNBOUNDED;
    const activated = abilities.activated.filter(({ zone }) => zone === "battlefield");
    const tapping = activated.filter(({ taps }) => taps && readiness !== TAPPED);
    const statics = abilities.statics.map(({ script }) => {
      const gains = this.#static(script);
      return changesItself(script) ? { ...gains, powers: gains.powers & ~G.HASTENS } : gains;
    });
    const strikesOddly = abilities.bits & (KEYWORD_BITS["double strike"] | KEYWORD_BITS.infect);
    return G.allOf([
      G.yielding({ damage: strikesOddly ? G.ENDLESS : 0 }),
      G.bestOf(tapping.map((ability) => this.#activation(ability, readiness === SICK ? G.HASTENS : 0))),
      ...activated.filter(({ taps }) => !taps).map((ability) => this.#activation(ability)),
      ...this.#triggers(
        abilities.triggered.filter(({ zone }) => zone === "battlefield"),
        isArriving,
      ),
      ...statics,
      ...(isArriving ? abilities.of("entering").map(({ script }) => this.#text(script)) : []),
    ]);
  }

  /** By one of `ways`, of which nothing stands for its mana cost. */
  #casting(face: T.Traits, ways: readonly (Extract<Linked, { kind: "way" }> | undefined)[], times: number): G.Gains {
    const { abilities } = face;
    const prices = ways.flatMap((one) =>
      one?.way.cost || face.cost ? priceOf(one?.way.cost ? one.way.cost.mana : face.cost) : [],
    );
    if (prices.length === 0) return G.NO_GAINS;
    const isHelped =
      abilities.bits & HELPED || abilities.of("discount").length > 0 || ways.some((one) => one?.way.helped);
    const fixed =
      abilities.bits & KEYWORD_BITS.convoke ? 0 : Math.min(...prices.map(({ cost, generic }) => cost - generic));
    const cost = isHelped ? fixed : Math.min(...prices.map((price) => price.cost));
    const paid = [...ways, ...abilities.of("extra-cost")].map((one) => {
      const script = one?.script;
      const costs =
        script?.kind === "way"
          ? [...(script.cost ?? []), ...(script.extra ?? [])]
          : script?.kind === "extra-cost"
            ? script.cost
            : [];
      return G.scaled(new Reading(this).costs(costs), script?.kind === "extra-cost" && script.repeats ? G.ENDLESS : 1);
    });
    const asCast = abilities.triggered.filter(
      ({ zone, trigger }) => zone === "self" && trigger.watch.kinds.includes("casts"),
    );
    const gains = G.allOf([
      G.yielding({ spells: 1 }),
      this.resolving(face),
      ...paid,
      ...this.#triggers(asCast, false, this.#copy(face)),
    ]);
    return G.offering(gains, { cost, generic: cost - fixed, times, face });
  }

  #optionsOf(card: Definition): Options {
    const [held, lands, away]: G.Gains[][] = [[], [], []];
    for (const face of castableFaces(card)) {
      if (!face.abilities.all.every(canPrice)) away.push(G.UNBOUNDED);
      const { ways, activated, triggered } = face.abilities;
      const isAway = ({ from }: (typeof ways)[number]): boolean => from !== undefined && from !== "hand";
      if (face.types & T.LAND) lands.push(this.#entering(face));
      else held.push(this.#casting(face, [undefined, ...ways.filter((one) => !isAway(one))], 1));
      for (const one of ways.filter(isAway)) away.push(this.#casting(face, [one], one.way.exiles ? 1 : G.ENDLESS));
      for (const ability of activated.filter(({ zone }) => zone !== "battlefield"))
        (ability.zone === "hand" ? held : away).push(this.#activation(ability));
      for (const { cost } of face.abilities.of("splice"))
        held.push(G.offering(this.#spell(face.abilities), { ...priceOf(cost.mana), times: G.ENDLESS }));
      const elsewhere = triggered.filter(
        ({ zone, trigger }) => zone !== "battlefield" && !(zone === "self" && trigger.watch.kinds.includes("casts")),
      );
      away.push(...this.#triggers(elsewhere, false));
    }
    return {
      held: held.flatMap((gains) => G.playsOf(gains)),
      land: lands.length > 0 ? G.bestOf(lands) : undefined,
      away: G.isIdle(G.allOf(away)) ? G.NO_GAINS : G.allOf(away),
      isTame: card.layout !== "transform" && ![...held, ...lands, ...away].some(G.isEverWild),
    };
  }
}
