import { Refusal } from "../../refusal.ts";
import { type Copies, type Deck, type Entry, moveTo, type Place, type Plan, placeOf } from "../deck.ts";
import { MAX_PLAN_NAME_LENGTH, MAX_PLANS } from "../limits.ts";
import { cardsAbove, deckOf, label, type Row, withSideboardCommanders } from "./rows.ts";
import { checkAllRead, childrenNamed, type Element, parseXml, textOf } from "./xml.ts";

const ZONES: ReadonlyMap<string, Place> = new Map([
  ["main", "in-deck"],
  ["side", "sideboard"],
  ["tokens", "not-in-deck"],
  ["maybeboard", "maybeboard"],
  ["commander", "commander"],
]);

/** Cockatrice's `.cod`, with its sideboard plans. */
export function parseCockatrice(text: string, file: string): Deck {
  const root = parseXml(text, file);
  const zones = childrenNamed(root, "zone");
  checkAllRead(root, new Set(zones.flatMap((zone) => childrenNamed(zone, "card"))), file);
  const rows = zones.flatMap((zone) =>
    childrenNamed(zone, "card").map(({ line, attributes }): Row => {
      const place = ZONES.get(zone.attributes.name?.toLowerCase() ?? "");
      if (!place) {
        const cause = `Cockatrice has no zone called "${zone.attributes.name ?? ""}".`;
        throw new Refusal({ file, line: zone.line, cause, remedy: 'Name it "main" or "side".' });
      }
      const { name, number: qty, setShortName: set, collectorNumber: number } = attributes;
      return { line, name, qty, set, number, place, categories: place === "not-in-deck" ? [label("Tokens")] : [] };
    }),
  );
  const plans = childrenNamed(root, "sideboard_plan")
    .map(planOf)
    .filter((plan) => plan.in.length + plan.out.length > 0);
  if (plans.length > MAX_PLANS) throw new Refusal({ file, cause: `A deck can have at most ${MAX_PLANS} plans.` });
  const deck = deckOf(rows, file, {
    name: textOf(root, "deckname"),
    notes: cardsAbove(text, root.line),
    format: textOf(root, "format"),
    plans: plans.length > 0 ? [...new Map(plans.map((plan) => [plan.name, plan])).values()] : undefined,
  });
  const comments = textOf(root, "comments")
    .split("\n")
    .map((line) => line.trim());
  return withSideboardCommanders({ ...deck, entries: deck.entries.map((entry) => placedByComment(entry, comments)) });
}

/** The format has nowhere else to name a commander or a companion, so Foretell's own export uses the comments. */
function placedByComment(entry: Entry, comments: readonly string[]): Entry {
  if (entry.qty > 1 || placeOf(entry) !== "sideboard") return entry;
  if (comments.includes(`Commander: ${entry.name}`)) return moveTo(entry, "commander");
  return comments.includes(`Companion: ${entry.name}`) ? moveTo(entry, "companion") : entry;
}

/** A plan moves one copy at a time. Cockatrice gives no name to the one in use. */
function planOf(plan: Element): Plan {
  const movedTo = (zone: string): Copies[] => {
    const moves = childrenNamed(plan, "move_card_to_zone").filter((move) => textOf(move, "target_zone") === zone);
    const counts = new Map<string, number>();
    for (const name of moves.map((move) => textOf(move, "card_name"))) counts.set(name, (counts.get(name) ?? 0) + 1);
    return [...counts].filter(([name]) => name !== "").map(([name, qty]) => ({ name, qty }));
  };
  return {
    name: textOf(plan, "name").slice(0, MAX_PLAN_NAME_LENGTH) || "Sideboarded",
    in: movedTo("main"),
    out: movedTo("side"),
  };
}
