import { Refusal } from "../../refusal.ts";
import type { Deck, Place } from "../deck.ts";
import { listLines } from "../text/lines.ts";
import { deckOf, label, type Row } from "./rows.ts";

const SECTIONS: ReadonlyMap<string, Place> = new Map([
  ["main", "in-deck"],
  ["sideboard", "sideboard"],
  ["commander", "commander"],
  ["companion", "companion"],
  ["attractions", "attractions"],
  ["stickers", "sticker-sheet"],
  ["maybeboard", "maybeboard"],
  ...["avatar", "planes", "schemes", "conspiracy", "dungeon", "contraptions"].map(
    (name) => [name, "not-in-deck"] as const,
  ),
]);
/** Sections of settings, which hold no cards. */
const SETTINGS = ["metadata", "general", "quest", "duel", "shop"];

/** Forge's `.dck`: `[Main]` and other sections, of lines like `4 Counterspell+|SS1|[4]`, where `+` is foil. */
export function parseForge(text: string, file: string): Deck {
  const rows: Row[] = [];
  const settings = new Map<string, string>();
  let section = "";
  for (const [index, raw] of listLines(text, file).entries()) {
    const [line, written] = [index + 1, raw.trim()];
    const header = /^\[([^[\]]+)\]$/.exec(written)?.[1].trim();
    const place = SECTIONS.get(section.toLowerCase());
    if (header) section = header;
    else if (written === "" || /^(#|;|\/\/)/.test(written)) continue;
    else if (place)
      rows.push({ ...cardOf(written), line, place, categories: place === "not-in-deck" ? [label(section)] : [] });
    else if (/^[^=]+=/.test(written)) {
      const [key, ...value] = written.split("=");
      if (section.toLowerCase() === "metadata") settings.set(key.trim().toLowerCase(), value.join("="));
    } else if (/^\d+x?\s/.test(written) || (section !== "" && !SETTINGS.includes(section.toLowerCase()))) {
      const cause = section ? `Forge keeps no cards under [${section}].` : "This card is above the first section.";
      throw new Refusal({ file, line, cause, remedy: "Move it under [Main], [Sideboard] or [Commander]." });
    } else if (section === "" && !settings.has("name")) settings.set("name", written);
  }
  return deckOf(rows, file, { name: settings.get("name") });
}

function cardOf(written: string): Omit<Row, "line"> {
  const [, qty = "1", card] = /^(?:(\d+)x?\s+)?(.*)$/s.exec(written) ?? [];
  // A third part with no brackets counts the set's pictures of the card, and is not a collector number.
  const [name, set, ...rest] = card.split("|").map((part) => part.trim());
  const number = rest.map((part) => /^\[(.+)\]$/.exec(part)?.[1]).find(Boolean);
  return { qty, name: name.replace(/\+$/, ""), set, number, finish: name.endsWith("+") ? "foil" : "nonfoil" };
}
