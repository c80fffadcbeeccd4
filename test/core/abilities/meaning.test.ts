import { describe, expect, test } from "vitest";
import { modelCard } from "../../../src/core/rules/link/card.ts";
import { card, TestGame } from "../rules/game.ts";

const BEAR = "Bear | {G} | Creature — Bear | 2/2";
const spell = (text) => `Spell | {0} | Sorcery | | ${text}`;
const relic = (text) => `Relic | {0} | Artifact | | ${text}`;

describe("what a sentence bears on", () => {
  test("the sentences after a reflexive trigger are part of it", () => {
    const text = "{0}: You may pay 1 life. When you do, untap target creature. It gets +1/+1 until end of turn.";
    const game = new TestGame({ battlefield: [relic(text), BEAR] }).do("activate Relic", "Yes");
    expect(game.size("Bear")).toBe("3/3");
  });

  test('"when you do" waits for the condition before it', () => {
    const text = "{0}: If you control a creature, sacrifice ~. When you do, you gain 5 life.";
    expect(new TestGame({ battlefield: [relic(text)] }).do("activate Relic").life).toEqual([20, 20]);
    expect(new TestGame({ battlefield: [relic(text), BEAR] }).do("activate Relic").life).toEqual([25, 20]);
  });

  test('"if you can\'t" asks about the end of a sentence too', () => {
    const text = "Mill a card, then return an Elf card from your graveyard to your hand. If you can't, gain 3 life.";
    expect(new TestGame({ hand: [spell(text)] }).do("cast Spell").life).toEqual([23, 20]);
  });

  test("a kicker's target is chosen only when the spell is kicked", () => {
    const text = "Kicker {0} | You gain 1 life. If this spell was kicked, destroy target creature.";
    expect(new TestGame({ hand: [spell(text)] }).do("cast Spell").life).toEqual([21, 20]);
    const kicked = new TestGame({ hand: [spell(text)], battlefield: [BEAR] }).do("cast Spell", "Yes");
    expect(kicked.names("graveyard")).toEqual(["Bear", "Spell"]);
  });

  test('"if you do" is false when no target was chosen', () => {
    const text = "Exile up to one target creature. If you do, you gain 3 life.";
    expect(new TestGame({ hand: [spell(text)] }).do("cast Spell").life).toEqual([20, 20]);
  });
});

test("the owner orders cards that are put on their library", () => {
  const game = new TestGame(
    { hand: [spell("Put all lands on top of their owners' libraries.")] },
    { battlefield: ["Forest", "Island"] },
  );
  game.choose("cast Spell");
  while (!game.question) game.choose("pass");
  expect(game.question).toMatchObject({ player: 1, topic: "order" });
});

describe("pronouns", () => {
  test('"it deals 4 damage instead" is still the spell\'s damage', () => {
    const text = "~ deals 1 damage to target creature. If you control a land, it deals 4 damage instead.";
    const leech = "Leech | {B} | Creature — Leech | 1/4 | Lifelink";
    const game = new TestGame({ hand: [spell(text)], battlefield: ["Forest"] }, { battlefield: [leech] }).do(
      "cast Spell",
    );
    expect([game.names("graveyard", 1), game.life]).toEqual([["Leech"], [20, 20]]);
  });

  test('"if this spell was kicked, it deals" is the spell\'s damage', () => {
    const text = "Kicker {0} | Tap target creature. If this spell was kicked, it deals 2 damage to you.";
    const leech = "Leech | {B} | Creature — Leech | 1/4 | Lifelink";
    expect(new TestGame({ hand: [spell(text)] }, { battlefield: [leech] }).do("cast Spell", "Yes").life).toEqual([
      18, 20,
    ]);
  });

  test("an amount of damage means the creature before, not the one that is hit", () => {
    const text = "Sacrifice a creature. ~ deals damage equal to that creature's power to each creature.";
    const game = new TestGame(
      { hand: [spell(text)], battlefield: [BEAR] },
      { battlefield: ["Wall | {W} | Creature — Wall | 0/2"] },
    );
    expect(game.do("cast Spell").names("graveyard", 1)).toEqual(["Wall"]);
  });

  test("a reading names both of a trigger's subjects", () => {
    const { paragraphs } = modelCard(card(relic("Whenever ~ or another artifact enters, tap that artifact.")));
    expect(paragraphs[0].readings()).toEqual(["that artifact = ~ or another artifact"]);
  });

  test('"instead" cannot mean what the replaced sentence would have made', () => {
    const text = `Create a token that's a copy of target creature. If that creature is a Bear, instead create two tokens that are copies of it.`;
    const game = new TestGame({ hand: [spell(text)], battlefield: [BEAR] }).do("cast Spell");
    expect(game.names("battlefield")).toEqual(["Bear", "Bear", "Bear"]);
  });

  test("a second condition asks about the same card as the first", () => {
    const text = `Reveal the top card of your library. If it's a creature card, create a Food token. If it's a land card, you gain 2 life.`;
    expect(new TestGame({ hand: [spell(text)] }).do("cast Spell").life).toEqual([22, 20]);
  });

  test('"its" in a description is the thing described', () => {
    const text = "Destroy each creature with toughness greater than its power.";
    const game = new TestGame({ hand: [spell(text)], battlefield: [BEAR, "Wall | {W} | Creature — Wall | 0/4"] });
    expect(game.do("cast Spell").names("battlefield")).toEqual(["Bear"]);
  });

  test('"its controller" is not the spell\'s own', () => {
    const text = "Tap target creature. ~ deals 2 damage to its controller.";
    expect(new TestGame({ hand: [spell(text)] }, { battlefield: [BEAR] }).do("cast Spell").life).toEqual([20, 18]);
  });

  test('"other" sets aside a chosen creature', () => {
    const text = "Choose a creature. Destroy all other creatures.";
    const game = new TestGame({ hand: [spell(text)], battlefield: [BEAR, "Elk | {G} | Creature — Elk | 3/3"] });
    expect(game.do("cast Spell", "Elk").names("battlefield")).toEqual(["Elk"]);
  });

  test('"each other opponent" is nobody in a game of two', () => {
    const text = "~ deals 1 damage to target opponent. ~ deals 5 damage to each other opponent.";
    expect(new TestGame({ hand: [spell(text)] }).do("cast Spell").life).toEqual([20, 19]);
  });

  test('"it" in a look back at the turn is the target', () => {
    const text = "~ deals 1 damage to target creature. If it was dealt damage this turn, you gain 2 life.";
    expect(new TestGame({ hand: [spell(text)], battlefield: [BEAR] }).do("cast Spell").life).toEqual([22, 20]);
  });

  test('"its controller" in a description is that of the thing described', () => {
    const text = "Destroy each creature with power less than the number of cards in its controller's hand.";
    const game = new TestGame(
      { hand: [spell(text)], battlefield: [BEAR] },
      { hand: ["3 Forest"], battlefield: [BEAR] },
    );
    game.do("cast Spell");
    expect([game.names("battlefield"), game.names("battlefield", 1)]).toEqual([["Bear"], []]);
  });

  test('"the rest" leaves out a revealed card that has yet to move', () => {
    const text = `Look at the top two cards of your library. Reveal a creature card from among them, then put the rest into your graveyard.`;
    const game = new TestGame({ hand: [spell(text)], library: [BEAR, "Forest"] }).do("cast Spell");
    expect(game.names("graveyard")).toEqual(["Forest", "Spell"]);
  });

  test('what a token "has" is copied with it', () => {
    const text = `Create a 1/1 green Elf creature token. It has "~ gets +2/+2." Populate.`;
    const game = new TestGame({ hand: [spell(text)] }).do("cast Spell");
    expect(game.view.battlefield.map(({ power }) => power)).toEqual([3, 3]);
  });

  test("an Aura finds itself in the graveyard after its bearer dies", () => {
    const aura = `Halo | {0} | Enchantment — Aura | | Enchant creature | When enchanted creature dies, return this card to its owner's hand.`;
    const game = new TestGame({ hand: [aura, spell("Destroy all creatures.")], battlefield: [BEAR] });
    expect(game.do("cast Halo").do("cast Spell").names("hand")).toContain("Halo");
  });
});

describe("descriptions", () => {
  const board = [
    "Golem | {3} | Artifact Creature — Golem | 3/3",
    "Rat | {B} | Creature — Rat | 1/1",
    "Wall | {W} | Creature — Wall | 0/4",
    "Rock | {1} | Artifact | | {T}: Add {C}.",
  ];

  test.each([
    ["black or artifact creature", ["Rock", "Wall"]],
    ["Wall or creature with power 3 or greater", ["Rat", "Rock"]],
    ["artifact or token", ["Rat", "Wall"]],
  ])("each %s", (words, left) => {
    const game = new TestGame({ hand: [spell(`Destroy each ${words}.`)], battlefield: board });
    expect(game.do("cast Spell").names("battlefield")).toEqual(left);
  });

  test("a power that a card defines holds in the graveyard", () => {
    const wurm = `Wurm | {G} | Creature — Wurm | */* | Wurm's power and toughness are each equal to the number of lands you control.`;
    const text = "You gain life equal to the power of target creature card in your graveyard.";
    const game = new TestGame({ hand: [spell(text)], graveyard: [wurm], battlefield: ["3 Forest"] });
    expect(game.do("cast Spell").life).toEqual([23, 20]);
  });
});

test('"each other" leaves out the member of the group that it is counted for', () => {
  const podium = relic("Each creature you control gets +1/+1 for each other creature you control.");
  expect(new TestGame({ battlefield: [podium, BEAR] }).size("Bear")).toBe("2/2");
  expect(new TestGame({ battlefield: [podium, `3 ${BEAR}`] }).size("Bear")).toBe("4/4");
});

test('"from anywhere" goes by the card in the graveyard', () => {
  const watcher = relic("Whenever a creature card is put into your graveyard from anywhere, you gain 1 life.");
  const hand = [spell("Target land becomes a 1/1 Elemental creature until end of turn. Destroy all creatures.")];
  const game = new TestGame({ hand, battlefield: [watcher, "Forest", BEAR] }).do("cast Spell");
  expect(game.names("graveyard")).toEqual(["Bear", "Forest", "Spell"]);
  expect(game.life).toEqual([21, 20]);
});

describe("a group that gains protection", () => {
  test.each([
    ["Choose a color. Creatures you control gain protection from the chosen color until end of turn.", ["R"]],
    ["You and permanents you control gain protection from red until end of turn.", []],
  ])("leaves out what enters later: %s", (text, answers) => {
    const hand = [
      spell(text),
      "Elf | {0} | Creature — Elf | 1/1",
      "Blaze | {R} | Sorcery | | ~ deals 2 damage to each creature.",
    ];
    const game = new TestGame({ hand, battlefield: [BEAR, "Mountain"] }).do("cast Spell", ...answers);
    expect(game.do("cast Elf").do("cast Blaze").names("battlefield")).toEqual(["Bear", "Mountain"]);
  });
});

describe("the colour of a back face", () => {
  const turning = (type, record = {}) =>
    modelCard({
      ...card(`Front | {W} | Creature — Human | 1/1 | Flying // Back | | Creature — ${type} | 2/2`),
      ...record,
    });

  test("is not a colour that is only in the card's text", () => {
    const [front, back] = turning("Horror", { identity: ["W", "B"] }).definition.faces;
    expect(back.colours).toBe(front.colours);
  });

  test("is none for an Eldrazi", () => expect(turning("Eldrazi").definition.faces[1].colours).toBe(0));

  test("is unknown where a new colour may have replaced the front's", () => {
    expect(turning("Horror", { colours: ["W", "B"] }).missing.join()).toContain("the colour of its back face");
    expect(turning("Phyrexian", { colours: ["W", "B"] }).status).toBe("exact");
  });
});

describe("text that would be played wrongly is refused", () => {
  test.each([
    [spell("Choose creature or land."), "cannot read"],
    [spell("Destroy all creatures blocking enchanted creature."), "cannot read"],
    [spell("Put a menace counter on target creature."), "cannot read"],
    [relic("You control enchanted enchantment."), "cannot read"],
    [spell("Add {B} or {G} for each creature you control."), "a choice of mana"],
    [spell("Counter target activated ability. Its controller draws a card."), "the controller of an ability"],
    [spell("Choose any number of creatures and pay {2} for each creature chosen this way."), "a payment"],
    [
      spell("Create a Food token. If you control an Elf, create two Clue tokens instead. Tap it."),
      "another time or branch",
    ],
    [spell("Counter target white or blue instant or sorcery spell."), "an adjective"],
    [relic("As long as this card is in your graveyard, creatures you control have haste."), "outside the battlefield"],
    [spell("If you control an Elf, this spell can't be countered."), "static ability"],
    [spell("Mill two cards. If you control an Elf, mill twice that many cards instead."), "replaced"],
    [
      spell("When an Elf dies this turn, exile the top card of your library. You may play it this turn."),
      "another time",
    ],
    [relic("Whenever you play a card from exile, draw a card."), "any kind of card"],
    [spell("Draw a card for each Island you control, then discard that many cards."), "that many"],
    [spell("Sacrifice a land. ~ deals 3 damage to any target and that much damage to you."), "that many"],
    [spell("Sacrifice two lands. Draw three cards, then discard one of them."), "the cards drawn"],
    [spell("Exile target creature at end of combat, then return it to the battlefield."), "a delay"],
    [spell("Exile the top card of your library. You may play it this turn if you control a Kavu."), "is played"],
    [spell("Destroy target creature and it can't be regenerated."), "regenerating"],
    [relic("When this artifact enters, exile target creature and put a doom counter on it."), '"it"'],
    [relic("Whenever equipped creature deals damage to a creature, tap each other creature."), '"other"'],
    [relic("Whenever a creature deals combat damage to its owner, draw a card."), "waits for"],
    [spell("You may draw a card at the beginning of the next end step."), "made later"],
    [spell('Create a 1/1 red Imp creature token with flying. It has "{T}: Add {R}."'), "a token's own"],
    [
      spell('Create X 1/1 red Imp creature tokens, where X is your life total. They have "{T}: Add {R}."'),
      "a token's own",
    ],
    [spell("Sacrifice a Swamp and a Forest."), "one thing"],
    [relic("Creatures of the chosen type get +1/+1."), "no creature type was chosen"],
    [relic("When this artifact enters, return the exiled card to its owner's hand."), "exiles nothing"],
    [relic("When this artifact enters, tap target creature. Draw a card if you control another artifact."), '"other"'],
  ])("%s", (line, reason) => {
    const { status, paragraphs } = modelCard(card(line));
    expect(status).toBe("unsupported");
    expect(paragraphs[0].fault).toContain(reason);
  });
});

describe("an approximation leaves out only benefits", () => {
  test.each([
    ["{2}: Frobnicate.", "approximated"],
    ["When this artifact enters, you may frobnicate.", "approximated"],
    ["When this artifact enters, frobnicate.", "unsupported"],
    ["When this artifact enters, you may frobnicate. If you don't, sacrifice it.", "unsupported"],
    ["{2}: Destroy this artifact. Any player may activate this ability.", "unsupported"],
    ["{2}: Destroy this artifact. Only the monarch may activate this ability.", "unsupported"],
  ])("%s", (text, status) => expect(modelCard(card(relic(text))).status).toBe(status));
});
