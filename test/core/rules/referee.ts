// Plays a game that `transcript.ts` has read, and checks what it asserts.
import { describe, expect, test } from "vitest";
import { parseAbility, printAbility } from "../../../src/core/abilities/compile.ts";
import { symbolsOf } from "../../../src/core/cards/mana-cost.ts";
import { viewOf } from "../../../src/core/rules/view.ts";
import { modelled, TestGame } from "./game.ts";
import { gamesIn } from "./transcript.ts";

/** Each part of a move after its first comma is an answer. */
function makeMove(game: TestGame, words: string): void {
  const [first, ...answers] = words.split(", ");
  const [, verb, rest] = first.match(/^(\S+) ?(.*)$/);
  if (verb === "choose") game.choose(rest, ...answers);
  else if (verb === "until") game.until(rest, ...answers);
  else if (verb === "resolve") game.resolve(...answers);
  else if (verb === "attack") game.until("main2", rest, ...answers);
  else if (verb === "await") game.passUntilAsked(rest, ...answers);
  else game.do(first, ...answers);
}

/** `Bear, 2 Forest`. */
function listed(names: readonly string[]): string {
  const runs = [];
  for (const name of names) {
    if (runs.at(-1)?.name === name) runs.at(-1).count++;
    else runs.push({ name, count: 1 });
  }
  return runs.map(({ name, count }) => (count > 1 ? `${count} ${name}` : name)).join(", ") || "none";
}

const tally = (counters) => Object.entries(counters).map(([name, count]) => `${count} ${name}`);
const namesWhere = (game, fits) => listed(game.view.battlefield.flatMap((one) => (fits(one) ? one.name : [])).sort());
const seen = (game, viewer, zone, owner) =>
  listed(viewOf(game.state, viewer).players[owner][zone].map((one) => one?.name ?? "hidden"));

const ZONES = ["library", "hand", "battlefield", "graveyard", "exile", "command", "outside"];

const FACTS = {
  ...Object.fromEntries(ZONES.map((zone) => [zone, (game, player) => listed(game.names(zone, player))])),
  life: (game) => game.life.join(" "),
  mana: (game, player) => game.view.players[player].mana.replace(/[{}]/g, "") || "none",
  counters: (game, player) => listed(tally(game.view.players[player].counters)),
  options: (game) => listed(game.options.filter((option) => option !== "pass" && option !== "float")),
  decider: (game) => game.nameOf(game.decision.player),
  stack: (game) => listed(game.state.stack.map(({ ref }) => game.nameOf(ref)).reverse()),
  turn: ({ state }) => `${state.turn} ${state.active === 0 ? "yours" : "theirs"} ${state.step}`,
  outcome: ({ state: { outcome } }) =>
    outcome?.kind === "won" ? ["won", "lost"][outcome.winner] : (outcome?.kind ?? "none"),
  tapped: (game) => namesWhere(game, ({ tapped }) => tapped),
  "view of library": (game, player) => seen(game, player, "library", 0),
  "view of hand": (game, player) => seen(game, player, "hand", 0),
  "view of exile": (game, player) => seen(game, player, "exile", 0),
};

const TRAITS = {
  keywords: (_, { keywords }) => keywords,
  types: (_, { types }) => types,
  colours: (game, { ref }) => symbolsOf(game.state.traits(ref).colours).map((symbol) => symbol[1]),
  status: (game, { types, power, toughness, tapped, counters, damage, attachedTo }) =>
    [
      types.includes("Creature") && `${power}/${toughness}`,
      tapped && "tapped",
      ...tally(counters),
      damage > 0 && `${damage} damage`,
      attachedTo >= 0 && `on ${game.nameOf(attachedTo)}`,
    ].filter(Boolean),
};

/** One of `FACTS`, which `their` may precede, or a permanent's status, or `types of` it and the like. */
function fact(game: TestGame, subject: string): string {
  const [, theirs, rest] = subject.match(/^(their )?(.*)$/);
  if (rest in FACTS) return FACTS[rest](game, theirs ? 1 : 0);
  const [, trait = "status", name] = rest.match(/^(?:(\w+) of )?(.*)$/);
  const permanent = game.permanent(name);
  return permanent ? listed(TRAITS[trait](game, permanent)) : `no permanent is called ${name}`;
}

export const cardsOf = ({ seats }) => seats.flatMap((seat) => Object.values(seat).flat()).map(modelled);

function play(transcript): void {
  const game = new TestGame(...transcript.seats, transcript.setup);
  for (const { asserts, words } of transcript.steps) {
    const [subject] = words.split(": ");
    if (asserts) expect(`${subject}: ${fact(game, subject)}`, words).toBe(words);
    else makeMove(game, words);
  }
  for (const { script, setting } of cardsOf(transcript).flatMap(({ paragraphs }) => paragraphs))
    expect(parseAbility(printAbility(script, setting), setting).ability, "printed and read back").toEqual(script);
}

export function testGamesIn(folder: string): void {
  for (const { topic, games } of gamesIn(folder))
    describe(topic, () => {
      for (const game of games) test(game.title, () => play(game));
    });
}
