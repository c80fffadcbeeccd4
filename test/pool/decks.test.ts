import { describe, expect, test } from "vitest";
import { sharedDecks } from "../../bench/pool.ts";
import { modelCard } from "../../src/core/rules/link/card.ts";
import { TestGame } from "../core/rules/game.ts";

const DECKS = new Map(sharedDecks("constructed").map((deck) => [deck.name, deck]));

/** A game with the whole deck. The cards named start in those zones, or on top of the library, and the rest lie below. */
function deal(name, zones, them = {}, seed = 1) {
  const { library, sideboard } = DECKS.get(name);
  const left = [...library];
  const take = (wanted) => {
    const at = left.findIndex(({ faces }) => faces[0].name === wanted);
    if (at < 0) throw new Error(`${name} has no ${wanted} left.`);
    return left.splice(at, 1)[0];
  };
  const seat = Object.fromEntries(Object.entries(zones).map(([zone, names]) => [zone, names.map(take)]));
  const wishes = sideboard.filter((card) => modelCard(card).status === "exact");
  return new TestGame({ ...seat, library: [...(seat.library ?? []), ...left], sideboard: wishes }, them, { seed });
}

const WON = { kind: "won", winner: 0 };
const times = (count, ...answers) => Array(count).fill(answers).flat();

test.each(["modern-07", "modern-06", "modern-02", "legacy-03", "pauper-02"])("every card of %s is exact", (name) => {
  expect(
    DECKS.get(name)
      .library.filter((card) => modelCard(card).status !== "exact")
      .map((card) => card.name),
  ).toEqual([]);
});

describe("modern-07", () => {
  test("rituals, Past in Flames and a wished-for Grapeshot kill in one turn", () => {
    const game = deal("modern-07", {
      battlefield: ["Mountain", "Ruby Medallion"],
      hand: [
        "Pyretic Ritual",
        "Pyretic Ritual",
        "Desperate Ritual",
        "Desperate Ritual",
        "Manamorphose",
        "Past in Flames",
        "Wish",
      ],
      library: ["Mountain", "Mountain"],
    });
    game.do("cast Pyretic Ritual").do("cast Pyretic Ritual");
    // The second Desperate Ritual is spliced onto the first, and so stays in hand.
    expect(game.do("cast Desperate Ritual", "Yes").view.players[0].mana).toBe("{R}".repeat(8));
    game.do("cast Desperate Ritual").do("cast Manamorphose", "{R}", "{R}").do("cast Past in Flames");
    for (const ritual of times(2, "Pyretic Ritual", "Desperate Ritual")) game.do(`cast ${ritual}: with flashback`);
    game.do("cast Manamorphose: with flashback", "{R}", "{R}").do("cast Wish");
    expect(game.do("cast Grapeshot", ...times(13, "them")).life).toEqual([20, 7]);
    expect(game.options).not.toContain("cast Empty the Warrens");
    game.do("cast Past in Flames: flashback").do("cast Grapeshot: with flashback", ...times(15, "them"));
    expect(game.state.outcome).toEqual(WON);
  });

  test("Ral's coin falls both ways, and a win turns him over with a counter for each spell", () => {
    const ends = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const game = deal(
        "modern-07",
        { battlefield: ["Mountain", "Ral, Monsoon Mage"], hand: ["Pyretic Ritual"] },
        {},
        seed,
      );
      game.choose("cast Pyretic Ritual", "pass", "pass");
      game.resolve(...(game.question ? ["Yes"] : []));
      return `${game.life[0]} life, ${game.permanent("Ral, Leyline Prodigy")?.counters.loyalty ?? "no"} loyalty`;
    });
    expect(new Set(ends)).toEqual(new Set(["19 life, no loyalty", "20 life, 3 loyalty"]));
  });
});

test("modern-06 cycles its creatures, then cascades into Living End", () => {
  const game = deal(
    "modern-06",
    {
      battlefield: ["Forest", "Island"],
      hand: ["Generous Ent", "Oliphaunt", "Street Wraith", "Shardless Agent"],
    },
    { battlefield: ["Bear | {1}{G} | Creature — Bear | 2/2"] },
  );
  game
    .do("activate Street Wraith")
    .do("activate Generous Ent", "Stomping Ground")
    .do("activate Oliphaunt", "Steam Vents");
  game.until("main1").until("main1").do("play Stomping Ground", "Yes").do("cast Shardless Agent", "Yes");
  expect(game.names("graveyard")).toEqual(["Living End"]);
  expect(game.names("graveyard", 1)).toEqual(["Bear"]);
  expect(game.names("battlefield")).toEqual(
    expect.arrayContaining(["Generous Ent", "Oliphaunt", "Street Wraith", "Shardless Agent", "Food Token"]),
  );
  expect(
    game
      .until("main1")
      .until("main1")
      .until("end", ...times(4, "them"), "Shardless Agent").life[1],
  ).toBe(2);
});

test("modern-02 begins with a Leyline, loops Devoted Druid, and shoots with Walking Ballista on turn 3", () => {
  const game = deal("modern-02", {
    hand: [
      "Leyline of Abundance",
      "Forest",
      "Temple Garden",
      "Birds of Paradise",
      "Devoted Druid",
      "Vizier of Remedies",
      "Green Sun's Zenith",
    ],
    library: ["Forest", "Forest"],
  });
  game.choose("Yes").until("main1").do("play Forest").do("cast Birds of Paradise");
  game.until("main1").until("main1").do("play Temple Garden", "Yes");
  // The Birds make two mana under the Leyline.
  game.do("cast Devoted Druid").do("cast Vizier of Remedies").until("main1").until("main1").do("loop Devoted Druid");
  expect(game.view.players[0].mana).toBe("{G}".repeat(2000));
  game.do("cast Green Sun's Zenith", 2, "Duskwatch Recruiter");
  while (!game.names("hand").includes("Walking Ballista")) {
    game.choose("activate Duskwatch Recruiter", "pass", "pass");
    while (game.question)
      game.choose(game.options.find((option) => ["Yes", "Walking Ballista"].includes(option)) ?? game.options[0]);
  }
  game.do("cast Walking Ballista", 20);
  for (let shot = 0; shot < 20; shot++) game.do("activate Walking Ballista 2", "them");
  expect(game.state.outcome).toEqual(WON);
});

test("legacy-03 digs with cantrips, and Ancient Tomb pays for Show and Tell into Omniscience and Emrakul", () => {
  const game = deal("legacy-03", {
    hand: ["Volcanic Island", "Ponder", "Brainstorm", "Lotus Petal", "Ancient Tomb", "Force of Will", "Stifle"],
    library: ["Spell Pierce", "Show and Tell", "Omniscience", "Emrakul, the Aeons Torn", "Atraxa, Grand Unifier"],
  });
  game.do("play Volcanic Island").do("cast Ponder", "Show and Tell", "Omniscience", "No").until("main1").until("main1");
  game.do("cast Brainstorm", "Stifle", "Spell Pierce", "Stifle");
  expect(game.names("library").slice(0, 2)).toEqual(["Stifle", "Spell Pierce"]);
  game.do("play Ancient Tomb").do("cast Lotus Petal").do("cast Show and Tell", "Yes", "Omniscience", "No");
  expect(game.life).toEqual([18, 20]);
  game.choose("cast Atraxa, Grand Unifier: without paying", "pass", "pass", "pass", "pass");
  const held = game.names("hand").length;
  while (game.question) game.choose(game.options[0]);
  expect(game.names("hand").length).toBeGreaterThan(held + 1);
  game.do("cast Emrakul, the Aeons Torn: without paying").until("end").until("main1");
  expect(game.state.active).toBe(0);
  expect(game.until("end", "them", "them").state.outcome).toEqual(WON);
});

test("pauper-02 curves out with artifacts and burns through the rest by turn 4", () => {
  const game = deal("pauper-02", {
    hand: [
      "Great Furnace",
      "Mountain",
      "Mountain",
      "Goblin Tomb Raider",
      "Voldaren Epicure",
      "Inventor's Axe",
      "Goblin Bushwhacker",
    ],
    library: ["Galvanic Blast", "Fireblast"],
  });
  const attack = (count) => game.until("end", ...times(count, "them")).life[1];
  const nextTurn = () => game.until("main1").until("main1");
  game.do("play Great Furnace").do("cast Goblin Tomb Raider");
  expect(attack(1)).toBe(18);
  nextTurn()
    .do("play Mountain")
    .do("cast Voldaren Epicure")
    .do("cast Inventor's Axe", "Inventor's Axe", "Goblin Tomb Raider");
  expect(attack(1)).toBe(13);
  nextTurn().do("play Mountain").do("cast Goblin Bushwhacker", "Yes");
  expect(attack(3)).toBe(4);
  expect(game.do("cast Galvanic Blast", "them").state.outcome).toEqual(WON);
});
