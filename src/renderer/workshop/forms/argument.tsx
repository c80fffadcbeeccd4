import { type ReactNode, useState } from "react";
import { eventsOf } from "../../../core/workshop/definition/expand.ts";
import { ID, ID_RULE, PLAYERS } from "../../../core/workshop/definition/schema.ts";
import type { Parameter } from "../../../core/workshop/definition/signatures.ts";
import { candidatesFor } from "../../../core/workshop/editing/bind.ts";
import { capitalised } from "../../../core/workshop/editing/ids.ts";
import { AddMenu, Chips, Choice, optionsOf, useParameterOptions } from "./choices.tsx";
import { Typed } from "./fields.tsx";
import { useGameForm } from "./form.ts";
import { Rule, YES_OR_NO } from "./rule.tsx";

const WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    opponent: "The opponent",
    previous: "The previous player",
    active: "The active player",
    others: "Each other player",
    chosen: "A chosen player",
    choose: "By choice",
    random: "At random",
    card: "The picked card",
    this: "This card",
    last: "The last one picked",
  }),
);

const NEW_EVENT = "(new)";

interface ArgumentProps {
  readonly label: string;
  readonly parameter: Parameter;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** The control for any argument but a list of steps or options. */
export function Argument({ label, parameter, value, onChange }: ArgumentProps): ReactNode {
  const { game } = useGameForm();
  const { kind } = parameter;
  const params = useParameterOptions(kind, kind === "zones" ? "zone" : kind === "trackers" ? "tracker" : undefined);
  const choice = { label, value, onChange };
  switch (kind) {
    case "amount":
    case "condition":
      return <Rule label={label} rule={value} onChange={onChange} />;
    case "flag":
      return (
        <Choice
          label={label}
          options={[...YES_OR_NO, ...params]}
          value={typeof value === "boolean" ? String(value) : value}
          onChange={(id) => onChange(id?.startsWith("$") ? id : id === "true")}
        />
      );
    case "player":
    case "word": {
      const words = (parameter.words ?? PLAYERS).map((id) => ({ id, label: WORDS.get(id) ?? capitalised(id) }));
      return <Choice {...choice} options={[...words, ...params]} />;
    }
    case "event":
      return <EventChoice {...choice} />;
    case "zone":
    case "tracker":
      return <Choice {...choice} options={[...optionsOf(candidatesFor(game, parameter)), ...params]} />;
    case "zones":
    case "trackers": {
      const options = [...optionsOf(candidatesFor(game, parameter)), ...params];
      const values = Array.isArray(value) ? value : value === undefined ? [] : [value];
      return (
        <Several {...{ label, options, values }} onChange={(next) => onChange(next.length === 1 ? next[0] : next)} />
      );
    }
    case "card_type":
    case "attribute":
    case "behaviour":
      return <Choice {...choice} options={[...optionsOf(game[kind]), ...params]} />;
    case "steps":
    case "options":
      return <Choice {...choice} options={params} />;
  }
}

/** One is by far the commonest, so it is a list to choose from, and chips only once there are two. */
function Several({ label, options, values, onChange }: Parameters<typeof Chips>[0]): ReactNode {
  if (values.length > 1) return <Chips {...{ label, options, values, onChange }} />;
  const others = values.length === 1 ? options.filter(({ id }) => id !== values[0]) : [];
  return (
    <>
      <Choice label={label} options={options} value={values.at(0)} onChange={(id) => onChange([id])} />
      <AddMenu label={`Add to ${label}`} options={others} onAdd={(id) => onChange([...values, id])} />
    </>
  );
}

/** An event has no entry of its own: it exists once something names it. */
export function EventChoice({ label, value, onChange }: Omit<ArgumentProps, "parameter">): ReactNode {
  const { game } = useGameForm();
  const params = useParameterOptions("event");
  const [isNaming, setNaming] = useState(false);
  if (isNaming) {
    return (
      <Typed
        mono
        autoFocus
        label={label}
        placeholder="turn_end"
        value=""
        problemOf={(text) => (ID.test(text) ? undefined : ID_RULE)}
        onChange={onChange}
        onDone={() => setNaming(false)}
      />
    );
  }
  const events = new Set([...eventsOf(game), ...(typeof value === "string" && ID.test(value) ? [value] : [])]);
  const options = [...events].map((id) => ({ id, label: capitalised(id) }));
  return (
    <Choice
      label={label}
      options={[...options, ...params, { id: NEW_EVENT, label: "Another event…" }]}
      value={value}
      onChange={(id) => (id === NEW_EVENT ? setNaming(true) : onChange(id))}
    />
  );
}
