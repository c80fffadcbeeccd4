import { expect, it } from "vitest";
import { playOut, Walker } from "../../../../src/core/machine.ts";
import { seatsFor } from "../../../../src/core/workshop/bots/seats.ts";
import { newGame, workshop } from "../../../../src/core/workshop/engine/machine.ts";
import { play, rulesOf, SHIPPED } from "../games.ts";

const contents = ({ cards, values, turn, outcome, dice }) => structuredClone({ cards, values, turn, outcome, dice });

it.each(SHIPPED)("%s goes the same in place, by the machine, and by its line of choices alone", (id) => {
  const rules = rulesOf(id);
  for (const names of [
    ["greedy", "random"],
    ["random", "greedy"],
  ]) {
    const { dice, bots } = seatsFor(rules, names, 1, 7);
    const start = newGame(rules, dice);
    const before = contents(start.table);
    const { end, line } = playOut(workshop, start, bots);
    expect(contents(end.table)).toEqual(contents(play(rules, names, 7)));
    const walker = new Walker(workshop, start);
    walker.at([...line.slice(0, 5), line[5] === 0 ? 1 : 0]);
    expect(contents(walker.at(line).table)).toEqual(contents(end.table));
    expect([walker.at([99]), contents(start.table)]).toEqual([undefined, before]);
  }
});

it("shows a player its own hand, and only the size of what is hidden", () => {
  const rules = rulesOf("drift-armada");
  const view = workshop.viewOf(newGame(rules, 1), 0);
  const [deck, hand] = rules.zones;
  expect([view.cards(hand, 0).length, view.cards(hand, 1), view.cards(deck, 0)]).toEqual([3, undefined, undefined]);
  expect([view.count(hand, 1), view.count(deck, 0)]).toEqual([5, 7]);
});

it("refuses a choice that is not open", () => {
  const rules = rulesOf("four-winds");
  const [one, other] = [1, 2].map((dice) => newGame(rules, dice));
  expect(() => workshop.apply(one, workshop.decisions(other).choices[0])).toThrow("not open");
});
