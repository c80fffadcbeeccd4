export type Side = "ours" | "theirs";

/** One thing as it was when two sides parted, and as each has it now. */
export interface Three<Value> {
  readonly base: Value;
  readonly ours: Value;
  readonly theirs: Value;
}

/** Something that the two sides changed in different ways, in words. */
export interface Clash extends Three<string> {
  readonly subject: string;
}

export type Ask = (clash: Clash) => Side;

export function mapThree<From, To>({ base, ours, theirs }: Three<From>, map: (value: From) => To): Three<To> {
  return { base: map(base), ours: map(ours), theirs: map(theirs) };
}

/** The side that has the change, if only one does or both agree. */
export function winner<Value>({ base, ours, theirs }: Three<Value>): Side | undefined {
  return ours === theirs || theirs === base ? "ours" : ours === base ? "theirs" : undefined;
}

/** The winner, or else the side that is chosen. Two values are the same if they print the same. */
export function settle<Value>(subject: string, three: Three<Value>, print: (value: Value) => string, ask: Ask): Value {
  const printed = mapThree(three, print);
  return three[winner(printed) ?? ask({ subject, ...printed })];
}

/** What either side added, without what either removed. Ours come first. */
export function mergeSets({ base, ours, theirs }: Three<readonly string[]>): string[] {
  const both = [...new Set([...ours, ...theirs])];
  return both.filter((item) => !base.includes(item) || (ours.includes(item) && theirs.includes(item)));
}

export function keysOf<Value>(
  { base, ours, theirs }: Three<Value>,
  keys: (value: Value) => Iterable<string>,
): string[] {
  return [...new Set([ours, theirs, base].flatMap((value) => [...keys(value)]))];
}
