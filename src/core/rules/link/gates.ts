import type { Linked, Read, Watch } from "../program.ts";
import { unsupported } from "./scope.ts";
import { whileIt } from "./statements.ts";

/** An ability that its permanent has only while something holds, such as a Class's level or a player's speed. */
export function gate(linked: Linked, holds: Read<boolean>, volatile: boolean): Linked {
  switch (linked.kind) {
    case "static":
      return { ...linked, effect: { ...whileIt(linked.effect, holds), volatile: volatile || linked.effect.volatile } };
    case "activated": {
      const production = linked.production && { ...linked.production, steady: false };
      return { ...linked, production, allowed: (game, frame) => holds(game, frame) && linked.allowed(game, frame) };
    }
    case "way":
      return { ...linked, allowed: (game, frame) => holds(game, frame) && linked.allowed(game, frame) };
    case "triggered": {
      const { watch } = linked.trigger;
      const matches: Watch["matches"] = (game, frame, event) => holds(game, frame) && watch.matches(game, frame, event);
      return { ...linked, trigger: { ...linked.trigger, watch: { ...watch, matches } } };
    }
    default:
      return unsupported("an ability that cannot come and go");
  }
}
