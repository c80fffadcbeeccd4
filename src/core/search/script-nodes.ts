import { parseAbility, type Setting } from "../abilities/compile.ts";
import { COMPOSITES, TOKENS } from "../abilities/glossary/composites.ts";
import { KEYWORDS, TYPECYCLING } from "../abilities/glossary/keywords.ts";
import type { Ability, Keyword } from "../abilities/script/ability.ts";
import type { Effect } from "../abilities/script/effect.ts";
import type { Modelled } from "../rules/link/card.ts";

/** Any part of a script. Its first key says which kind it is. */
export type ScriptNode = Readonly<Record<string, unknown>>;

/** `keys` lead from the paragraph down to the node. */
export type NodeVisitor = (node: ScriptNode, keys: readonly string[]) => void;

/** A keyword's own parameters are visited where they stand, so any value will do in its meaning. */
const STAND_INS: Readonly<Record<string, string>> = { N: "2", THEM: "them", COST: "{1}", TYPE: "Goblin" };

const meanings = new Map<string, Ability>();

export function meaningOf(text: string, setting: Setting): Ability {
  const known = meanings.get(text);
  if (known) return known;
  const { ability } = parseAbility(
    text.replace(/\b(N|THEM|COST|TYPE)\b/g, (parameter) => STAND_INS[parameter]),
    setting,
  );
  if (!ability) throw new Error(`"${text}" cannot be read.`);
  meanings.set(text, ability);
  return ability;
}

export function keywordMeanings({ name }: Pick<Keyword, "name">): Ability[] {
  const means = name === "typecycling" ? [TYPECYCLING] : (KEYWORDS.find((one) => one.name === name)?.means ?? []);
  return means.map((text) => meaningOf(text, "permanent"));
}

function spelledOut(node: ScriptNode): readonly Ability[] {
  if (node.kind === "keywords") return (node.keywords as readonly Keyword[]).flatMap(keywordMeanings);
  const effect = node as Effect;
  if (effect.do === "composite")
    return COMPOSITES.filter(({ name }) => name === effect.name).map(({ means }) => meaningOf(means, "spell"));
  if (effect.do !== "create") return [];
  const types = (effect.token.words ?? []).flatMap((word) => (word.has === "subtype" ? word.name : []));
  return types.flatMap((type) => (Object.hasOwn(TOKENS, type) ? meaningOf(TOKENS[type], "permanent") : []));
}

/** Visits every node of a script, and of the meanings of the keywords, composites and tokens that it names. */
export function visitNodes(script: unknown, visit: NodeVisitor, keys: readonly string[] = []): void {
  if (typeof script !== "object" || script === null) return;
  if (Array.isArray(script)) {
    for (const item of script) visitNodes(item, visit, keys);
    return;
  }
  const node = script as ScriptNode;
  visit(node, keys);
  for (const key in node) if (typeof node[key] === "object") visitNodes(node[key], visit, [...keys, key]);
  visitNodes(spelledOut(node), visit, keys);
}

/** Whether some part of the card's text that the engine plays passes the test. */
export function hasNode({ definition, paragraphs }: Modelled, test: (node: ScriptNode) => boolean): boolean {
  let found = false;
  for (const { script, fault } of definition.blank ? [] : paragraphs) {
    visitNodes(fault ? undefined : script, (node) => {
      found ||= test(node);
    });
  }
  return found;
}
