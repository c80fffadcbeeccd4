import type { Filter } from "../src/core/abilities/script/things.ts";
import type { Card } from "../src/core/cards/card.ts";
import type { Modelled } from "../src/core/rules/link/card.ts";
import { spellOut } from "../src/core/rules/link/filter.ts";

type Node = Readonly<Record<string, unknown>>;

/** The key that says what kind of node it is. */
const TAGS = ["do", "says", "change", "pay", "makes", "has", "is", "if", "on", "of", "until", "only", "kind"];
/** Keys whose meaning is plain from their place. */
const UNNAMED = new Set(
  `what who effect text sentences statement statements changes condition first second each name head status quality
  place zone whose count amount counter counters colour mana symbols keywords abilities words bound when hits token`.split(
    /\s+/,
  ),
);

/** A script in brief. Brackets show scope, and a description's alternatives are written out as the engine shares their words. */
export function outline(value: unknown): string {
  if (Array.isArray(value)) return value.length === 1 ? outline(value[0]) : `[${value.map(outline).join("; ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if ("any" in value && Array.isArray(value.any) && !("has" in value)) {
    const alternatives = spellOut(value as Filter).map((words) => words.map(outline).join(" "));
    return `<${alternatives.join(" | ")}>`;
  }
  const node = value as Node;
  const tag = TAGS.find((key) => typeof node[key] === "string");
  const parts = Object.entries(node)
    .filter(([key]) => key !== tag)
    .map(([key, part]) => (part === true ? key : UNNAMED.has(key) ? outline(part) : `${key}=${outline(part)}`));
  if (tag === undefined || (tag === "has" && ("name" in node || "head" in node || "status" in node)))
    return parts.length === 1 ? parts[0] : `{${parts.join(", ")}}`;
  return parts.length === 0 ? `${node[tag]}` : `${node[tag]}(${parts.join(", ")})`;
}

/** Each paragraph, over its script and what its pronouns were taken to mean. */
export function sideBySide({ name, faces }: Card, { paragraphs }: Modelled): string {
  const heading = faces.map(({ manaCost, typeLine }) => `${manaCost} ${typeLine}`.trim()).join(" // ");
  const lines = paragraphs.flatMap(({ text, script, fault, readings }) => [
    text,
    `  > ${fault ?? outline(script)}`,
    ...(readings().length > 0 ? [`  @ ${readings().join("; ")}`] : []),
  ]);
  return [`## ${name}: ${heading}`, ...lines].join("\n");
}
