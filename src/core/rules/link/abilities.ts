import { parseAbility, printAbility, printPart } from "../../abilities/compile.ts";
import { KEYWORDS, TYPECYCLING } from "../../abilities/glossary/keywords.ts";
import { BASIC_LAND_TYPES } from "../../abilities/glossary/types.ts";
import type { Ability, Casting, Cost, Keyword, Statement, Text, Triggered } from "../../abilities/script/ability.ts";
import type { Happening } from "../../abilities/script/condition.ts";
import { hasPart, partsOf } from "../../abilities/script/walk.ts";
import { sameValue } from "../../abilities/syntax/printer.ts";
import { MANA_TYPES } from "../../cards/mana-cost.ts";
import { confirm } from "../choices.ts";
import { apart, FREE } from "../costs.ts";
import type { EventKind } from "../events.ts";
import { hashText } from "../hash.ts";
import { isMainPhase } from "../priority.ts";
import { type Continuous, LAYERS, type Linked, labelOf, type Read, type Rule, type Watch } from "../program.ts";
import { NOBODY, NONE } from "../state.ts";
import { KEYWORD_BITS } from "../traits.ts";
import { homeZone, linkActivated } from "./activated.ts";
import { linkAmount } from "./amounts.ts";
import { shieldRules } from "./changes.ts";
import { linkCondition } from "./conditions.ts";
import { linkCosts, mentionsX } from "./costs.ts";
import { optionsOf } from "./doubts.ts";
import { linkEffect } from "./effects/index.ts";
import { linkSentences, linkText, usedUp } from "./effects/sentences.ts";
import { faceDown } from "./face-down.ts";
import { gate } from "./gates.ts";
import { linkHappening } from "./happenings.ts";
import { overloaded } from "./overload.ts";
import { ANYTHING, type CardContext, Scope, unsupported } from "./scope.ts";
import { linkStatic } from "./statements.ts";
import { linkThings } from "./things.ts";

type Unlabelled<One = Linked> = One extends unknown ? Omit<One, "label" | "script"> : never;

const plainCard = (recalls = new Set<EventKind>()): CardContext => ({
  isSpell: false,
  hasX: false,
  readings: [],
  recalls,
});
const castX: Read<number> = (game, { source }) => game.object(source).memory.x;

const meanings = new Map<string, { readonly linked: Linked[]; readonly recalls: ReadonlySet<EventKind> }>();

/** An ability that the glossary spells out. */
export function linkMeaning(card: CardContext, text: string): Linked[] {
  let meaning = meanings.get(text);
  if (!meaning) {
    const own = plainCard();
    const ability = parseAbility(text, "permanent").ability ?? unsupported(`"${text}" cannot be read`);
    meaning = { linked: linkAbility(own, ability), recalls: own.recalls };
    meanings.set(text, meaning);
  }
  for (const kind of meaning.recalls) card.recalls.add(kind);
  return meaning.linked;
}

/** CR 305.6. */
export function landAbilities(subtypes: readonly string[]): Linked[] {
  const symbols = BASIC_LAND_TYPES.flatMap((type, at) => (subtypes.includes(type) ? `{${MANA_TYPES[at]}}` : []));
  return symbols.length > 0 ? linkMeaning(plainCard(), `{T}: Add ${symbols.join(" or ")}.`) : [];
}

/** Abilities that an effect gives to a permanent, or that a token or an emblem has of its own. */
export function linkGranted(card: CardContext, abilities: readonly Ability[], own = false): Linked[] {
  const linked = abilities.flatMap((ability) => linkAbility(plainCard(card.recalls), ability));
  for (const one of linked) {
    const early =
      one.kind === "static" &&
      one.effect.changes.some(({ layer }) => LAYERS.indexOf(layer) <= LAYERS.indexOf("abilities"));
    const elsewhere =
      "zone" in one
        ? one.zone !== "battlefield"
        : one.kind !== "static" && one.kind !== "flag" && !(own && one.kind === "enchant");
    const onlyWhenCast = one.kind === "flag" && one.bits > KEYWORD_BITS.changeling;
    if ((early && !own) || elsewhere || onlyWhenCast) unsupported("an ability that cannot work once it is granted");
  }
  return linked;
}

const ownRules = (keyword: Keyword, rules: Rule[]): Unlabelled => ({
  kind: "static",
  effect: {
    id: hashText(JSON.stringify(keyword)),
    affects: () => NONE,
    changes: NONE,
    rules,
    triggers: NONE,
    volatile: false,
  },
});

function linkKeyword(card: CardContext, keyword: Keyword, casting: Scope): Unlabelled[] {
  const { name, count, cost, what, type, onceATurn } = keyword;
  const scope = new Scope(card, "battlefield");
  const isSource: Parameters<typeof shieldRules>[2] = (_, { source }, ref) => ref === source;
  if (name in KEYWORD_BITS) return [{ kind: "flag", bits: KEYWORD_BITS[name as keyof typeof KEYWORD_BITS] }];
  if (name === "protection" || name === "hexproof from")
    return [ownRules(keyword, shieldRules(scope, keyword, isSource))];
  if (name === "toxic")
    return [ownRules(keyword, [{ kind: "toxic", covers: isSource, amount: linkAmount(scope, count ?? 0) }])];
  if (name === "splice onto arcane") {
    return casting.targets?.length === 0 && !card.hasX
      ? [{ kind: "splice", cost: linkCosts(scope, cost ?? []) }]
      : unsupported("splicing text that has targets");
  }
  if (name === "overload")
    return [{ kind: "way", from: undefined, way: overloaded(card, cost ?? []), allowed: () => true }];
  if (name === "enchant" && what) {
    scope.targets = [];
    linkThings(scope, { is: "target", what }, ["battlefield", "player"]);
    return [{ kind: "enchant", target: scope.targets[0] }];
  }
  const values: Record<string, () => string> = {
    THEM: () => (count === 1 ? "it" : "them"),
    N: () => printPart("value", count),
    COST: () => (cost ?? []).map((one) => printPart("cost", one)).join(", "),
    TYPE: () => (type === "basic" ? "basic land" : (type ?? printPart("filter", what))),
  };
  const means =
    name === "typecycling"
      ? [TYPECYCLING]
      : (KEYWORDS.find((one) => one.name === name)?.means ?? unsupported(`no keyword is called ${name}`));
  const limited = (text: string): string =>
    text.includes("Activate only")
      ? `${text.slice(0, -1)} and only once each turn.`
      : `${text} Activate only once each turn.`;
  const linked = (onceATurn ? means.map(limited) : means).flatMap((text) =>
    linkMeaning(
      card,
      text.replace(/\b(N|THEM|COST|TYPE)\b/g, (parameter) => values[parameter]()),
    ),
  );
  // Something must carry the name, for "with partner" and the like.
  return linked.length > 0 ? linked : [{ kind: "flag", bits: 0 }];
}

function zoneWatched({ when, text, if: condition }: Triggered): Extract<Linked, { kind: "triggered" }>["zone"] {
  const events = when.on === "any" ? when.each : ["event" in when ? when.event : when];
  const isOwn = (event: (typeof events)[number]): boolean => "what" in event && event.what?.is === "self";
  const away = events.map(
    (event) =>
      (event.on === "marked" && event.mark === "plotted") ||
      (isOwn(event) &&
        (["casts", "cycles", "discards"].includes(event.on) ||
          (event.on === "moves" && event.from?.zone !== "battlefield"))),
  );
  if (away.some(Boolean)) return away.every(Boolean) ? "self" : unsupported("a trigger that works in two zones");
  const isShared = partsOf(when, "on", ["casts", "cycles", "discards"]).some(
    ({ what }) => what?.is === "either" && what.each[0].is === "self",
  );
  if (isShared) unsupported("a trigger that works in two zones");
  const home = hasPart(when, "is", ["self", "attached"]) ? undefined : homeZone([condition, text]);
  return home === undefined || home === "hand"
    ? "battlefield"
    : home === "graveyard" || home === "exile"
      ? home
      : unsupported(`a trigger that works from the ${home}`);
}

/** CR 107.3m. */
const knowsItsX = (when: Happening): boolean =>
  when.on === "enters" ? when.what.is === "self" : when.on === "casts" && hasPart(when, "is", ["self"]);

function linkTriggered(card: CardContext, ability: Triggered): Unlabelled[] {
  const zone = zoneWatched(ability);
  if (card.isSpell && zone === "battlefield") unsupported("a trigger on a card that is never on the battlefield");
  const scope = new Scope(
    { ...card, isSpell: false },
    zone !== "self" ? zone : ability.when.on === "casts" ? "stack" : "graveyard",
  );
  scope.targets = [];
  const watches = linkHappening(scope, ability.when);
  if (card.hasX && knowsItsX(ability.when)) scope.x = castX;
  const condition = ability.if && linkCondition(scope, ability.if);
  if (scope.targets.length > 0) unsupported("a target in what a trigger waits for");
  const offer = ability.takenOnce && usedUp(`taken ${hashText(JSON.stringify(ability))}`, "turn");
  scope.onceATurn = offer;
  const program = linkText(scope, ability.text, condition);
  if (scope.onceATurn) unsupported("a limit on something that is not optional");
  const untaken = (watch: Watch): Watch =>
    offer
      ? { ...watch, matches: (game, frame, event) => offer.can(game, frame) && watch.matches(game, frame, event) }
      : watch;
  return watches.map((watch) => ({
    kind: "triggered",
    zone,
    trigger: { watch: untaken(watch), program, onceATurn: ability.onceATurn === true },
  }));
}

/** A permanent's own "enters tapped" cannot wait for it to be on the battlefield, as a rule about others does. */
function linkStatement(scope: Scope, statement: Statement): Unlabelled[] {
  const isOwn = partsOf(statement, "says", ["changes"]).some(
    ({ what, changes }) => (what.is === "self" || what.is === "it") && changes[0].change === "enters",
  );
  if (isOwn && scope.card.hasX) scope.x = castX;
  const effect: Continuous = linkStatic(scope, statement);
  const own = isOwn ? effect.rules.flatMap((rule) => (rule.kind === "entering" ? rule : [])) : [];
  const rules = effect.rules.filter((rule) => !own.some((one) => one === rule));
  return [
    ...own.map(
      ({ covers, run }): Unlabelled => ({
        kind: "entering",
        run: (game, frame) => covers(game, frame, frame.source, NOBODY) && run(game, frame, frame.source),
      }),
    ),
    ...(rules.length + effect.changes.length > 0 ? [{ kind: "static", effect: { ...effect, rules } } as const] : []),
  ];
}

/** "Otherwise" is the condition before it, denied. */
function spelledOut(statement: Statement, previous: Statement | undefined): Statement {
  if (statement.says !== "otherwise" || previous?.says !== "while") return statement;
  return {
    says: "while",
    condition: { if: "not", condition: previous.condition },
    statement: statement.statement,
    trailing: previous.trailing,
  };
}

function linkCasting(scope: Scope, ability: Casting): Unlabelled {
  const holds = "if" in ability && ability.if ? linkCondition(scope, ability.if) : () => true;
  switch (ability.kind) {
    case "way": {
      const { mark, from, cost, free, extra, exiles, helped, quick } = ability;
      const way = {
        label: mark ?? "another way",
        mark,
        cost: free ? FREE : cost && linkCosts(scope, cost),
        extra: extra && linkCosts(scope, extra),
        exiles,
        helped,
        quick,
        face: mark === "morph" || mark === "disguise" ? faceDown(scope.card, mark === "disguise") : undefined,
      };
      if (from?.whose && from.whose.is !== "you") unsupported("casting from another player's zone");
      // Flash alone adds nothing to a main phase.
      const allowed: Read<boolean> =
        quick && !cost ? (game, frame) => !isMainPhase(game, frame.you) && holds(game, frame) : holds;
      return { kind: "way", from: from?.zone, way, allowed };
    }
    case "extra-cost": {
      const options = optionsOf(ability)?.map((effect) => {
        const cost: Cost =
          effect.do === "pay" && effect.per === undefined
            ? { pay: "mana", mana: effect.mana }
            : { pay: "effect", effect };
        if (mentionsX(cost)) unsupported("X in a cost that may not be paid");
        return {
          cost: apart(linkCosts(new Scope(scope.card, "stack"), [cost])),
          label: labelOf(() => printPart("verb", effect)),
        };
      });
      if (options) return { kind: "either-cost", options };
      return {
        kind: "extra-cost",
        cost: linkCosts(scope, ability.cost),
        mark: ability.mark,
        least: ability.optional ? 0 : 1,
        most: ability.repeats ? 100 : 1,
      };
    }
    case "discount": {
      const amount = linkAmount(scope, ability.amount, ability.per);
      const aimed = ability.targeting && linkThings(scope, ability.targeting, ANYTHING, { pattern: true }).has;
      if (ability.targeting && (ability.targeting.is !== "some" || !sameValue(ability.targeting.count, { exactly: 1 })))
        unsupported("a discount for several targets");
      return { kind: "discount", aimed, amount: (game, frame) => (holds(game, frame) ? amount(game, frame) : 0) };
    }
    case "uncounterable":
      return { kind: "uncounterable" };
  }
}

function chapterWatch(chapter: number): Watch {
  const matches: Watch["matches"] = (game, { source }, { subject, name, amount }) => {
    const lore = subject === source && name === "lore" ? (game.object(source).counters.lore ?? 0) : 0;
    return lore >= chapter && lore - amount < chapter;
  };
  return { kinds: ["counters"], matches, looksBack: false, batched: false };
}

function linkAdmission(scope: Scope, text: Text): Unlabelled {
  const [price, ...rest] = "sentences" in text ? text.sentences : [];
  if (!price || rest.length > 0) unsupported("several prices for entering");
  const { can = unsupported("a price that is no cost"), run } = linkEffect(
    scope,
    price.do === "may" ? price.effect : price,
  );
  const pays: Read<boolean> = (game, frame) => {
    const does = can(game, frame) && (price.do !== "may" || confirm(game, frame.you, frame.source));
    if (does) run(game, frame);
    return does;
  };
  return { kind: "admission", can, pays };
}

function link(card: CardContext, ability: Ability, casting: Scope): Unlabelled[] {
  const scope = new Scope(card, "battlefield");
  switch (ability.kind) {
    case "keywords":
      return ability.keywords.flatMap((keyword) =>
        linkKeyword(card, keyword, casting).map((linked) => ({ ...linked, keyword: keyword.name })),
      );
    case "spell":
      return [{ kind: "spell", program: linkText(casting, ability.text) }];
    case "activated":
      return [linkActivated(card, ability)];
    case "triggered":
      return linkTriggered(card, ability);
    case "chapter": {
      const program = linkText(scope, ability.text);
      return ability.chapters.map((chapter) => ({
        kind: "triggered",
        zone: "battlefield",
        chapter,
        trigger: { watch: chapterWatch(chapter), program, onceATurn: false },
      }));
    }
    case "static":
      return ability.statements.flatMap((statement, at) =>
        linkStatement(scope, spelledOut(statement, ability.statements[at - 1])),
      );
    case "entering": {
      const { text, turning, admits } = ability;
      if (admits) return [linkAdmission(scope, text)];
      Object.assign(scope, { entering: true, x: card.hasX && !turning ? castX : undefined });
      scope.mention(scope.self);
      const run = linkSentences(scope, "sentences" in text ? text.sentences : unsupported("modes as something enters"));
      const [entering, turned] = [
        { kind: "entering", run },
        { kind: "turning", run },
      ] as const;
      return turning === "only" ? [turned] : turning ? [entering, turned] : [entering];
    }
    case "resolved":
      return [
        {
          kind: ability.first ? "resolving" : "resolved",
          run: linkSentences(
            new Scope(card, "stack"),
            "sentences" in ability.text ? ability.text.sentences : unsupported("modes after resolving"),
          ),
        },
      ];
    case "level": {
      const [mark, before] = [ability.level, ability.level - 1].map((level) => `level ${level}`);
      const activation = linkActivated(card, {
        kind: "activated",
        cost: ability.cost,
        text: { sentences: [{ do: "mark", mark }] },
        limits: [{ only: "sorcery" }],
      });
      const isNext: Read<boolean> = (game, { source }) =>
        !game.object(source).memory.marks[mark] &&
        (before === "level 1" || game.object(source).memory.marks[before] > 0);
      return [{ ...activation, allowed: (game, frame) => isNext(game, frame) && activation.allowed(game, frame) }];
    }
    case "given": {
      const { condition, ability: inner } = ability;
      // Keywords are asked for by name, so they must really come and go.
      if (inner.kind === "keywords")
        return linkStatement(scope, {
          says: "while",
          condition,
          statement: { says: "changes", what: { is: "self" }, changes: [{ change: "gains", abilities: [inner] }] },
        });
      const holds = linkCondition(scope, condition);
      return linkAbility(card, inner, casting).map((linked) => gate(linked, holds, true));
    }
    case "unmasking": {
      const cost = linkCosts(scope, ability.cost);
      return cost.hasX ? unsupported("X in the cost to turn it face up") : [{ kind: "unmasking", cost }];
    }
    case "opening":
      return [{ kind: "opening" }];
    default: {
      // Only a cost that is always paid can be spoken of by the spell.
      const shared = ability.kind === "extra-cost" && !ability.optional;
      return [linkCasting(shared ? casting : new Scope(card, "stack"), ability)];
    }
  }
}

/** The scope of a card's own spell, which its additional costs share. */
export function castingScope(card: CardContext): Scope {
  const scope = new Scope(card, "stack");
  scope.x = card.hasX ? (_, { x }) => x : undefined;
  return scope;
}

/** Throws `Unsupported`. */
export function linkAbility(card: CardContext, ability: Ability, casting: Scope = castingScope(card)): Linked[] {
  const label = labelOf(() => printAbility(ability, ability.kind === "spell" ? "spell" : "permanent"));
  // A keyword keeps the script of what it means.
  return link(card, ability, casting).map((linked) => ({ script: ability, ...linked, label }) as Linked);
}
