import { hashText } from "../hash.ts";
import type { Activation, Linked, Mode } from "../program.ts";
import { NONE } from "../state.ts";

/** A special action (CR 116) that the rules give a permanent. Its script says only that it becomes `mark`. */
export function specialAction(
  words: string,
  mark: string,
  { cost, allowed, run }: Pick<Activation, "cost" | "allowed"> & Pick<Mode, "run">,
): Linked {
  const label = (): string => words;
  return {
    kind: "activated",
    zone: "battlefield",
    speed: "special",
    taps: false,
    untapsSource: false,
    cost,
    allowed,
    program: { id: hashText(words), modes: [{ targets: NONE, run, label }], least: 1, most: 1 },
    script: { kind: "activated", special: true, cost: [], text: { sentences: [{ do: "mark", mark }] } },
    label,
  };
}
