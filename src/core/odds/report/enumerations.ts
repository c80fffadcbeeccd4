import { EVERY_TYPE, symbolsOf } from "../../cards/mana-cost.ts";
import { libraryGroups, type Scope, scopeOf } from "../exact/scope.ts";
import { type Model, type Question, testsOf } from "../model/model.ts";
import type { Enumeration, Group, Method } from "../report.ts";
import { type Findings, openersOf, playedOptimum } from "../stages.ts";

/** A class that was exact for its early turns only is listed twice, once for each method. */
export function enumerationsOf(model: Model, { optimum, classes, sample }: Findings): Enumeration[] {
  const strata = openersOf(model, playedOptimum(model, optimum))?.stratum;
  const at = (indices: readonly number[]): Question[] => indices.map((index) => model.questions[index]);
  if (!classes) {
    const questions = at(sample?.questions ?? []);
    return [enumeration(scopeOf(model, questions, strata), questions, "sampled", 0)];
  }
  return classes.flatMap(({ questions, answers, states, width }) => {
    const scope = scopeOf(model, at(questions), strata);
    const exact = scope.questions.filter((_, index) => answers[index]);
    const sampled = scope.questions.filter((_, index) => !answers[index]);
    return [
      ...(exact.length > 0 ? [enumeration(scope, exact, "exact", states)] : []),
      ...(sampled.length > 0 ? [enumeration(scope, sampled, "sampled", width)] : []),
    ];
  });
}

function enumeration(scope: Scope, served: readonly Question[], method: Method, states: number): Enumeration {
  const { needs, model } = scope;
  const names = (kind: Question["kind"]): string[] => served.filter((one) => one.kind === kind).map(({ name }) => name);
  const members = describeGroups(scope, libraryGroups(scope));
  return {
    criteria: names("criterion"),
    expectations: names("expectation"),
    queries: [...new Set(needs.readings.map(({ query }) => query))],
    turns: [...new Set(served.flatMap(testsOf).map(({ turn }) => turn))].sort((a, b) => a - b),
    reading: needs.line || needs.drops || needs.mana ? "per-turn" : "cumulative",
    pips: needs.mana ? symbolsOf(needs.mana & EVERY_TYPE) : undefined,
    groups: members.length,
    members,
    states,
    method,
    deals: model.mulligan?.deals.length,
  };
}

/** No two get the same label. Those that share their traits are told apart by their cards, or else by number. */
export function describeGroups(scope: Scope, groups: readonly number[]): Group[] {
  const cards = groups.map((group) =>
    scope.model.pieces
      .filter((_, piece) => scope.groupOf[piece] === group)
      .map(({ card, qty }) => ({ name: card.name, qty })),
  );
  const byTraits = groups.map((group) => traitsOf(scope, group));
  const byCards = whereRepeated(byTraits, (label, at) => withExample(label, cards[at]));
  const labels = whereRepeated(byCards, (label, at) => `${label} (group ${at + 1})`);
  return groups.map((group, at) => ({ label: labels[at], size: scope.size[group], cards: cards[at] }));
}

function whereRepeated(labels: readonly string[], extend: (label: string, at: number) => string): string[] {
  return labels.map((label, at) => (labels.indexOf(label) === labels.lastIndexOf(label) ? label : extend(label, at)));
}

function withExample(label: string, cards: Group["cards"]): string {
  const [first, ...others] = new Set(cards.map(({ name }) => name));
  if (others.length === 0) return label;
  return `${label}: ${first} and ${others.length === 1 ? others[0] : `${others.length} more`}`;
}

/** What sets a group apart, in a few words. */
function traitsOf(scope: Scope, group: number): string {
  const { model, needs, roles } = scope;
  const pieces = model.pieces.filter((_, piece) => scope.groupOf[piece] === group);
  if (new Set(pieces.map(({ card }) => card.name)).size === 1) return pieces[0].card.name;
  const source = roles.landSource[group];
  const makes = source && symbolsOf(source.palette & needs.mana).join("");
  const traits = [
    ...new Set(needs.readings.filter(({ members }) => members[group]).map(({ query }) => query)),
    source && `${source.waits ? "tapped" : "untapped"} land${makes ? ` making ${makes}` : ""}`,
    roles.played[group] && "played by the line",
  ].filter(Boolean);
  if (traits.length > 0) return traits.join(", ");
  return pieces.every(({ land }) => land) ? "other lands" : "other cards";
}
