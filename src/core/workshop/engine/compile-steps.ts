import { Refusal } from "../../refusal.ts";
import { printCount } from "../../runs/figures.ts";
import { expandCall } from "../definition/expand.ts";
import { type Logic, listed, type StepDefinition } from "../definition/schema.ts";
import { FIRE, PRIMITIVES } from "../definition/signatures.ts";
import { Formulas } from "./formulas.ts";
import { withId } from "./layout.ts";
import type { Deed, DeedOf, Formula, Layout, Picking, Step, Which, Whose } from "./rules.ts";

/** Effects that call each other can multiply a small file. */
export const MAX_EXPANDED = 200_000;
const MAX_NESTING = 100;

/** The arguments of a checked step, with its signature's defaults. */
interface Given {
  readonly from?: string | readonly string[];
  readonly of: Whose;
  readonly for: Whose;
  readonly next?: Whose;
  readonly pick: Picking["pick"];
  readonly may: boolean;
  readonly type?: string;
  readonly card: Which;
  readonly to: string;
  readonly zone: string;
  readonly tracker: string;
  readonly event: string;
  readonly at: "top" | "bottom";
  readonly what: DeedOf<"end">["what"];
  readonly players: DeedOf<"group">["players"];
  readonly count: Logic;
  readonly where?: Logic;
  readonly if?: Logic;
  readonly times?: Logic;
  readonly add?: Logic;
  readonly subtract?: Logic;
  readonly set?: Logic;
  readonly then?: readonly StepDefinition[];
  readonly else?: readonly StepDefinition[];
  readonly steps?: readonly StepDefinition[];
  readonly options: readonly { readonly text: string; readonly if?: Logic; readonly steps: StepDefinition[] }[];
}

const DEFAULTS = new Map(
  [...PRIMITIVES, FIRE].map(({ id, params }) => [id, Object.fromEntries(params.map((one) => [one.id, one.default]))]),
);

export class StepCompiler {
  readonly #layout: Layout;
  readonly #formulas: Formulas;
  #size = 0;
  #nesting = 0;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#formulas = new Formulas(layout);
  }

  formula(rule: Logic): Formula {
    this.#weigh(rule);
    return this.#formulas.compile(rule);
  }

  optional(rule: Logic | undefined): Formula | undefined {
    return rule === undefined ? undefined : this.formula(rule);
  }

  steps(steps: readonly StepDefinition[] = []): Step[] {
    return this.#nested(() => steps.flatMap((step) => this.#step(step)));
  }

  #weigh(rule: Logic): void {
    this.#nested(() => {
      for (const part of typeof rule === "object" ? Object.values(rule) : []) this.#weigh(part);
    });
  }

  #nested<Result>(work: () => Result): Result {
    if (++this.#size > MAX_EXPANDED || ++this.#nesting > MAX_NESTING) {
      const limit = this.#size > MAX_EXPANDED ? `have ${printCount(MAX_EXPANDED)} parts` : `nest ${MAX_NESTING} deep`;
      throw new Refusal({ cause: `With its effects written out, a game's rules may ${limit} at most.` });
    }
    const result = work();
    this.#nesting--;
    return result;
  }

  #step(step: StepDefinition): Step[] {
    const given = { ...DEFAULTS.get(step.do), ...step } as object as Given;
    const frame = { if: this.optional(given.if), else: this.steps(given.else), times: this.optional(given.times) };
    if (DEFAULTS.has(step.do)) return [{ deed: this.#deed(step.do as Deed["do"], given), ...frame }];
    const steps = this.steps(expandCall(withId(this.#layout.game.effect, step.do), step));
    if (!frame.if && !frame.times) return steps;
    return [{ deed: { do: "group", players: "me", where: undefined, steps }, ...frame }];
  }

  #picking({ from, of, pick, count, may, type, where }: Given): Picking {
    const zones = listed(from).map((id) => withId(this.#layout.zones, id));
    return { from: zones, of, pick, count: this.formula(count), may, type, where: this.optional(where) };
  }

  #deed(name: Deed["do"], given: Given): Deed {
    const { zones, trackers } = this.#layout;
    const { of, card } = given;
    switch (name) {
      case "move": {
        const picking = given.from === undefined ? undefined : this.#picking(given);
        const [to, under] = [withId(zones, given.to), given.at === "bottom"];
        return { do: "move", picking, card, to, for: given.for, under, steps: this.steps(given.then) };
      }
      case "select":
        return { do: "select", picking: this.#picking(given), steps: this.steps(given.steps) };
      case "shuffle":
        return { do: "shuffle", zone: withId(zones, given.zone), of };
      case "change": {
        const how = given.add !== undefined ? "add" : given.subtract !== undefined ? "subtract" : "set";
        const amount = this.formula(given[how] as Logic);
        return { do: "change", tracker: withId(trackers, given.tracker), of, card, how, amount };
      }
      case "choose": {
        const options = given.options.map((one) => ({
          text: one.text,
          if: this.optional(one.if),
          steps: this.steps(one.steps),
        }));
        return { do: "choose", options, may: given.may };
      }
      case "group":
        return {
          do: "group",
          players: given.players,
          where: this.optional(given.where),
          steps: this.steps(given.steps),
        };
      case "end":
        return { do: "end", what: given.what, next: given.next };
      case "fire":
        return { do: "fire", event: given.event, card };
    }
  }
}
