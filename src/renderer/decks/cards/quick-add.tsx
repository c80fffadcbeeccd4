import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import type { Card } from "../../../core/cards/card.ts";
import { parseQuickAdd } from "../../../core/decks/edits.ts";
import { api, client } from "../../api/client.ts";
import { classNames } from "../../components/class-names.ts";
import field from "../../components/field.module.css";
import overlay from "../../components/overlay.module.css";
import { toast, toastError } from "../../components/toast.tsx";
import styles from "./card-editor.module.css";

const SUGGESTIONS = 8;

/** Enter adds the marked name and clears the field, so a run of cards needs only the keyboard. */
export function QuickAdd({ onAdd }: { readonly onAdd: (card: Card, qty: number) => void }): ReactNode {
  const [typed, setTyped] = useState("");
  const [marked, setMarked] = useState(0);
  const [focused, setFocused] = useState(false);
  const listId = useId();
  const { qty, name: text } = parseQuickAdd(typed);
  const input = { text, limit: SUGGESTIONS };
  const { data, isPlaceholderData } = useQuery(
    api.cards.complete.queryOptions({ input, enabled: text !== "", placeholderData: keepPreviousData }),
  );
  const names = text === "" ? undefined : data;
  const open = focused && names !== undefined;

  function type(next: string): void {
    setTyped(next);
    setMarked(0);
  }

  /** Enter can come before the names for the last letters have, and must not take one of the earlier names. */
  async function add(chosen: string | undefined): Promise<void> {
    type("");
    const name = chosen ?? (await client.cards.complete(input)).at(0);
    const card = name && (await client.cards.get({ name }));
    if (card) return onAdd(card, qty);
    setTyped((since) => since || typed);
    toast(`No known card has "${text}" in its name.`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const count = names?.length ?? 0;
    if (event.key === "Enter" && text !== "") add(isPlaceholderData ? undefined : names?.[marked]).catch(toastError);
    else if (event.key === "Escape") type("");
    else if (event.key === "ArrowDown" && count > 0) setMarked((marked + 1) % count);
    else if (event.key === "ArrowUp" && count > 0) setMarked((marked + count - 1) % count);
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.quickAdd}>
      <div className={field.box}>
        <Plus size={14} aria-hidden />
        <input
          // biome-ignore lint/a11y/noAutofocus: the editor is opened in order to type here.
          autoFocus
          role="combobox"
          aria-label="Quick add"
          aria-expanded={open}
          aria-controls={listId}
          aria-activedescendant={open ? `${listId}-${marked}` : undefined}
          placeholder="Add a card, as in 4 opt"
          className={field.input}
          spellCheck={false}
          maxLength={200}
          value={typed}
          onChange={({ target }) => type(target.value)}
          onKeyDown={onKeyDown}
          onFocus={() => setFocused(true)}
          onBlur={() => setFocused(false)}
        />
      </div>
      {open && (
        <div
          id={listId}
          role="listbox"
          aria-label="Cards"
          className={classNames(overlay.popover, overlay.list, styles.suggestions)}
        >
          {names.length === 0 && <p className={overlay.nothing}>No known card has that in its name</p>}
          {names.map((name, index) => (
            <div
              key={name}
              id={`${listId}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === marked}
              data-focused={index === marked || undefined}
              className={overlay.item}
              onMouseMove={() => setMarked(index)}
              onMouseDown={(event) => {
                // The field keeps the focus.
                event.preventDefault();
                add(name).catch(toastError);
              }}
            >
              {name}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
