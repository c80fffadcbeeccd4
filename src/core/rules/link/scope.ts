import { printPart } from "../../abilities/compile.ts";
import type { Text } from "../../abilities/script/ability.ts";
import type { Done, Things, Zone } from "../../abilities/script/things.ts";
import type { EventKind } from "../events.ts";
import type { Action, Read, Target } from "../program.ts";
import { bind, NONE, type Ref } from "../state.ts";

/** The words were read, but the engine cannot be sure to do what they say. Not an `Error`: thousands of cards throw one. */
export class Unsupported {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export function unsupported(reason: string): never {
  throw new Unsupported(reason);
}

export type Where = Zone | "player";

export const IN_PLAY: readonly Where[] = ["battlefield"];
export const PLAYERS: readonly Where[] = ["player"];
export const CARDS: readonly Where[] = ["library", "hand", "graveyard", "exile", "command", "outside"];
export const OBJECTS: readonly Where[] = ["battlefield", "stack", ...CARDS];
export const ANYTHING: readonly Where[] = ["player", ...OBJECTS];

/** What the member of a group is called while words are worked out for it. */
export const IN_TURN = "each of them in turn";

/** Something that a later pronoun can mean. */
export interface Antecedent {
  readonly said: Things | string;
  readonly read: Read<readonly Ref[]>;
  /** Where it is by now. */
  where: readonly Where[];
  /** Where it was before the ability first moved it. */
  origin?: readonly Where[];
  readonly plural: boolean;
  /** The types and heads that it was called by. */
  readonly nouns: readonly string[];
  /** `named` is something that Oracle text would repeat by name rather than call "that creature". */
  readonly role?: "named" | "target" | "event";
  /** Cards that "the rest" and "from among them" are taken from. */
  readonly pile?: boolean;
  readonly done?: Done;
  /** It may not be there when later words are carried out, so they cannot use it. */
  readonly uncertain?: boolean;
  /** The card's own words never named it, so only its very noun can mean it. */
  readonly unspoken?: boolean;
}

export type Remembered = "color" | "creature type" | "exiled";

/** What linking knows of the card. */
export interface CardContext {
  readonly isSpell: boolean;
  readonly hasX: boolean;
  /** Which half of a Room this is. */
  readonly door?: number;
  /** Of an instant or a sorcery, by paragraph. */
  readonly instructions?: readonly Text[];
  /** What each pronoun was taken to mean, for the user to check. */
  readonly readings: (() => string)[];
  /** Gathers the kinds of past event that the card looks for. */
  readonly recalls: Set<EventKind>;
  /** Whether the card's own abilities choose or exile this, for those linked to them (CR 607.2). */
  readonly remembers?: (what: Remembered) => boolean;
}

/** What the words so far have set up, while one ability is linked from left to right. */
export class Scope {
  readonly card: CardContext;
  readonly self: Antecedent;
  antecedents: Antecedent[] = [];
  /** Absent where nothing can be targeted. */
  targets: Target[] | undefined;
  x: Read<number> | undefined;
  /** "That many", and "the damage dealt this way". */
  amount: Read<number> | undefined;
  dealt: Read<number> | undefined;
  /** Links "the excess damage dealt this way". */
  excess: (() => Read<number>) | undefined;
  /** The event that marks each resolution of the ability, which is announced only if something counts them. */
  resolution: { readonly name: string; isCounted: boolean } | undefined;
  /** For an offer that can be taken only once each turn, until the "may" that makes it. */
  onceATurn: Required<Action> | undefined;
  /** The slots of a colour and of a creature type that were chosen earlier in the ability. */
  chosen: Partial<Record<"color" | "creature type", number>> = {};
  searched: Read<number> | undefined;
  /** The last thing hit, for an "instead" that names only an amount. */
  recipient: Read<readonly Ref[]> | undefined;
  /** What a targeted creature last dealt damage to. A later "it" could mean either of the two. */
  victim: Antecedent | undefined;
  /** Once damage has been dealt. What took it is kept only if later words give it a slot. */
  wounds: { slot?: ReturnType<Scope["slot"]> } | undefined;
  /** "If you do" and "if you win the flip" have something to refer to. */
  did = false;
  flipped = false;
  /** Its cost has {T}, so the rest of the cost cannot tap the source. */
  tapsSource = false;
  /** The words are a cost, and so no effect. */
  isCost = false;
  /** The words are the whole of what a "may" offers. */
  isOffered = false;
  /** It is done as its source enters. */
  entering = false;
  /** It is an Aura that follows its bearer to the graveyard, and can find itself there (CR 400.7f). */
  orphaned = false;
  /** Something has been read that can change while the battlefield does not. */
  volatile = false;
  private readonly slots: { next: number };

  constructor(card: CardContext, zone: Zone, slots = { next: 0 }) {
    this.card = card;
    this.slots = slots;
    this.self = {
      said: { is: "self" },
      read: (_, { source }) => [source],
      where: [zone],
      plural: false,
      nouns: [],
      role: "named",
    };
  }

  /** For text that shares the frame but none of the words. */
  apart(): Scope {
    return new Scope({ ...this.card, readings: [] }, this.self.where[0] as Zone, this.slots);
  }

  /** A place in the frame, and how to read it. */
  slot(): { readonly at: number; readonly read: Read<readonly number[]> } {
    const at = this.slots.next++;
    return { at, read: (_, frame) => frame.slots[at] ?? NONE };
  }

  /** A number that `set` fixes for later words to read. */
  register(): {
    readonly set: (frame: Parameters<typeof bind>[0], value: number) => void;
    readonly read: Read<number>;
  } {
    const { at } = this.slot();
    return { set: (frame, value) => void bind(frame, at, [value]), read: (_, frame) => frame.slots[at]?.[0] ?? 0 };
  }

  mention(antecedent: Antecedent): Antecedent {
    this.antecedents = [...this.antecedents.filter((other) => other !== antecedent), antecedent];
    return antecedent;
  }

  latest(fits: (antecedent: Antecedent) => boolean): Antecedent | undefined {
    const found = this.antecedents.findLast(fits);
    return found?.uncertain ? unsupported("words about something that another time or branch brings in") : found;
  }

  /** What has come up since `before`, apart from targets and players, which are there whatever is done. */
  broughtIn(before: readonly Antecedent[]): Antecedent[] {
    return this.antecedents.filter(
      (one) => !before.includes(one) && one.role !== "target" && one.role !== "named" && one.where[0] !== "player",
    );
  }

  doubt(uncertain: readonly Antecedent[]): void {
    this.antecedents = this.antecedents.map((one) => (uncertain.includes(one) ? { ...one, uncertain: true } : one));
  }

  /** Links words that cannot mean these. */
  hiding<T>(hidden: readonly Antecedent[], link: () => T): T {
    const concealed = this.antecedents.filter((one) => hidden.includes(one));
    const shown = this.antecedents.filter((one) => !hidden.includes(one));
    this.antecedents = shown;
    const linked = link();
    const since = this.antecedents.findIndex((one, at) => one !== shown[at]);
    this.antecedents = this.antecedents.toSpliced(since < 0 ? shown.length : since, 0, ...concealed);
    return linked;
  }

  /** Whatever reads `game.history` must say so here. */
  recall(...kinds: readonly EventKind[]): void {
    for (const kind of kinds) this.card.recalls.add(kind);
  }

  needs(remembered: Remembered): void {
    if (remembered !== "exiled" && this.chosen[remembered] !== undefined) return;
    if (!this.card.remembers?.(remembered))
      unsupported(remembered === "exiled" ? "it exiles nothing" : `no ${remembered} was chosen`);
  }

  /** Links words that later pronouns cannot mean, such as those inside a description. A target still can be. */
  aside<T>(link: () => T): T {
    const before = this.antecedents;
    const linked = link();
    const lasting = this.antecedents.filter(
      (one) => !before.includes(one) && (one.role === "target" || one.where[0] === "player"),
    );
    this.antecedents = [...before, ...lasting];
    return linked;
  }

  note(pronoun: Things, { said }: Antecedent): void {
    const print = (things: Things | string): string =>
      typeof things === "string" ? things : printPart(things.is === "either" ? "watched" : "things", things);
    this.card.readings.push(() => `${print(pronoun)} = ${print(said)}`);
  }
}
