import { XMLBuilder } from "fast-xml-parser";
import type { Copies, Plan } from "../deck.ts";
import { clientName, type Listed, type Listing, linesAt, oneLine } from "./listing.ts";

/** Cockatrice names these by both halves, as it does split cards. */
const BY_WHOLE_NAME = ["adventure", "prepare"];

function nameOf(line: Listed): string {
  return BY_WHOLE_NAME.includes(line.card?.layout ?? "") ? line.name : clientName(line);
}

/** Commanders go in the sideboard, where Cockatrice's players keep them, and the comments say which they are. */
export function printCockatrice(listing: Listing): string {
  const { deck, lines } = listing;
  const zone = (name: string, cards: readonly Listed[]): object => ({
    "@_name": name,
    card: cards.map((line) => ({
      "@_number": line.qty,
      "@_name": nameOf(line),
      "@_setShortName": line.printing?.set.toUpperCase(),
      "@_collectorNumber": line.printing?.number,
    })),
  });
  const moves = (cards: readonly Copies[], start_zone: string, target_zone: string): object[] =>
    cards.flatMap(({ name, qty }) => {
      const line = lines.find((listed) => listed.name === name);
      return Array.from({ length: qty }, () => ({ card_name: line ? nameOf(line) : name, start_zone, target_zone }));
    });
  const planOf = (plan: Plan): object => ({
    name: oneLine(plan.name),
    move_card_to_zone: [...moves(plan.out, "main", "side"), ...moves(plan.in, "side", "main")],
  });
  const roles = [
    ...linesAt(listing, "commander").map((line) => `Commander: ${nameOf(line)}`),
    ...linesAt(listing, "companion").map((line) => `Companion: ${nameOf(line)}`),
  ];
  const side = linesAt(listing, "commander", "companion", "sideboard");
  return new XMLBuilder({ ignoreAttributes: false, format: true, indentBy: "    ", suppressEmptyNode: true }).build({
    "?xml": { "@_version": "1.0", "@_encoding": "UTF-8" },
    cockatrice_deck: {
      "@_version": "1",
      deckname: oneLine(deck.name ?? ""),
      format: deck.format && oneLine(deck.format),
      comments: roles.join("\n"),
      zone: [zone("main", linesAt(listing, "in-deck")), ...(side.length > 0 ? [zone("side", side)] : [])],
      sideboard_plan: deck.plans?.map(planOf),
    },
  });
}
