import { COMPOSITES } from "../../abilities/glossary/composites.ts";
import type { Cost, Text } from "../../abilities/script/ability.ts";
import type { Amount } from "../../abilities/script/amount.ts";
import type { Destination, Effect, Hit, Mana, Token } from "../../abilities/script/effect.ts";
import type { Filter, Things } from "../../abilities/script/things.ts";
import { hasHead, hasPart, partsOf } from "../../abilities/script/walk.ts";
import { isOfLands } from "../paragraphs.ts";
import { meaningOf } from "../script-nodes.ts";
import { isFamiliar } from "./familiar.ts";
import * as G from "./gains.ts";
import { type Ceiling, ceilingWith, mostOf, ofCounters, ofStatement } from "./statements.ts";
import { whenever } from "./triggers.ts";

/** What a paragraph's gains depend on besides its own words. */
export interface Surroundings {
  /** Of putting the best of the deck's lands that may fit onto the battlefield. */
  readonly fetched: (filter: Filter, tapped: boolean) => G.Gains;
  readonly created: (token: Token, power: number) => G.Gains;
  /** The most copies that the game has of any one spell. */
  readonly copies: number;
}

/**
 * What some words refer to. `cards` are from the player's hand or the top of their library, and so already counted.
 * `theirs` may be from the opponent's library instead, and `other` may be anything, such as a card that has been used.
 */
type Referent =
  | { readonly kind: "cards" | "theirs" | "other"; readonly most: number }
  | { readonly kind: "lands"; readonly most: number; readonly filter: Filter };

const OTHER: Referent = { kind: "other", most: G.ENDLESS };

/** Those that only conditions read. */
const IDLE_MARKS: readonly string[] = [
  "monstrous",
  "renowned",
  "plotted",
  "foretold",
  "warped",
  "saddled",
  "solved",
  "echoed",
];

function mayBeOpponent(things: Things | undefined): boolean {
  if (things?.is === "you" || things?.is === "self") return false;
  const isDescribed = things?.is === "target" || things?.is === "each" || things?.is === "all";
  return !isDescribed || hasHead(things.what.any, "player", "opponent");
}

/** Reads one paragraph, in order, for the most that it can bring. It lists what it knows, so a new primitive is unbounded. */
export class Reading {
  readonly #around: Surroundings;
  /** Of the spell that the paragraph can copy by its own name. */
  readonly #spell: G.Gains | undefined;
  #ceiling: Ceiling = ceilingWith(G.ENDLESS);
  #latest: Referent = OTHER;
  /** The last cards looked at or searched for. */
  #pile: Referent = OTHER;
  #hasTargets = false;
  #othersAct = false;

  constructor(around: Surroundings, spell?: G.Gains) {
    this.#around = around;
    this.#spell = spell;
  }

  costs(costs: readonly Cost[] = []): G.Gains {
    const gains = costs.map((cost) =>
      cost.pay === "effect" ? this.#effect(cost.effect) : cost.pay === "untap" ? G.UNBOUNDED : G.NO_GAINS,
    );
    this.#latest = OTHER;
    return G.allOf(gains);
  }

  text(text: Text): G.Gains {
    this.#hasTargets ||= partsOf(text, "is", ["target"]).some(({ what }) => !hasHead(what.any, "player", "opponent"));
    if ("sentences" in text) return this.#sentences(text.sentences);
    const modes = text.modes.map(({ sentences }) => {
      this.#latest = this.#pile = OTHER;
      return this.#sentences(sentences);
    });
    return mostOf(text.choose, this.#ceiling) === 1 ? G.bestOf(modes) : G.allOf(modes);
  }

  #sentences(sentences: readonly Effect[]): G.Gains {
    const all: G.Gains[] = [];
    sentences.forEach((effect, at) => {
      const gains = this.#effect(effect);
      const replaced = effect.do === "if" && effect.instead && effect.effect.do === sentences[at - 1]?.do;
      const isWhole = replaced && ["add", "damage", "draw", "create"].includes(effect.effect.do);
      all.push(isWhole ? G.bestOf([all.pop() as G.Gains, gains]) : gains);
    });
    return G.allOf(all);
  }

  #most(amount: Amount | undefined, per?: Amount): number {
    const isNamesakes = typeof per === "object" && per.of === "count" && hasPart(per.what.after, "has", ["own-name"]);
    const isAway = isNamesakes && hasPart(per.what.after, "has", ["place"]);
    return G.product(this.#ceiling(amount), isAway ? this.#around.copies : this.#ceiling(per));
  }

  #effect(effect: Effect): G.Gains {
    switch (effect.do) {
      case "sequence":
        return G.allOf([this.#effect(effect.first), this.#effect(effect.second)]);
      case "together":
        return G.allOf(effect.each.map((one) => this.#effect(one)));
      case "may":
      case "if":
      case "otherwise":
      case "when-done":
        return this.#effect(effect.effect);
      case "either":
        return G.bestOf(effect.options.map((option) => this.#effect(option)));
      case "as":
        return this.#as(effect.who, effect.effect);
      case "unless":
        return G.allOf([this.#effect(effect.effect), this.#as(effect.who, effect.cost)]);
      case "costs":
        return this.costs(effect.cost);
      case "where":
        return this.#withX(this.#ceiling(effect.x), () => this.#effect(effect.effect));
      case "later":
        this.#latest = this.#pile = OTHER;
        return effect.when.on === "step" || effect.every
          ? whenever(effect.when, this.#effect(effect.effect), true)
          : this.#effect(effect.effect);
      case "composite":
        return this.#composite(effect);
      case "draw":
        return G.yielding({ depth: this.#most(effect.count, effect.per) }, G.TAKES);
      case "mill":
        return this.#turnUp(this.#othersAct ? "theirs" : "cards", this.#most(effect.count, effect.per));
      case "reveal-until":
        return this.#turnUp(this.#othersAct ? "theirs" : "cards", G.ENDLESS);
      case "search":
        return this.#search(effect);
      case "look":
      case "reveal":
      case "choose":
        return this.#mention(effect.what);
      case "move":
        return G.allOf([this.#mention(effect.what), this.#move(effect.what, effect.to)]);
      case "shuffle":
        return G.powering(G.SHUFFLES);
      case "lose":
      case "pay-life":
        return G.yielding({ damage: this.#othersAct ? this.#most(effect.amount, effect.per) : 0 });
      case "lasting":
        if (effect.statement.says !== "may-play") break;
        return G.allOf([
          this.#mention(effect.statement.what),
          this.#latest.kind === "cards" &&
          !effect.statement.free &&
          !effect.statement.top &&
          !isKind(effect.statement.what)
            ? G.powering(G.TAKES)
            : G.UNBOUNDED,
        ]);
      case "reorder":
      case "gain":
      case "pay":
      case "spend":
      case "flip":
      case "name":
        return G.NO_GAINS;
    }
    this.#latest = OTHER;
    return this.#act(effect);
  }

  /** Effects after which a pronoun may mean anything. */
  #act(effect: Effect): G.Gains {
    switch (effect.do) {
      case "add":
        return G.yielding({ mana: Math.max(...effect.mana.map((mana) => this.#mana(mana))) });
      case "damage": {
        const dealers = ["self", "it", "that", "attached"].includes(effect.by.is) ? 1 : G.ENDLESS;
        const dealt = ({ to, amount, per }: Hit): number =>
          G.product(mayBeOpponent(to) ? dealers : 0, G.product(hitsOn(to), this.#most(amount, per)));
        return G.yielding({ damage: effect.hits.reduce((total, hit) => total + dealt(hit), 0) });
      }
      case "create": {
        if (this.#othersAct && effect.token.abilities) return G.UNBOUNDED;
        const one = this.#around.created(effect.token, this.#ceiling(effect.token.power ?? 0));
        return G.scaled(one, this.#most(effect.count, effect.per));
      }
      case "put-counters":
        return ofCounters(effect.counters, effect.on, effect.per, this.#ceiling);
      case "lasting":
        return ofStatement(effect.statement, this.#ceiling, true);
      case "copy": {
        const isStorm = effect.what.is === "self" && typeof effect.per === "object" && effect.per.of === "storm";
        return isStorm && this.#spell ? G.atRate(this.#spell, G.RATE.storm) : G.UNBOUNDED;
      }
      case "get":
        return effect.counter === "energy" || effect.counter === "experience" ? G.NO_GAINS : G.UNBOUNDED;
      case "remove-counters":
        return effect.counter === undefined || effect.counter === "lore" ? G.UNBOUNDED : G.NO_GAINS;
      case "mark":
        return IDLE_MARKS.includes(effect.mark) ? G.NO_GAINS : G.UNBOUNDED;
      case "discard":
      case "cycle":
      case "destroy":
      case "sacrifice":
      case "tap":
      case "regenerate":
      case "fight":
      case "attach":
      case "counter":
        return G.NO_GAINS;
      default:
        return G.UNBOUNDED;
    }
  }

  #as(who: Things, effect: Effect): G.Gains {
    const before = this.#othersAct;
    this.#othersAct = who.is !== "you";
    const gains = this.#effect(effect);
    this.#othersAct = before;
    return G.scaled(gains, hitsOn(who));
  }

  #withX(x: number, read: () => G.Gains): G.Gains {
    const before = this.#ceiling;
    this.#ceiling = ceilingWith(x);
    const gains = read();
    this.#ceiling = before;
    return gains;
  }

  #composite({ name, count, what, type }: Extract<Effect, { do: "composite" }>): G.Gains {
    const means = COMPOSITES.find((one) => one.name === name)?.means;
    const meaning = means && !type ? meaningOf(means, "spell") : undefined;
    if (meaning?.kind !== "spell" || !isFamiliar(meaning)) return G.UNBOUNDED;
    const inner = new Reading(this.#around);
    inner.#othersAct = this.#othersAct || what !== undefined;
    this.#latest = this.#pile = OTHER;
    const gains = inner.#withX(this.#ceiling(count), () => inner.text(meaning.text));
    const isOne = !what || what.is === "self" || what.is === "it" || (what.is === "target" && !what.count);
    return G.scaled(gains, isOne ? 1 : G.ENDLESS);
  }

  #mana(mana: Mana): number {
    return mana.makes === "symbols"
      ? this.#most(mana.symbols.split("{").length - 1, mana.per)
      : this.#ceiling(mana.count);
  }

  #turnUp(kind: "cards" | "theirs", most: number): G.Gains {
    this.#latest = this.#pile = { kind, most };
    return G.yielding({ depth: most });
  }

  /** Taking a land out brings the cards under it nearer. Any other search can find any card. */
  #search({ count, what }: Extract<Effect, { do: "search" }>): G.Gains {
    const most = mostOf(count, this.#ceiling);
    const isLands = isOfLands(what);
    this.#latest = this.#pile = isLands ? { kind: "lands", most, filter: what } : { kind: "cards", most };
    return G.yielding({ depth: isLands ? most : G.ENDLESS });
  }

  /** Notes what the words refer to. Naming the top of a library is what reaches down it. */
  #mention(things: Things): G.Gains {
    if (things.is === "top")
      return this.#turnUp(things.of.is === "you" ? "cards" : "theirs", this.#ceiling(things.count));
    this.#latest = this.#referent(things);
    const inLibrary = "of" in things ? things.is === "contents" && things.of.zone === "library" : false;
    const looks = inLibrary || partsOf(things, "has", ["place"]).some(({ place }) => place.zone === "library");
    return looks || hasPart(things, "is", ["top"]) ? G.UNBOUNDED : G.NO_GAINS;
  }

  #referent(things: Things): Referent {
    const [latest, pile] = this.#hasTargets ? [OTHER, OTHER] : [this.#latest, this.#pile];
    switch (things.is) {
      case "it":
      case "that":
        return latest.most === 1 && !things.from ? latest : OTHER;
      case "them":
      case "those":
        return latest.most > 1 && !things.from ? latest : OTHER;
      case "some-of-them":
        return latest.kind === "other"
          ? OTHER
          : { ...pile, most: Math.min(pile.most, mostOf(things.count, this.#ceiling)) };
      case "rest":
      case "one-per-type":
        return latest.kind === "other" ? OTHER : pile;
      case "some":
      case "all": {
        const { after = [] } = things.what;
        const most = things.is === "some" ? mostOf(things.count, this.#ceiling) : G.ENDLESS;
        if (after.some(({ has }) => has === "among-them"))
          return latest.kind === "other" ? OTHER : { ...pile, most: Math.min(pile.most, most) };
        const isHeld = after.some(
          (word) => word.has === "place" && word.place.zone === "hand" && word.place.whose?.is === "you",
        );
        return isHeld ? { kind: "cards", most } : OTHER;
      }
      default:
        return OTHER;
    }
  }

  #move(what: Things, { zone, position, tapped, counters }: Destination): G.Gains {
    const moved = this.#latest;
    if (zone === "battlefield") {
      this.#latest = OTHER;
      if (counters) return G.UNBOUNDED;
      if (moved.kind === "lands") return G.scaled(this.#around.fetched(moved.filter, tapped === true), moved.most);
      const isLand = moved.kind === "cards" && (what.is === "some" || what.is === "all") && isOfLands(what.what);
      return isLand
        ? G.yielding({ drops: moved.most }, hasPart(what, "has", ["among-them"]) ? G.TAKES : 0)
        : G.UNBOUNDED;
    }
    const shuffles = position === "shuffled" ? G.SHUFFLES : 0;
    if (moved.kind === "lands") return G.powering(G.FINDS_LANDS | shuffles);
    if (zone === "graveyard" || zone === "exile") return G.NO_GAINS;
    if (zone === "library") return G.powering((moved.kind === "other" ? G.RECYCLES : 0) | shuffles);
    return zone === "hand" && moved.kind !== "other" ? G.powering(G.TAKES) : G.UNBOUNDED;
  }
}

/** A permission for a kind of card stays open to cards that come later. */
const isKind = (things: Things): boolean =>
  (things.is === "all" || things.is === "some") && !things.what.after?.some(({ has }) => has === "among-them");

/** How many times the words can name one player: once, unless they go by several objects. */
function hitsOn(things: Things | undefined): number {
  if (things?.is === "both")
    return things.each.reduce((most, one) => most + (mayBeOpponent(one) ? hitsOn(one) : 0), 0) || 1;
  if (things?.is !== "controller" && things?.is !== "owner") return 1;
  return ["self", "it", "that", "attached"].includes(things.of.is) ? 1 : G.ENDLESS;
}
