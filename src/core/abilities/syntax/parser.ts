import type { Grammar, Reading, Rule } from "./category.ts";
import { type Chart, chartOf, type Path, type Step, type Stop } from "./chart.ts";
import type { Token } from "./tokens.ts";

/** The keys gathered so far, newest first. */
interface Fields {
  readonly key: string;
  readonly value: unknown;
  readonly from: Derived | undefined;
  readonly rest: Fields | undefined;
}

/** A reading, and the rule and the smaller readings behind it. */
interface Derived extends Reading {
  readonly rule?: Rule;
  readonly fields?: Fields;
}

export interface Parse {
  /** Absent unless every word was read. */
  readonly value?: unknown;
  /** How many tokens some rule could make sense of. */
  readonly reached: number;
  rules(): Rule[];
}

/** Far more than any card takes. Text that is made to be ambiguous is given up on, rather than read for minutes. */
const MOST_WORK = 1_000_000;

const NO_READINGS: readonly Derived[] = [];

export function parse(grammar: Grammar, category: string, tokens: readonly Token[]): Parse {
  const chart = chartOf(grammar);
  const parser = new Parser(chart, tokens);
  const readings = parser.read(chart.stop(category), 0);
  const whole = parser.work > MOST_WORK ? undefined : readings.find(({ end }) => end === tokens.length);
  return { value: whole?.value, reached: parser.reached, rules: () => rulesOf(whole) };
}

function inOrder(newest: Fields | undefined): Fields[] {
  const fields: Fields[] = [];
  for (let field = newest; field; field = field.rest) fields.push(field);
  return fields.reverse();
}

function rulesOf(reading: Derived | undefined): Rule[] {
  return reading ? [reading.rule ?? [], ...inOrder(reading.fields).map(({ from }) => rulesOf(from))].flat() : [];
}

/** Tries every rule at every point, once. Of two readings of the same words as one category, the earlier rule's stands. */
class Parser {
  reached = 0;
  work = 0;
  private readonly chart: Chart;
  private readonly tokens: readonly Token[];
  /** By token, and then by category. */
  private readonly paths: (readonly Path[] | undefined)[][];
  private readonly known: (readonly Derived[] | undefined)[][] = [];

  constructor(chart: Chart, tokens: readonly Token[]) {
    this.chart = chart;
    this.tokens = tokens;
    this.paths = tokens.map((token) => chart.knownPaths(token));
  }

  read(stop: Stop, at: number): readonly Derived[] {
    if (at >= this.tokens.length) return NO_READINGS;
    const { category, index } = stop;
    if (!("rules" in category)) {
      const reading = category.read(this.tokens, at);
      return reading ? [reading] : NO_READINGS;
    }
    const paths = this.paths[at][index] ?? this.chart.pathsFrom(stop, this.tokens[at]);
    if (paths.length === 0) return NO_READINGS;
    this.known[at] ??= new Array(this.chart.size);
    const known = this.known[at][index];
    if (known) return known;
    // A rule that starts with its own category finds nothing, rather than recursing for ever.
    this.known[at][index] = NO_READINGS;
    const found: Derived[] = [];
    for (const { rule, first } of paths) this.match(rule, first, at, undefined, found);
    const { admits } = category;
    const readings = admits
      ? found.filter(({ value, end }) => admits(value as never, this.tokens.slice(at, end)))
      : found;
    this.known[at][index] = readings;
    return readings;
  }

  private match(
    rule: Rule,
    first: Step | undefined,
    start: number,
    gathered: Fields | undefined,
    found: Derived[],
  ): void {
    if (++this.work > MOST_WORK) return;
    let at = start;
    let fields = gathered;
    for (let step = first; step; step = step.next) {
      if (step.forms) {
        if (at >= this.tokens.length || !step.forms.includes(this.tokens[at].word)) return;
        if (++at > this.reached) this.reached = at;
      } else if (step.options) {
        for (const option of step.options) this.match(rule, option, at, fields, found);
        return;
      } else if (step.stop) {
        const readings =
          step.joiner === undefined ? this.read(step.stop, at) : this.readList(step.stop, step.joiner, at);
        for (const from of readings)
          this.match(rule, step.next, from.end, { key: step.key, value: from.value, from, rest: fields }, found);
        return;
      } else fields = { key: step.key, value: step.value, from: undefined, rest: fields };
    }
    if (!this.endsAt(found, at)) found.push({ value: build(rule, fields), end: at, rule, fields });
  }

  private endsAt(readings: readonly { readonly end: number }[], end: number): boolean {
    this.work += readings.length;
    for (const reading of readings) if (reading.end === end) return true;
    return false;
  }

  /** Lists are grown an item at a time, so of two that end together the one with fewer items stands. */
  private readList(stop: Stop, joiner: string, at: number): readonly Derived[] {
    if (this.read(stop, at).length === 0) return NO_READINGS;
    const lists: Derived[] = [];
    const open: { items: Fields | undefined; end: number; joined: boolean }[] = [
      { items: undefined, end: at, joined: false },
    ];
    const loose = joiner === "" || joiner === ",";
    for (const { items, end, joined } of open) {
      if (this.work > MOST_WORK) break;
      for (const item of this.read(stop, end)) {
        const fields = { key: "", value: item.value, from: item, rest: items };
        if ((!items || joined || loose) && !this.endsAt(lists, item.end))
          lists.push({ value: inOrder(fields).map(({ value }) => value), end: item.end, rule: undefined, fields });
        const comma = joiner !== "" && joiner !== "." && this.tokens[item.end]?.word === ",";
        const joins = joiner !== "," && this.tokens[item.end + +comma]?.word === joiner;
        const after = item.end + +comma + +joins;
        if ((comma || joins || joiner === "") && !this.endsAt(open, after))
          open.push({ items: fields, end: after, joined: joins });
      }
    }
    return lists;
  }
}

function build({ fixed }: Rule, gathered: Fields | undefined): unknown {
  if (fixed !== undefined && !gathered) return fixed;
  if (fixed === undefined && gathered?.key === "" && !gathered.rest) return gathered.value;
  const value: Record<string, unknown> = Object.assign({}, fixed);
  for (const field of inOrder(gathered)) {
    if (field.key === "") Object.assign(value, field.value);
    else value[field.key] = field.value;
  }
  return value;
}
