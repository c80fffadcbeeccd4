import type { Choice } from "../engine/play.ts";
import { NO_CARD, type Rules } from "../engine/rules.ts";
import type { Table } from "../engine/table.ts";

export type Usage = (table: Table, choice: Choice) => "take" | "play" | undefined;

/** A card is taken from a shared zone, and played from one's own. Discarding it, or attacking it, is neither. */
export function usageIn({ game, actions, slots }: Rules): Usage {
  const discards = game.action.map(({ preset }) => preset === "discard");
  // Where an action plays cards, a step that chooses among one's own is a discard or the like.
  const stepsPlay = !actions.some(
    ({ index, of, from }) => !discards[index] && of === "me" && from.some(({ stride }) => stride === 1),
  );
  return (table, choice) => {
    if (choice.card === NO_CARD) return undefined;
    const { zone, seat } = slots[table.slotOf[choice.card]];
    const isShared = zone.stride === 0;
    if (choice.kind === "action") {
      if (isShared) return choice.offer.ability ? "play" : "take";
      return seat === table.me && !discards[choice.offer.action.index] ? "play" : undefined;
    }
    if (choice.kind !== "card") return undefined;
    if (!isShared) return stepsPlay && seat === table.me ? "play" : undefined;
    const { deed } = choice;
    return deed.do === "move" && deed.to.stride === 1 && deed.for === "me" ? "take" : undefined;
  };
}
