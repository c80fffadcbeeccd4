import type { Category, Grammar, Rule } from "./category.ts";
import type { Part } from "./template.ts";
import type { Token } from "./tokens.ts";

/** A category, numbered so that the parser can keep its findings in arrays. */
export interface Stop {
  readonly category: Category;
  readonly index: number;
}

/** A part of a template, and what comes after it. A word has `forms`, a choice `options` and a slot a `stop`. A flag has none. */
export interface Step {
  readonly forms: readonly string[] | undefined;
  /** Each leads on to whatever follows the choice. */
  readonly options: readonly (Step | undefined)[] | undefined;
  readonly stop: Stop | undefined;
  readonly joiner: string | undefined;
  readonly key: string;
  readonly value: unknown;
  readonly next: Step | undefined;
}

export interface Path {
  readonly rule: Rule;
  readonly first: Step | undefined;
}

const BLANK: Step = {
  forms: undefined,
  options: undefined,
  stop: undefined,
  joiner: undefined,
  key: "",
  value: undefined,
  next: undefined,
};

/** Several times the words of every card, so that only text typed over a long session fills it. */
const MOST_WORDS = 20_000;

/** A grammar laid out for reading quickly: every step has one shape, and a word leads only to the rules that it can start. */
export class Chart {
  readonly size: number;
  private readonly stops: ReadonlyMap<string, Stop>;
  private readonly paths: (readonly Path[] | undefined)[] = [];
  private readonly byWord = new Map<string, (readonly Path[] | undefined)[]>();

  constructor({ categories }: Grammar) {
    this.size = categories.size;
    this.stops = new Map([...categories.values()].map((category, index) => [category.name, { category, index }]));
  }

  stop(name: string): Stop {
    const stop = this.stops.get(name);
    if (!stop) throw new Error(`The grammar has no category "${name}".`);
    return stop;
  }

  /** By category, as far as `pathsFrom` has worked them out. */
  knownPaths({ text }: Token): (readonly Path[] | undefined)[] {
    const known = this.byWord.get(text);
    if (known) return known;
    if (this.byWord.size >= MOST_WORDS) this.byWord.clear();
    const paths = new Array(this.size);
    this.byWord.set(text, paths);
    return paths;
  }

  /** The rules of a phrase that can start with this token. */
  pathsFrom({ category, index }: Stop, token: Token, known = this.knownPaths(token)): readonly Path[] {
    const rules = "rules" in category ? category.rules : [];
    this.paths[index] ??= rules.map((rule) => ({ rule, first: this.stepsOf(rule.parts, undefined) }));
    const starts = (step: Step | undefined): boolean => {
      if (!step) return true;
      if (step.forms) return step.forms.includes(token.word);
      if (step.options) return step.options.some(starts);
      if (!step.stop) return starts(step.next);
      const inner = step.stop.category;
      if (!("rules" in inner)) return inner.starts?.(token) ?? inner.read([token], 0) !== undefined;
      return (known[step.stop.index] ?? this.pathsFrom(step.stop, token, known)).length > 0;
    };
    // Until it is known, a rule that leads back here must suppose that anything can start it.
    known[index] = this.paths[index];
    known[index] = this.paths[index].filter(({ first }) => starts(first));
    return known[index];
  }

  private stepsOf(parts: readonly Part[], after: Step | undefined): Step | undefined {
    return parts.reduceRight((next: Step | undefined, part) => {
      switch (part.kind) {
        case "number":
        case "mood":
          return next;
        case "word":
          return { ...BLANK, forms: part.forms, next };
        case "flag":
          return { ...BLANK, key: part.key, value: part.value, next };
        case "either":
          return { ...BLANK, options: [...new Set(part.options.map((option) => this.stepsOf(option, next)))] };
        default:
          return { ...BLANK, stop: this.stop(part.category), joiner: part.joiner, key: part.key, next };
      }
    }, after);
  }
}

const charts = new WeakMap<Grammar, Chart>();

export function chartOf(grammar: Grammar): Chart {
  const chart = charts.get(grammar) ?? new Chart(grammar);
  charts.set(grammar, chart);
  return chart;
}
