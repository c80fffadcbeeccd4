import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MAX_MULLIGANS } from "../../../core/search/limits.ts";
import type { PropertyFile } from "../../../core/search/properties/schema.ts";
import { api } from "../../api/client.ts";
import { Button } from "../../components/button.tsx";
import { Switch } from "../../components/checkbox.tsx";
import { Panel, Row } from "../../components/page.tsx";
import { ComboBox, Select } from "../../components/select.tsx";
import { useCards } from "../../odds/choices.ts";
import { TableProblems } from "../../odds/forms/entry.tsx";
import { Count } from "../../odds/forms/fields.tsx";
import { useFileForm } from "../../odds/forms/form.ts";
import forms from "../../odds/forms/forms.module.css";
import styles from "../search.module.css";

const SHUFFLES = [
  { id: "fake", label: "Fake", description: "The library keeps its order, so no line gets a fresh draw by shuffling" },
  { id: "real", label: "Real", description: "Each shuffle is a new order, which flatters the hindsight rate" },
] as const;

/** The `[search]` and `[table]` tables: how every game starts. */
export function SetupForm(): ReactNode {
  const { tables, set } = useFileForm<PropertyFile>();
  const { mulligans = 0, shuffle = "fake", every_order = false } = tables.search ?? {};
  const setting =
    (key: string) =>
    (value: unknown): void =>
      set(["search", key], value);
  return (
    <>
      <TableProblems path={["search"]} />
      <Panel title="Every game">
        <div className={forms.line}>
          <Count
            label="Players"
            least={2}
            most={10}
            value={tables.table?.players ?? 2}
            onChange={(players) => set(["table", "players"], players)}
          />
          <Count label="Mulligans" most={MAX_MULLIGANS} value={mulligans} onChange={setting("mulligans")} />
          <Select
            label="Shuffling"
            className={styles.when}
            options={SHUFFLES}
            value={shuffle}
            onChange={setting("shuffle")}
          />
        </div>
        <Switch isSelected={every_order} onChange={(on) => setting("every_order")(on || undefined)}>
          Try every order of play, even those that should not matter
        </Switch>
      </Panel>
      <Panel
        title="A fixed start"
        description="For a puzzle, or to play through an opponent's cards. The rest of the hand is dealt."
      >
        <NameList zone="hand" label="In your hand" />
        <NameList zone="battlefield" label="On your battlefield" />
        <NameList zone="opponent_battlefield" label="On the opponent's battlefield" />
      </Panel>
    </>
  );
}

function NameList({
  zone,
  label,
}: {
  readonly zone: "hand" | "battlefield" | "opponent_battlefield";
  readonly label: string;
}): ReactNode {
  const { tables, set } = useFileForm<PropertyFile>();
  const names = tables.search?.[zone] ?? [];
  const [typed, setTyped] = useState("");
  const own = useCards(zone === "battlefield").map(({ card }) => card.name);
  const theirs = zone === "opponent_battlefield";
  const input = { text: typed.slice(0, 300) };
  const { data: known = [] } = useQuery(
    api.cards.complete.queryOptions({ input, enabled: theirs && typed !== "", placeholderData: keepPreviousData }),
  );
  const write = (next: readonly string[]): void => set(["search", zone], next.length > 0 ? next : undefined);
  return (
    <div className={styles.names}>
      <ComboBox
        label={label}
        placeholder="Add a card"
        className={styles.adder}
        options={[...new Set(theirs ? known : own)].map((id) => ({ id, label: id }))}
        value={null}
        inputValue={typed}
        onInputChange={setTyped}
        onChange={(name) => {
          if (name !== null) write([...names, `${name}`]);
          setTyped("");
        }}
      />
      {names.length > 0 && (
        <Row>
          {[...names.entries()].map(([index, name]) => (
            <Button
              key={index}
              size="sm"
              icon={X}
              aria-label={`Remove ${name}`}
              onPress={() => write(names.toSpliced(index, 1))}
            >
              {name}
            </Button>
          ))}
        </Row>
      )}
    </div>
  );
}
