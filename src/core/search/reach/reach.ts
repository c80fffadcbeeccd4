import { countersIn } from "../../rules/counter-effects.ts";
import type { Game } from "../../rules/game.ts";
import type { GameState } from "../../rules/machine.ts";
import type { Continuous, RuleKind } from "../../rules/program.ts";
import * as S from "../../rules/state.ts";
import { BLANK, CREATURE, LAND, type Traits } from "../../rules/traits.ts";
import { spellsThisTurn } from "../measures.ts";
import * as G from "./gains.ts";
import { Purse } from "./purse.ts";
import { READY, type Repertoire, SICK, TAPPED } from "./repertoire.ts";

const stepAt = (step: S.Step): number => S.STEPS.indexOf(step);
const [DRAW, ATTACKERS, DAMAGE, MAIN2] = (["draw", "attackers", "damage", "main2"] as const).map(stepAt);
const THE_DRAW = G.yielding({ depth: 1 }, G.TAKES);

const PLAIN_RULES: readonly RuleKind[] = [
  ...(["permission", "extra-lands", "attack", "block", "be-blocked", "needs-blockers", "untap"] as const),
  ...(["protection", "be-targeted", "be-countered", "no-casting", "no-life-gain", "no-prevention"] as const),
];

/** A card's own text vouches for what it leaves behind, but it may have been granted other text. */
const isPlain = ({ triggers, changes, rules }: Continuous): boolean =>
  triggers.length === 0 &&
  changes.every(({ layer }) => layer === "boost" || layer === "abilities") &&
  rules.every((rule) => PLAIN_RULES.includes(rule.kind) && !(rule.kind === "permission" && rule.way.cost));

/** Ceilings on what any line from a position can do before the player's next turn. */
export class Reach {
  /** How many unknown cards of the library they rest on. */
  seen = 0;
  readonly #state: GameState;
  readonly #repertoire: Repertoire;
  readonly #purse: Purse;
  /** Past every step in the opponent's turn. */
  readonly #step: number;
  /** Of the player's creatures, apart from static abilities: all, those that could attack, and those that could with haste. */
  readonly #power = { all: 0, ready: 0, sick: 0 };
  /** The library is offered from the top down to here. */
  #offered: number;
  /** The powers that have been acted on. */
  #heeded = 0;
  /** Lands from the library, which wait until something takes cards from it. */
  readonly #buriedLands: G.Gains[] = [];

  private constructor(state: GameState, repertoire: Repertoire) {
    this.#state = state;
    this.#repertoire = repertoire;
    this.#step = state.active === 0 ? state.stepNumber : S.STEPS.length;
    this.#offered = state.zone("library", 0).length;
    const { mana, landsPlayed } = state.players[0];
    let floating = 0;
    let creatures = 0;
    for (const { count } of mana) floating += count;
    for (const ref of state.battlefield) if (state.objects[S.slotOf(ref)].face.types & CREATURE) creatures++;
    const drops = this.#step > MAIN2 ? 0 : Math.max(0, 1 + state.total("extra-lands", 0) - landsPlayed);
    this.#purse = new Purse({ mana: floating, drops, spells: spellsThisTurn(state), creatures });
  }

  /** Nothing where something within reach has no ceiling. */
  static of(state: GameState, repertoire: Repertoire): Reach | undefined {
    if (state.extraTurns.length > 0) return undefined;
    const reach = new Reach(state, repertoire);
    const isBounded = reach.#gatherLingering() && reach.#gatherPermanents() && reach.#gatherCards();
    return isBounded && reach.#purse.settle(() => reach.#extend()) ? reach : undefined;
  }

  get mana(): number {
    return this.#purse.mana;
  }

  get power(): number {
    return this.#power.all + this.#purse.most(G.YIELD.power);
  }

  get damage(): number {
    const purse = this.#purse;
    if (this.#step >= DAMAGE) return purse.most(G.YIELD.damage);
    const isHastened = this.#step < ATTACKERS && (purse.powers & G.HASTENS) !== 0;
    const attack = this.#power.ready + (isHastened ? this.#power.sick : 0);
    return attack + purse.most(G.YIELD.damage, isHastened ? G.YIELD.power : G.YIELD.attack);
  }

  most(what: keyof typeof G.YIELD): number {
    return this.#purse.most(G.YIELD[what]);
  }

  /** How many spells that pass the test could be cast. */
  casts(test: (face: Traits) => boolean): number {
    return this.#purse.timesCast(test);
  }

  /** An effect that lingers is trusted as far as the card that made it, whose pumps and permissions are then read off it. */
  #gatherLingering(): boolean {
    const game = this.#state as Game;
    for (const { effect, frame } of game.lingering) {
      if (!isPlain(effect) || frame.you !== 0 || !S.isObject(frame.source)) return false;
      const { card, face } = game.object(frame.source);
      if (card.layout === "token" || face.name !== card.faces[0].name || !this.#repertoire.optionsOf(card).isTame)
        return false;
      for (const rule of effect.rules)
        if (rule.kind === "permission") for (const ref of rule.cards(game, frame)) this.#hold(game.object(ref));
      for (const { layer, apply } of effect.changes) {
        const boost = layer === "boost" ? apply(game, frame, BLANK).power : 0;
        if (boost > 0)
          for (const ref of effect.affects(game, frame)) if (game.isLive(ref)) this.#addPower(game.object(ref), boost);
      }
    }
    return true;
  }

  #gatherPermanents(): boolean {
    const state = this.#state;
    for (const ref of state.battlefield) {
      const object = state.objects[S.slotOf(ref)];
      const { face, flags, counters, memory, controller } = object;
      const { abilities } = state.board.traitsOf(object);
      if (memory.held.length > 0 || flags & S.FACE_DOWN || counters.hone || face.subtypes.includes("Room"))
        return false;
      if (controller === 1) {
        if (abilities.statics.length + abilities.triggered.length > 0 || object.owner === 0) return false;
        continue;
      }
      const isCreature = (face.types & CREATURE) !== 0;
      const readiness = flags & S.TAPPED ? TAPPED : isCreature && this.#isSick(object) ? SICK : READY;
      this.#purse.give(this.#repertoire.inPlay(abilities, readiness));
      if (this.#purse.powers & G.WILD) return false;
      if ((flags & S.TOKEN) === 0) this.#putAway(object);
      if (!isCreature) continue;
      this.#addPower(object, Math.max(0, face.power) + (counters === S.NO_COUNTERS ? 0 : countersIn(counters).gain));
    }
    return true;
  }

  #isSick({ ref, flags }: S.GameObject): boolean {
    return (flags & S.SICK) !== 0 && !this.#repertoire.isHasty(this.#state.traits(ref).abilities);
  }

  #addPower(object: S.GameObject, power: number): void {
    this.#power.all += power;
    if (this.#step >= ATTACKERS) this.#power.ready += object.attacking === S.NOBODY ? 0 : power;
    else if (object.flags & S.TAPPED) return;
    else if (this.#isSick(object)) this.#power.sick += power;
    else this.#power.ready += power;
  }

  #gatherCards(): boolean {
    const state = this.#state;
    for (const { kind, program, frame } of state.stack) {
      if (frame.you !== 0 || !S.isObject(frame.source)) return false;
      const object = state.object(frame.source);
      const face = state.traits(frame.source);
      const own = face.abilities.of("spell")[0]?.program ?? program;
      // Spliced text makes another program.
      if (kind === "spell" && own !== program) return false;
      this.#purse.give(this.#repertoire.resolving(face, kind === "spell" ? undefined : program));
      if (kind !== "spell") continue;
      if (face.subtypes.includes("Adventure")) this.#hold(object);
      else this.#putAway(object);
    }
    if (this.#step < DRAW) this.#purse.give(THE_DRAW);
    for (const ref of state.zone("hand", 0)) this.#hold(state.objects[S.slotOf(ref)]);
    for (const ref of state.zone("graveyard", 0)) this.#putAway(state.objects[S.slotOf(ref)]);
    for (const ref of state.zone("exile", 0)) {
      const object = state.objects[S.slotOf(ref)];
      if (object.memory.marks.adventure > 0) this.#hold(object);
      else this.#putAway(object);
    }
    for (const slot of state.table.commanders) this.#gatherCommander(state.objects[slot]);
    return true;
  }

  /** It can be cast again and again, so there is a ceiling only while that costs too much. */
  #gatherCommander({ ref, card, zone, owner }: S.GameObject): void {
    const tax = owner === 0 ? 2 * (this.#state.players[0].commanderCasts[S.slotOf(ref)] ?? 0) : G.ENDLESS;
    const isHome = zone === "command";
    for (const play of this.#repertoire.optionsOf(card).held) {
      const taxed = (more: number): G.Play => ({ ...play, cost: play.cost + more, generic: play.generic + more });
      if (isHome) this.#purse.offer(taxed(tax));
      this.#purse.offer({ ...taxed(tax + (isHome ? 2 : 0)), gains: G.UNBOUNDED });
    }
    if (isHome) this.#purse.give(this.#repertoire.optionsOf(card).away);
  }

  #putAway(object: S.GameObject): void {
    this.#purse.give(this.#repertoire.optionsAt(object).away);
  }

  /** With `depth`, it lies that far down the library. */
  #hold(object: S.GameObject, depth = 0): void {
    const { held, land, away } = this.#repertoire.optionsAt(object);
    for (const play of held) this.#purse.offer(play, depth, depth > 0 ? G.TAKES : 0);
    if (land && depth > 0) this.#buriedLands.push(land);
    else if (land) this.#purse.offerLand(land);
    this.#purse.give(away);
  }

  /** Offers the cards of the library that the plays so far could get to. */
  #extend(): void {
    const state = this.#state;
    const purse = this.#purse;
    if (purse.depth === 0) return;
    const library = state.zone("library", 0);
    const fresh = purse.powers & ~this.#heeded;
    this.#heeded = purse.powers;
    if (fresh & G.RECYCLES) {
      purse.repeatAll();
      for (const object of state.objects.slice(2))
        if (object.owner === 0 && object.zone !== "outside" && (object.flags & S.TOKEN) === 0) this.#hold(object, 1);
    }
    if (fresh & (G.FINDS_LANDS | G.RECYCLES) && purse.powers & G.FINDS_LANDS) this.#findLands(library);
    if (fresh & G.SHUFFLES) {
      // A shuffle can bring any card to the top or, if it is fake, any whose place is known.
      const isReal = state.table.shuffle === "real";
      for (let at = 0; (isReal || state.located & 1) && at < this.#offered; at++) {
        const object = state.objects[S.slotOf(library[at])];
        if (isReal || object.flags & S.LOCATED) this.#hold(object, 1);
      }
      if (isReal) this.#offered = 0;
    }
    this.#dig(library);
    while (purse.powers & G.TAKES && this.#buriedLands.length > 0) purse.offerLand(this.#buriedLands.pop() as G.Gains);
  }

  #findLands(library: readonly S.Ref[]): void {
    const { objects } = this.#state;
    if (this.#purse.powers & G.RECYCLES) for (const object of objects.slice(2)) this.#findLand(object);
    else for (const ref of library) this.#findLand(objects[S.slotOf(ref)]);
  }

  #findLand(object: S.GameObject): void {
    if (object.owner === 0 && object.card.resting.types & LAND) this.#hold(object);
  }

  /** A shuffle may yet take away the cards whose place is known, so they add no depth to those under them. */
  #dig(library: readonly S.Ref[]): void {
    for (; this.#offered > 0 && this.seen < this.#purse.depth; this.#offered--) {
      const object = this.#state.objects[S.slotOf(library[this.#offered - 1])];
      const isUnknown = (object.flags & S.LOCATED) === 0;
      if (isUnknown || (this.#heeded & G.SHUFFLES) === 0) this.#hold(object, this.seen + 1);
      if (isUnknown) this.seen++;
    }
  }
}
