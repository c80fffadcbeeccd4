import { A_PLAYER } from "../../abilities/grammar/things.ts";
import type { Statement } from "../../abilities/script/ability.ts";
import type { Things } from "../../abilities/script/things.ts";
import { hasPart, hasStatus } from "../../abilities/script/walk.ts";
import { parseManaCost } from "../../cards/mana-cost.ts";
import { FOR_FREE, NORMALLY } from "../casting.ts";
import { manaCost } from "../costs.ts";
import { tallied } from "../counters.ts";
import type { Covers, Read, Rule, Test, Way } from "../program.ts";
import { follow, NOBODY, NONE, type Ref } from "../state.ts";
import { linkAmount } from "./amounts.ts";
import { linkCosts } from "./costs.ts";
import { linkEffect } from "./effects/index.ts";
import { isOrigin, linkFilter } from "./filter.ts";
import { linkHappening, linkPast } from "./happenings.ts";
import { linkAdding } from "./mana.ts";
import { ANYTHING, CARDS, IN_PLAY, OBJECTS, PLAYERS, Scope, unsupported, type Where } from "./scope.ts";
import type { LinkedThings } from "./selections.ts";
import { linkThings } from "./things.ts";

/** A statement that changes the rules rather than what something is. */
export type Ruling = Exclude<Statement, { says: "changes" | "control" | "while" | "otherwise" | "where" | "defines" }>;

/** Links what a rule is about. A resolving effect first makes any choice that this calls for. */
export type About = (things: Things, accepts: readonly Where[]) => LinkedThings;

const FLASHBACK: Way = { label: "with flashback", mark: "flashback", exiles: true };

/** For nothing, for other mana, or for its mana cost. */
export const wayFor = (free?: true, mana?: string): Way =>
  mana ? { label: `for ${mana}`, cost: manaCost(parseManaCost(mana)) } : free ? FOR_FREE : NORMALLY;

/** "A card" may be played once. */
export const isOnce = (what: Things): boolean =>
  what.is === "some" && "exactly" in what.count && what.count.exactly === 1 && !what.other && !what.random;

function permission(
  scope: Scope,
  { what, lands, free, top, mana, loose }: Extract<Ruling, { says: "may-play" }>,
  about: About,
): Rule {
  const priced = wayFor(free, mana);
  const way = loose ? { ...priced, loose } : priced;
  const isKind = what.is === "all" || what.is === "some" || what.is === "both";
  if ((what.is === "some" && !isOnce(what)) || (top && !isKind)) unsupported("a permission for some of the cards");
  if (what.is === "some-of-them") unsupported("a permission for a card that is chosen later");
  if (!isKind) {
    const { select } = about(what, CARDS);
    return {
      kind: "permission",
      cards: (game, frame) => select(game, { ...frame }),
      allows: () => true,
      lands: lands === true,
      way,
    };
  }
  // "Creature spells from your graveyard" are cards there, judged as the spells they would be.
  const parts = what.is === "both" ? what.each : [what];
  const filters = parts.map((part) =>
    part.is === "all" || (part === what && part.is === "some")
      ? part.what
      : unsupported("a permission for unlike things"),
  );
  const origins = filters.flatMap(({ after = [] }) => after.filter(isOrigin));
  const zone = { any: [{ words: [{ has: "head", head: "card" }] }], after: origins } as const;
  const listed = top
    ? undefined
    : (linkFilter(scope, zone, origins.length > 0 ? undefined : { zone: "hand", whose: { is: "you" } }).list as Read<
        Ref[]
      >);
  const cards: Read<readonly Ref[]> = (game, frame) =>
    listed?.(game, frame)
      .map((ref) => follow(frame, ref))
      .filter((ref) => game.isLive(ref)) ?? game.zone("library", frame.you).slice(-1);
  const tests = filters.map((filter) => linkFilter(scope, filter).describes);
  if (origins.length === 0 && !top && !free) unsupported("a permission that names no zone");
  return {
    kind: "permission",
    // With no zone named, it goes with the places that cards are cast from anyway.
    cards:
      origins.length > 0 || top ? cards : (game, frame) => [...cards(game, frame), ...game.zone("command", frame.you)],
    allows: (game, frame, ref) => tests.some((test) => test(game, frame, ref)),
    lands: lands === true,
    way,
  };
}

function replacement(scope: Scope, { event, with: by }: Extract<Ruling, { says: "replace" }>): Rule {
  const before = scope.antecedents;
  const [watch] = linkHappening(scope, event);
  // Nothing has been replaced yet, so a later "it" cannot mean what will be.
  for (const one of scope.antecedents) if (one.role === "event" && !before.includes(one)) one.where = [];
  if ((by.by === "exile") !== watch.kinds.includes("move")) unsupported("a replacement that does not fit its event");
  if ("what" in event && event.what?.is === "self" && event.on === "moves" && !event.from)
    unsupported("a replacement that works outside the battlefield");
  const amount = by.by === "amount" ? linkAmount(scope, by.amount) : undefined;
  return {
    kind: "replacement",
    watch,
    prevents: false,
    apply: (game, frame, changed) => Object.assign(changed, amount ? { amount: amount(game, frame) } : { to: "exile" }),
  };
}

export function linkRuling(scope: Scope, ruling: Ruling, about: About): Rule {
  const everything: Test = () => true;
  switch (ruling.says) {
    case "costs": {
      const { caster, more, after = [], nth } = ruling;
      const what = { ...ruling.what, after: [...(ruling.what.after ?? []), ...after] };
      const filter = linkFilter(scope, what);
      if (filter.where.join() !== "stack") unsupported("a change to the cost of something that is no spell");
      const [casts, amount] = [
        caster ? about(caster, PLAYERS).has : everything,
        linkAmount(scope, ruling.amount, ruling.per),
      ];
      if (hasPart(what, "has", ["targets"]) || hasStatus(what, "kicked"))
        unsupported("a cost that depends on choices not yet made");
      const earlier =
        nth && linkPast(scope, { on: "casts", who: { is: "you" }, what: { is: "some", count: { exactly: 1 }, what } });
      return {
        kind: "costs",
        covers: (game, frame, spell, player) =>
          casts(game, frame, player) &&
          filter.has(game, frame, spell) &&
          (!earlier || earlier(game, frame).length + 1 === nth),
        amount: (game, frame) => amount(game, frame) * (more ? 1 : -1),
      };
    }
    case "may-play":
      return permission(scope, ruling, about);
    case "flashback": {
      const { antecedent } = about(ruling.what, ["graveyard"]);
      const cards: Read<Ref[]> = (game, frame) =>
        antecedent.read(game, frame).filter((ref) => game.isLive(ref) && game.object(ref).owner === frame.actor);
      return { kind: "permission", cards, allows: everything, lands: false, way: FLASHBACK };
    }
    case "flash": {
      if (ruling.what.is !== "all") unsupported("flash for one card");
      const { has } = about(ruling.what, OBJECTS);
      return { kind: "flash", covers: (game, frame, card, player) => player === frame.you && has(game, frame, card) };
    }
    case "as-if-hasty":
    case "always-untaps":
      return { kind: ruling.says, covers: about(ruling.what, IN_PLAY).has };
    case "echoes": {
      const { has, antecedent } = linkThings(scope, ruling.what, IN_PLAY, { pattern: true });
      return antecedent.where.join() === "battlefield"
        ? { kind: "echoes", covers: has }
        : unsupported("the triggers of something that is no permanent");
    }
    case "designates": {
      const { counter, abilities } = ruling;
      const inherent = abilities && linkEffect(scope, { do: "emblem", abilities }).run;
      const run: Read<void> = (game, frame) => {
        game.updatePlayer(frame.you, { counters: tallied(game.players[frame.you].counters, counter, 1) });
        inherent?.(game, frame);
      };
      return { kind: "designation", covers: everything, counter, run };
    }
    case "any-colour": {
      const { has } = about(ruling.what, IN_PLAY);
      return {
        kind: "any-colour",
        covers: (game, frame, source, player) => player === frame.you && has(game, frame, source),
      };
    }
    case "extra-lands":
      return { kind: "extra-lands", covers: about(ruling.who, PLAYERS).has, amount: linkAmount(scope, ruling.count) };
    case "no-hand-limit":
    case "no-life-gain":
    case "no-casting":
    case "sees-top":
    case "wins-by-drawing":
      return { kind: ruling.says, covers: about(ruling.who, PLAYERS).has };
    case "least-cost":
      return { kind: "costs", covers: everything, amount: () => 0, floor: ruling.mana };
    case "one-spell": {
      const [{ has }, { describes, where }] = [about(ruling.who, PLAYERS), linkFilter(scope, ruling.what)];
      if (where.join() !== "stack") unsupported("a limit on casting something that is no spell");
      const earlier = linkPast(scope, {
        on: "casts",
        who: A_PLAYER,
        what: { is: "some", count: { exactly: 1 }, what: ruling.what },
      });
      const covers: Covers = (game, frame, player, card) =>
        has(game, frame, player) &&
        card !== NOBODY &&
        describes(game, frame, card) &&
        earlier(game, frame).some((event) => event.player === player);
      return { kind: "no-casting", covers };
    }
    case "escape": {
      const { all, antecedent } = about(ruling.what, ["graveyard"]);
      if (ruling.what.is !== "each" || antecedent.where.join() !== "graveyard") unsupported("escape for one card");
      const way = { label: "escape", mark: "escape", extra: linkCosts(new Scope(scope.card, "stack"), ruling.extra) };
      const cards: Read<Ref[]> = (game, frame) =>
        all(game, frame).filter((ref) => game.object(ref).owner === frame.actor);
      return { kind: "permission", cards, allows: everything, lands: false, way };
    }
    case "toll":
      return {
        kind: "toll",
        covers: (_game, { you }, defender) => defender === you,
        amount: linkAmount(scope, ruling.amount),
      };
    case "no-prevention":
      return { kind: "no-prevention", covers: everything };
    case "extra-mana": {
      const { mana } = ruling;
      if (mana.makes === "colours" && mana.count !== 1 && !mana.mixed)
        unsupported("extra mana that must be all of one colour");
      const covers = linkThings(scope, ruling.what, IN_PLAY, { pattern: true }).has;
      const { makes } = linkAdding(scope, { do: "add", mana: [mana] });
      return { kind: "extra-mana", covers, mana: (game, frame) => makes(game, frame)[0] ?? NONE };
    }
    case "prevent": {
      const { kind } = ruling;
      const [to, by] = [ruling.to, ruling.by].map((things) => (things ? about(things, ANYTHING).has : everything));
      const matches: Extract<Rule, { kind: "replacement" }>["watch"]["matches"] = (
        game,
        frame,
        { name, subject, other },
      ) => (!kind || name === kind) && to(game, frame, other) && by(game, frame, subject);
      return {
        kind: "replacement",
        watch: { kinds: ["damage"], matches },
        prevents: true,
        apply: (_game, _, event) => Object.assign(event, { amount: 0 }),
      };
    }
    case "replace":
      return replacement(scope, ruling);
  }
}
