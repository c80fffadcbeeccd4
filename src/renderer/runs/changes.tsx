import type { ReactNode } from "react";
import type { Comparison } from "../../core/runs/compare.ts";
import { Chips } from "../components/note-list.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { Facts } from "../components/table.tsx";

export function Changes({ inputs, cards }: Pick<Comparison, "inputs" | "cards">): ReactNode {
  const moved = (sign: number): ReactNode => {
    const changes = cards.map(({ name, before, after }) => ({ name, copies: (after - before) * sign }));
    const items = changes.filter(({ copies }) => copies > 0).map(({ name, copies }) => `${copies}× ${name}`);
    return items.length > 0 && <Chips items={items} />;
  };
  const facts = Object.fromEntries(inputs.map(({ input, before, after }) => [input, `${before} → ${after}`]));
  return (
    <Panel title="What changed">
      {inputs.length + cards.length === 0 ? (
        <Muted>Nothing: both runs had the same deck, questions, cards and settings.</Muted>
      ) : (
        <Facts facts={{ "Cards in": moved(1), "Cards out": moved(-1), ...facts }} />
      )}
    </Panel>
  );
}
