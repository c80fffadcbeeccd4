import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { Dialog, Modal, ModalOverlay } from "react-aria-components";
import { COMMANDS } from "../../core/shell/commands.ts";
import { classNames } from "../components/class-names.ts";
import dialog from "../components/dialog.module.css";
import styles from "./palette.module.css";
import { type Entry, useEntries } from "./palette-entries.ts";

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** The list is plain markup because React Aria's lags its field by a render, and a quick Enter would miss. */
export function Palette({ onClose }: { readonly onClose: () => void }): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState(0);
  const entries = useEntries(typed);
  const active = Math.min(chosen, entries.length - 1);

  function run(entry: Entry): void {
    onClose();
    entry.run();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (entries.length === 0 || event.nativeEvent.isComposing) return;
    if (event.key === "Enter") run(entries[active]);
    else if (event.key in STEPS) {
      const next = (active + STEPS[event.key] + entries.length) % entries.length;
      setChosen(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else return;
    event.preventDefault();
  }

  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={dialog.scrim}>
      <Modal className={classNames(dialog.modal, dialog.md, styles.palette)}>
        <Dialog aria-label={COMMANDS.palette.label} className={dialog.dialog}>
          <div className={styles.field}>
            <Search size={16} aria-hidden />
            <input
              autoFocus
              role="combobox"
              aria-label="A deck, card, run or command"
              aria-expanded={entries.length > 0}
              aria-controls={id}
              aria-activedescendant={entries.length > 0 ? `${id}-${active}` : undefined}
              placeholder="A deck, card, run or command"
              spellCheck={false}
              maxLength={200}
              value={typed}
              onKeyDown={onKeyDown}
              onChange={({ target }) => {
                setTyped(target.value);
                setChosen(0);
              }}
            />
          </div>
          <div key={typed} id={id} role="listbox" aria-label="Matches" hidden={active < 0} className={styles.list}>
            {entries.map((entry, at) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus, and takes the keys.
              <div
                key={entry.id}
                id={`${id}-${at}`}
                role="option"
                tabIndex={-1}
                aria-selected={at === active}
                className={styles.entry}
                onPointerMove={() => setChosen(at)}
                onClick={() => run(entry)}
              >
                <entry.icon size={15} aria-hidden />
                <span className={styles.label}>{entry.label}</span>
                <span className={styles.detail}>{entry.detail}</span>
                <span className={styles.aside}>{entry.aside}</span>
              </div>
            ))}
          </div>
          {active < 0 && (
            <p role="status" className={styles.nothing}>
              Nothing matches.
            </p>
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
