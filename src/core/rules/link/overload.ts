import type { Cost, Text } from "../../abilities/script/ability.ts";
import { hasPart, type Node } from "../../abilities/script/walk.ts";
import type { Way } from "../program.ts";
import { linkCosts } from "./costs.ts";
import { linkText } from "./effects/sentences.ts";
import { type CardContext, Scope, unsupported } from "./scope.ts";

function withEach(script: unknown): unknown {
  if (typeof script !== "object" || script === null) return script;
  if (Array.isArray(script)) return script.map(withEach);
  const node = Object.fromEntries(Object.entries(script).map(([key, part]) => [key, withEach(part)])) as Node;
  if (node.is !== "target") return node;
  return Object.keys(node).length === 2 ? { ...node, is: "each" } : unsupported("overloading several targets");
}

/** CR 702.96: the spell with "each" in place of "target". */
export function overloaded(card: CardContext, cost: readonly Cost[]): Way {
  const [text, ...rest] = card.instructions ?? [];
  // Such words would have to be said of each in turn.
  if (!text || rest.length > 0 || hasPart(text, "is", ["any-target", "that", "controller"]))
    unsupported("overloading words about the target");
  const scope = new Scope(card, "stack");
  return { label: "overload", cost: linkCosts(scope, cost), program: linkText(scope, withEach(text) as Text) };
}
