import fc from "fast-check";
import { expect, it } from "vitest";
import { printGame } from "../../../../src/core/workshop/definition/game-file.ts";
import { surveyGame } from "../../../../src/core/workshop/definition/references.ts";
import { TRACKER_ROLES, ZONE_ROLES } from "../../../../src/core/workshop/definition/schema.ts";
import { enable, offersOf, suggestionsFor } from "../../../../src/core/workshop/editing/bind.ts";
import { type Draft, draftOf } from "../../../../src/core/workshop/editing/draft.ts";
import { shipped, written } from "./games.ts";

const offer = ({ game }: Draft, id: string) => offersOf(game, "action").filter(({ preset }) => preset.id === id)[0];
const suggested = ({ game }: Draft) => suggestionsFor(game).map(({ kind, preset }) => `${kind} ${preset.id}`);

it("binds by role", () => {
  expect(offer(shipped("drift-armada"), "buy").bind).toEqual({ from: "market", to: "discard", currency: "credits" });
  expect(offer(shipped("drift-armada"), "attack").bind).toEqual({ currency: "credits", target: "hull" });
});

it.each([
  ["", "draw", "Needs a zone: where cards are drawn from."],
  ['zone = [{ id = "a", role = "deck" }]', "draw", "Needs a second zone: where they go."],
  ['zone = [{ id = "a" }, { id = "b" }]', "buy", "Needs a tracker: what the cost is paid in."],
  ['tracker = [{ id = "a", scope = "shared" }]', "attack", "Needs a tracker that each player has: what is spent."],
])("with %j, says why %s cannot be bound", (body, id, lacks) => {
  expect(offer(written(body), id)).toMatchObject({ lacks, isSuggested: false });
});

it("lets life pay, and does not suggest it", () => {
  const draft = written('zone = [{ id = "a" }, { id = "b" }]\ntracker = [{ id = "life", role = "life" }]');
  expect(offer(draft, "buy")).toMatchObject({ lacks: undefined, isSuggested: false, bind: { currency: "life" } });
});

it("suggests what a new tracker makes possible, until it is enabled", () => {
  const fists = '{ id = "fists", role = "resource" }';
  expect(suggested(written(`tracker = [${fists}]`))).toEqual(["effect gain"]);
  const draft = written(`tracker = [${fists}, { id = "life", role = "life" }]\nphase = [{ id = "main" }]`);
  expect(suggested(draft)).toEqual(["action attack", "effect gain", "effect damage"]);
  const enabled = draftOf(enable(draft, offer(draft, "attack")));
  expect(suggested(enabled)).toEqual(["effect gain", "effect damage"]);
  expect(enabled.game.phase[0].actions).toEqual(["attack"]);
});

it("enables whatever is not greyed with bindings that pass the check", () => {
  const some = <Scope extends string, Role extends string>(scopes: Scope[], roles: readonly Role[]) =>
    fc
      .array(fc.record({ scope: fc.constantFrom(...scopes), role: fc.constantFrom(undefined, ...roles) }), {
        maxLength: 3,
      })
      .map((entries) => entries.map((entry, at) => ({ id: `e${at}`, ...entry })));
  const [zones, trackers] = [some(["player", "shared"], ZONE_ROLES), some(["player", "shared", "card"], TRACKER_ROLES)];
  let enabled = 0;
  const property = fc.property(zones, trackers, (zone, tracker) => {
    const draft = draftOf(printGame({ ...written("").game, zone, tracker }));
    for (const one of [...offersOf(draft.game, "action"), ...offersOf(draft.game, "effect")]) {
      if (one.lacks) continue;
      expect(surveyGame(draftOf(enable(draft, one)).game).flaws).toEqual([]);
      enabled++;
    }
  });
  fc.assert(property, { seed: 9, numRuns: 30 });
  expect(enabled).toBeGreaterThan(100);
});
