import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../api/client.ts";
import { ComboBox } from "../components/select.tsx";

interface CardFieldProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly autoFocus?: boolean;
  /** Offered before anything is typed. */
  readonly suggested?: readonly string[];
  readonly onPick: (name: string) => void;
}

/** Picks any card by name, and is then empty for the next. */
export function CardField({ suggested = [], onPick, ...look }: CardFieldProps): ReactNode {
  const [text, setText] = useState("");
  const [picks, setPicks] = useState(0);
  const typed = text.trim().slice(0, 300);
  const { data: names = [] } = useQuery(
    api.cards.complete.queryOptions({
      input: { text: typed },
      enabled: typed !== "",
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <ComboBox
      // A box whose value never changes would stay open after a pick.
      key={picks}
      {...look}
      autoFocus={look.autoFocus || picks > 0}
      placeholder={look.hideLabel ? `${look.label}…` : "A card's name"}
      options={(typed === "" ? suggested : names).map((id) => ({ id, label: id }))}
      // The index has matched them already, and forgives more than this would.
      defaultFilter={() => true}
      inputValue={text}
      onInputChange={setText}
      value={null}
      onChange={(name) => {
        setText("");
        if (name === null) return;
        setPicks(picks + 1);
        onPick(String(name));
      }}
    />
  );
}
