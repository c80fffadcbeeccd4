// Reads the tiny games in `games/*.txt`. Each starts with a title, and is made of these, one to a line or run together:
//
//   # Title                       a game, in your first main phase
//   Bear, 2 Forest                your cards: instants and sorceries in hand, and the rest on the battlefield
//   their graveyard: Elf          cards somewhere else. ` + ` joins two such lists on one line
//   Bear: Flying | Trample        a stock card with these paragraphs, or else a whole line for `card` in game.ts
//   > cast Bolt, them             an action and the answers that it needs, played until the stack is empty
//   = life: 20 17; Bear: 2/2      what must be so by now
//   - …                           a game of its own, which starts with whatever came before the title's first dash
//
// `referee.ts` has the other moves, and all that can be asserted.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const STOCK = {
  Spell: "{0} | Instant |",
  Trick: "{0} | Instant |",
  Rite: "{0} | Sorcery |",
  Bolt: "{0} | Instant | | ~ deals 3 damage to any target.",
  Ping: "{0} | Instant | | ~ deals 1 damage to any target.",
  Doom: "{0} | Instant | | Destroy target permanent.",
  Bounce: "{0} | Instant | | Return target permanent to its owner's hand.",
  Wrath: "{0} | Sorcery | | Destroy all creatures.",
  Cancel: "{0} | Instant | | Counter target spell.",
  Growth: "{0} | Instant | | Put a +1/+1 counter on target creature.",
  Relic: "{0} | Artifact |",
  Idol: "{2} | Artifact |",
  Sword: "{0} | Artifact — Equipment | | Equip {0}",
  Charm: "{0} | Enchantment |",
  Halo: "{0} | Enchantment — Aura | | Enchant creature",
  Champion: "{0} | Creature — Human Knight | 2/2",
  Elf: "{G} | Creature — Elf | 1/1",
  Bird: "{U} | Creature — Bird | 1/1 | Flying",
  Bear: "{1}{G} | Creature — Bear | 2/2",
  Wall: "{1}{W} | Creature — Wall | 0/4",
  Ogre: "{2}{R} | Creature — Ogre | 3/3",
  Golem: "{4} | Artifact Creature — Golem | 4/4",
  Giant: "{3}{B}{R} | Legendary Creature — Giant | 5/5",
  Walker: "{0} | Planeswalker | 4 | +1: You gain 1 life.",
};

function cardsIn(list: string): string[] {
  if (/^[^:]* \|/.test(list)) return [list];
  const [, names, text] = list.match(/^(.*?)(?:: (.*))?$/);
  return names.split(", ").map((entry) => {
    const [, count = "", name] = entry.match(/^(\d+ )?(.*)$/);
    // A card that is no creature needs some text to be playable.
    return name in STOCK
      ? `${count}${name} | ${STOCK[name]} | ${text ?? (STOCK[name].endsWith("|") ? "Flash" : "")}`
      : entry;
  });
}

function gameOf(title: string, lines: string[]) {
  const game = { title, seats: [{}, {}], setup: {}, steps: [] };
  for (const piece of lines.flatMap((line) => line.split(/ (?=[>=] )| \+ /))) {
    const [, mark, rest] = piece.match(/^(?:([>=]|setup:) )?(.*)$/);
    if (mark === "setup:") Object.assign(game.setup, JSON.parse(rest));
    else if (mark) game.steps.push(...rest.split("; ").map((words) => ({ asserts: mark === "=", words })));
    else {
      const [, theirs, zone, list] = rest.match(/^(their )?(?:([a-z]+): )?(.*)$/);
      const seat = game.seats[theirs ? 1 : 0];
      for (const entry of cardsIn(list)) {
        const home = zone ?? (/^[^|]*\|[^|]*\| (Instant|Sorcery)/.test(entry) ? "hand" : "battlefield");
        seat[home] = [...(seat[home] ?? []), entry];
      }
    }
  }
  if (!game.steps.at(-1)?.asserts) throw new Error(`"${title}" does not end by asserting something.`);
  return game;
}

export function parseGames(text: string) {
  return text
    .split(/^# /m)
    .slice(1)
    .flatMap((section) => {
      const [[title, ...shared], ...variations] = section.split(/^- /m).map((part) => part.trim().split(/\n\s*/));
      return variations.length === 0
        ? gameOf(title, shared)
        : variations.map((lines) => gameOf(`${title}: ${lines[0].split(" = ")[0]}`, [...shared, ...lines]));
    });
}

/** By topic, which is the name of the file. */
export function gamesIn(folder: string) {
  return readdirSync(folder).map((file) => ({
    topic: file.replace(".txt", ""),
    games: parseGames(readFileSync(join(folder, file), "utf8")),
  }));
}
