import { ArrowDown, ArrowUp, GripVertical, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button as AriaButton, GridList, GridListItem, useDragAndDrop } from "react-aria-components";
import { describeQuery } from "../../../core/odds/criteria/editing/picks.ts";
import type { Path } from "../../../core/toml/syntax.ts";
import { Button, IconButton } from "../../components/button.tsx";
import { PickDialog, QueryField } from "../picker/query-field.tsx";
import { useForm } from "./form.ts";
import styles from "./forms.module.css";

interface PriorityListProps {
  readonly label: string;
  readonly path: Path;
  readonly queries: readonly string[] | undefined;
  readonly withCommanders?: boolean;
  /** A list cannot be empty, so this is called in place of removing its last entry. */
  readonly onEmpty: () => void;
}

/** Queries in order of preference, reordered by dragging, with the arrow buttons, or from the handle by keyboard. */
export function PriorityList({ label, path, queries = [], withCommanders, onEmpty }: PriorityListProps): ReactNode {
  const { edit, set } = useForm();
  const [adding, setAdding] = useState(false);
  // Keyed by what it says, so that the focus follows an entry that moves.
  const items = queries.map((query, index) => ({
    id: `${queries.indexOf(query) === index ? "" : index}:${query}`,
    query,
    index,
  }));
  const indexOf = (key: unknown): number => items.findIndex(({ id }) => id === key);
  const move = (from: number, to: number): void => edit({ move: path, from, to });
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ "text/plain": queries[indexOf(key)] })),
    onReorder: ({ keys: [key], target }) => {
      const [from, gap] = [indexOf(key), indexOf(target.key) + (target.dropPosition === "after" ? 1 : 0)];
      move(from, gap > from ? gap - 1 : gap);
    },
  });

  return (
    <div className={styles.priority}>
      {items.length > 0 && (
        <GridList aria-label={label} items={items} dragAndDropHooks={dragAndDropHooks} className={styles.ranks}>
          {({ query, index }) => (
            <GridListItem textValue={describeQuery(query) ?? (query || "No cards yet")} className={styles.rank}>
              <AriaButton slot="drag" className={styles.handle}>
                <GripVertical size={14} aria-hidden />
                {index + 1}
              </AriaButton>
              <QueryField
                label={label}
                query={query}
                withCommanders={withCommanders}
                onChange={(next) => set([...path, index], next)}
              />
              {items.length > 1 && (
                <>
                  <IconButton
                    size="sm"
                    icon={ArrowUp}
                    label="Earlier"
                    isDisabled={index === 0}
                    onPress={() => move(index, index - 1)}
                  />
                  <IconButton
                    size="sm"
                    icon={ArrowDown}
                    label="Later"
                    isDisabled={index === items.length - 1}
                    onPress={() => move(index, index + 1)}
                  />
                </>
              )}
              <IconButton
                size="sm"
                icon={X}
                label="Remove"
                onPress={() => (items.length > 1 ? set([...path, index], undefined) : onEmpty())}
              />
            </GridListItem>
          )}
        </GridList>
      )}
      <Button size="sm" variant={items.length > 0 ? "ghost" : "secondary"} icon={Plus} onPress={() => setAdding(true)}>
        Add cards
      </Button>
      {adding && (
        <PickDialog
          label={label}
          query=""
          withCommanders={withCommanders}
          onChange={(query) => set([...path, items.length], query)}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}
