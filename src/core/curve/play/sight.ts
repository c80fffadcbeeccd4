import type { Zone } from "../../abilities/script/things.ts";
import { canUse } from "../../rules/activation.ts";
import { canCast, NORMALLY } from "../../rules/casting.ts";
import type { Game } from "../../rules/game.ts";
import { cardsWithin, castableFaces, hasLandDrop, licencesFor, take } from "../../rules/priority.ts";
import type { Way } from "../../rules/program.ts";
import { type Choice, frameFor, NONE, type Ref, slotOf, TAPPED } from "../../rules/state.ts";
import { LAND, type Traits } from "../../rules/traits.ts";
import { type Purpose, purposeOf, type Use } from "./purpose.ts";
import { hasFirstMana, isBeyond, ME, manaAtHand } from "./purse.ts";

/** A card that the player can see. */
export interface Seen {
  readonly ref: Ref;
  readonly face: Traits;
  readonly zone: Zone | "gone";
  readonly mine: boolean;
  readonly tapped: boolean;
  readonly blank: boolean;
  /** The face that a land drop would play. */
  readonly land: Traits | undefined;
}

/** Something that the player might do. It may yet prove to cost too much. */
export interface Option {
  readonly choice: Choice;
  readonly ref: Ref;
  readonly face: Traits;
  readonly purpose: Purpose;
  /** For a spell. */
  readonly way: Way | undefined;
  /** For an ability. */
  readonly use: Use | undefined;
}

export interface Options {
  readonly lands: Option[];
  readonly spells: Option[];
  readonly abilities: Option[];
}

/**
 * All that an agent is shown of a position. It gives the player's hand and the public zones, and no way into a library.
 * `viewOf` says the same as plain data, but takes as long as a turn does.
 */
export class Sight {
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  get life(): number {
    return this.#game.players[ME].life;
  }

  get cardsLeft(): number {
    return this.#game.zone("library", ME).length;
  }

  get hand(): Seen[] {
    return this.#game.zone("hand", ME).map((ref) => this.offered(ref));
  }

  get commanders(): Seen[] {
    return this.#game.zone("command", ME).map((ref) => this.offered(ref));
  }

  /** The player's own. */
  get permanents(): Traits[] {
    const game = this.#game;
    const own: Traits[] = [];
    for (const ref of game.battlefield) if (game.controller(ref) === ME) own.push(game.traits(ref));
    return own;
  }

  /** For a ref from a question, which is the only way to come by one that is in a library. */
  offered(ref: Ref): Seen {
    const game = this.#game;
    const { card, zone, flags } = game.object(ref);
    const face = game.traits(ref);
    const back = card.layout === "modal_dfc" && zone !== "battlefield" ? card.faces[1] : undefined;
    const land = card.blank ? undefined : face.types & LAND ? face : back && back.types & LAND ? back : undefined;
    return {
      ref,
      face,
      zone,
      mine: game.controller(ref) === ME,
      tapped: (flags & TAPPED) !== 0,
      blank: card.blank,
      land,
    };
  }

  /** A land whose entry depends on the board is tried out. Nothing that it triggers is resolved. */
  entersTapped({ purpose, choice, ref }: Option): boolean {
    if (purpose.enters !== "depends") return purpose.enters === "tapped";
    return (this.#tryOut(choice).objects[slotOf(ref)].flags & TAPPED) !== 0;
  }

  /** The mana that playing a land would add to this much. A fetchland is taken to find one. */
  manaFrom(land: Option, mana: number): number {
    const { enters, colours, uses } = land.purpose;
    if (enters === "tapped") return 0;
    if (uses.includes("free") && colours !== 0) return 1;
    const trial = this.#tryOut(land.choice);
    return hasFirstMana(trial) ? Math.max(0, manaAtHand(trial) - mana) : 0;
  }

  #tryOut(land: Choice): Game {
    const trial = this.#game.fork(NONE, (_, { answers, values }) => values[answers === "options" ? 1 : 0]);
    take(trial, land);
    return trial;
  }

  /** In a main phase, with this much mana. Spells in hand are cast only for their mana costs. */
  options(mana: number): Options {
    const game = this.#game;
    const options: Options = { lands: [], spells: [], abilities: [] };
    const hasDrop = hasLandDrop(game, ME);
    const cards = cardsWithin(game, ME);
    for (const ref of cards) this.#addAbilities(ref, options);
    for (const { rule, frame } of game.board.rulesOf("permission"))
      for (const ref of frame.actor === ME ? rule.cards(game, frame) : NONE) if (!cards.includes(ref)) cards.push(ref);
    for (const ref of cards) this.#addPlays(ref, hasDrop, mana, options);
    for (const ref of game.battlefield) this.#addAbilities(ref, options);
    return options;
  }

  isOpen({ choice, ref, face, way }: Option): boolean {
    if (choice.kind === "activate") return canUse(this.#game, ME, ref, face.abilities.activated[choice.ability]);
    return !way || canCast(this.#game, ME, ref, face, way);
  }

  #addPlays(ref: Ref, hasDrop: boolean, mana: number, { lands, spells }: Options): void {
    const game = this.#game;
    const { card, zone } = game.objects[slotOf(ref)];
    const faces = card.blank ? NONE : castableFaces(card);
    for (let at = 0; at < faces.length; at++) {
      const face = faces[at];
      const isLand = (face.types & LAND) !== 0;
      const atHome = zone === "hand" || zone === "command";
      if (isLand ? !hasDrop : atHome && isBeyond(game, face, mana)) continue;
      const purpose = purposeOf(face);
      if (!isLand && purpose.role === "answer") continue;
      if (face.abilities.admissions.some(({ can }) => !can(game, frameFor(ref, ME)))) continue;
      const licences = licencesFor(game, ME, ref, face);
      for (let index = 0; index < licences.length; index++) {
        const { way } = licences[index];
        if (isLand ? index > 0 : atHome && way !== NORMALLY) continue;
        const choice = { kind: isLand ? "play" : "cast", card: ref, face: at, way: index } as const;
        (isLand ? lands : spells).push({ choice, ref, face, purpose, way: isLand ? undefined : way, use: undefined });
      }
    }
  }

  #addAbilities(ref: Ref, { abilities }: Options): void {
    const face = this.#game.traits(ref);
    const { activated } = face.abilities;
    if (activated.length === 0 || (activated.length === 1 && activated[0].production)) return;
    const purpose = purposeOf(face);
    if (!purpose.isUsable || this.#game.controller(ref) !== ME) return;
    const { zone } = this.#game.objects[slotOf(ref)];
    purpose.uses.forEach((use, ability) => {
      if (use && activated[ability].zone === zone)
        abilities.push({ choice: { kind: "activate", source: ref, ability }, ref, face, purpose, way: undefined, use });
    });
  }
}
