import { describe, expect, test } from "vitest";
import { BEAR, BotGame, creature, DENIAL, GIANT, GROWTH, INSIGHT, MURDER, OGRE, RAT, SHOCK } from "./table.ts";

const TAPPED_DUAL = "Grove | | Land | | Grove enters tapped. | {T}: Add {G} or {W}.";
const SENTRY = creature("Sentry", "0/1", "Defender");

describe("curving out", () => {
  test("spends all its mana on two spells before most of it on one", () => {
    const game = new BotGame({ hand: [OGRE, `2 ${BEAR}`], battlefield: ["4 Forest"] });
    expect(game.through(1)).toEqual(["main1: cast Bear", "main1: cast Bear"]);
  });

  test("plays the tapped land on a turn when it costs nothing", () => {
    const hand = [TAPPED_DUAL, "Forest", BEAR];
    expect(new BotGame({ hand }).through(1)).toEqual(["main1: play Grove"]);
    expect(new BotGame({ hand, battlefield: ["Forest"] }).through(1)).toEqual([
      "main1: play Forest",
      "main1: cast Bear",
    ]);
  });

  test("plays the colour that its hand lacks, and fetches it", () => {
    const game = new BotGame({ hand: ["Plains", "Forest", GIANT], battlefield: ["Plains"] });
    expect(game.through(1)).toEqual(["main1: play Forest"]);
    const wilds =
      "Wilds | | Land | | {T}, Sacrifice Wilds: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.";
    const fetching = new BotGame({ hand: [GIANT], battlefield: ["Plains", wilds], library: ["Island", "Forest"] });
    expect(fetching.through(1)).toEqual(["main1: activate Wilds", "main1: Forest"]);
  });

  test("casts a raider after its attack", () => {
    const raider = creature("Raider", "2/2", "When Raider enters, if you attacked this turn, draw a card.");
    const game = new BotGame({ hand: [raider], battlefield: [BEAR, "2 Forest"] });
    expect(game.through(1)).toEqual(["attackers: attack with Bear", "main2: cast Raider", "main2: play Plains"]);
  });

  test("casts a landfall creature before its land", () => {
    const grazer = creature("Grazer", "2/2", "Whenever a land you control enters, you gain 1 life.");
    const game = new BotGame({ hand: [grazer, "Plains"], battlefield: ["2 Forest"] });
    expect(game.through(1)).toEqual(["main1: cast Grazer", "main1: play Plains"]);
  });

  test("casts the true top card of its library, when it may", () => {
    const seer = "Lens | {2} | Artifact | | You may cast creature spells from the top of your library.";
    const game = new BotGame({ battlefield: [seer, "2 Forest"], library: [BEAR, GIANT, RAT] });
    expect(game.through(1)).toEqual(["main1: cast Bear"]);
  });

  test("kicks a spell when it can afford to", () => {
    const colony = creature(
      "Colony",
      "2/2",
      "Kicker {2} | If Colony was kicked, it enters with two +1/+1 counters on it.",
    );
    const game = new BotGame({ hand: [colony], battlefield: ["4 Forest"] });
    game.through(1);
    expect(game.size("Colony")).toBe("4/4");
  });

  test("equips once, however cheap it is", () => {
    const blade = "Blade | {1} | Artifact — Equipment | | Equipped creature gets +2/+0. | Equip {0}";
    const game = new BotGame({ battlefield: [blade, `2 ${BEAR}`] });
    expect(game.through(1).filter((line) => line.includes("activate"))).toHaveLength(1);
  });
});

describe("removal", () => {
  test("goes at the best creature", () => {
    const game = new BotGame({ hand: [MURDER], battlefield: ["2 Swamp", BEAR] }, { battlefield: [BEAR, GIANT, OGRE] });
    expect(game.through(1).slice(0, 2)).toEqual(["main1: cast Slay", "main1: Giant"]);
  });

  test("is kept when there is only a small one, unless that one would win the game", () => {
    const facing = () => new BotGame({ hand: [MURDER], battlefield: ["2 Swamp"] }, { battlefield: [RAT] });
    expect(facing().through(2, "you")).toEqual([]);
    expect(facing().setLife(1, 20).through(2, "you")).toEqual(["their blockers: cast Slay"]);
  });

  test("burns the best creature that it can kill, or the player when that wins", () => {
    const facing = () => new BotGame({ hand: [SHOCK], battlefield: ["Mountain"] }, { battlefield: [GIANT, BEAR, RAT] });
    expect(facing().through(2)).toEqual(["their end: cast Spark", "their end: Bear"]);
    expect(facing().setLife(20, 2).through(2).at(-1)).toMatch(/them$/);
  });

  test("sweeps only from behind", () => {
    const sweep = "Sweep | {1}{W} | Sorcery | | Destroy all creatures.";
    const sweeps = (mine, theirs) =>
      new BotGame({ hand: [sweep], battlefield: ["2 Plains", ...mine] }, { battlefield: theirs })
        .through(1)
        .includes("main1: cast Sweep");
    expect(sweeps([RAT], [GIANT, OGRE])).toBe(true);
    expect(sweeps([GIANT, OGRE], [BEAR])).toBe(false);
  });

  test("puts a curse on theirs and a blessing on its own", () => {
    const aura = (text) => `Aura | {W} | Enchantment — Aura | | Enchant creature | Enchanted creature ${text}.`;
    const bearer = (text) =>
      new BotGame({ hand: [aura(text)], battlefield: ["Plains", BEAR] }, { battlefield: [OGRE] }).through(1)[1];
    expect(bearer("can't attack or block")).toBe("main1: Ogre");
    expect(bearer("gets +2/+2")).toBe("main1: Bear");
  });

  test("aims a trigger as it would a spell", () => {
    const hunter = creature("Hunter", "1/1", "When Hunter enters, it deals 3 damage to target creature.");
    const game = new BotGame({ hand: [hunter], battlefield: ["2 Forest"] }, { battlefield: [GIANT, OGRE, RAT] });
    expect(game.through(1)).toEqual(["main1: cast Hunter", "main1: Ogre"]);
  });
});

describe("instants", () => {
  test("draws at the end of the opponent's turn", () => {
    const game = new BotGame({ hand: [INSIGHT], battlefield: ["5 Island"] });
    expect(game.through(2)).toEqual(["their end: cast Insight"]);
  });

  test("draws at once when it needs a land", () => {
    const game = new BotGame({ hand: [INSIGHT], battlefield: ["2 Island"] });
    expect(game.through(1)).toEqual(["main1: cast Insight", "main1: play Plains"]);
  });

  test("counters a good spell", () => {
    const game = new BotGame(
      { hand: [DENIAL], battlefield: ["2 Island"] },
      { hand: [GIANT], battlefield: ["5 Forest"] },
    );
    expect(game.through(2, "cast Giant")).toEqual(["their main1: cast Denial"]);
    expect(game.names("graveyard", 1)).toEqual(["Giant"]);
  });

  test("uses a trick once a block is made, and keeps it when none is", () => {
    const facing = () => new BotGame({ hand: [GROWTH], battlefield: ["Forest", BEAR] }, { battlefield: [OGRE] });
    expect(facing().through(1, "Ogre")).toEqual([
      "attackers: attack with Bear",
      "blockers: cast Swell",
      "blockers: Bear",
    ]);
    expect(facing().through(1)).toEqual(["attackers: attack with Bear"]);
  });

  test("saves a creature from a burn spell", () => {
    const game = new BotGame(
      { hand: [GROWTH], battlefield: ["Forest", creature("Wall", "3/2", "Defender")] },
      { hand: [SHOCK], battlefield: ["Mountain"] },
    );
    game.until("upkeep").through(2, "cast Spark", "Wall");
    expect(game.names("battlefield")).toContain("Wall");
    expect(game.names("graveyard")).toEqual(["Swell"]);
  });

  test("ambushes an attacker", () => {
    const lurker = creature("Lurker", "3/3", "Flash");
    const game = new BotGame({ hand: [lurker], battlefield: ["2 Forest"] }, { battlefield: [BEAR] });
    expect(game.through(2, "you")).toEqual(["their attackers: cast Lurker", "their blockers: block Bear with Lurker"]);
  });

  test("taps the biggest attacker before it attacks", () => {
    const tapper = `${SENTRY} | {T}: Tap target creature.`;
    const game = new BotGame({ battlefield: [tapper] }, { battlefield: [RAT, GIANT] });
    expect(game.through(2)).toEqual(["their combat: activate Sentry", "their combat: Giant"]);
  });
});
