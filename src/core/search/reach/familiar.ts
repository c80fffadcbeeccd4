import { type Node, nodesOf } from "../../abilities/script/walk.ts";
import type { Linked } from "../../rules/program.ts";

// The fields of a script that the ceilings allow for. Any other might make its record do more, or cost less, so a script
// that has one is unbounded. Descriptions, conditions and events need no list, since what they add only narrows them.

/** By the key that tells a family's members apart. */
const FIELDS: Readonly<Record<string, string>> = {
  do: "first second each who effect condition instead trailing cost options x when turn every statement until name count what type to per exile whose noRegeneration by hits counters on divided early counter from mark token amount mana only keeps retarget",
  says: "what changes also condition statement trailing x caster amount more lands free top who count next kind to by event with nth after",
  change: "power toughness per abilities one do other except count tapped counters",
  pay: "mana change power effect teamwork",
  makes: "symbols per count among what mixed",
  kind: "keywords text cost limits discount special when if onceATurn takenOnce chapters statements level mark from free extra exiles helped quick optional repeats amount per targeting admits",
};

/** Of the records that have no such key, by the key that leads to them. */
const PARTS: Readonly<Record<string, string>> = {
  text: "sentences choose modes fresh",
  hits: "amount per to divided",
  token: "power toughness colours words abilities name tapped attacking legendary",
};

const DESTINATION = "zone whose position depth order tapped faceDown control counters";

const KINDS: readonly Linked["kind"][] = [
  ...(["flag", "spell", "entering", "resolved", "splice", "activated", "triggered", "static"] as const),
  ...(["way", "extra-cost", "discount", "enchant", "opening", "uncounterable", "admission"] as const),
];

const hasOnly = (node: unknown, fields: string, own = ""): boolean =>
  Object.entries(node as Node).every(
    ([key, value]) => value === undefined || key === own || fields.split(" ").includes(key),
  );

function isFamiliarNode(node: Node): boolean {
  const isDescription = ["is", "has", "if", "on", "of"].some((key) => typeof node[key] === "string");
  const family = Object.keys(FIELDS).find((key) => typeof node[key] === "string");
  if (!family || (family === "kind" && isDescription)) return true;
  return (
    hasOnly(node, FIELDS[family], family) &&
    (node.do !== "move" || hasOnly(node.to, DESTINATION)) &&
    Object.keys(PARTS).every((key) => [node[key] ?? []].flat().every((part) => hasOnly(part, PARTS[key])))
  );
}

export const isFamiliar = (script: unknown): boolean => nodesOf(script).every(isFamiliarNode);

/** Whether it is a kind of ability that the ceilings know, with a cost that they can price. */
export const canPrice = (ability: Linked): boolean =>
  KINDS.includes(ability.kind) &&
  !(ability.kind === "way" && (ability.way.face || ability.way.program)) &&
  (ability.kind === "static" || isFamiliar({ ...ability.script, text: undefined }));
