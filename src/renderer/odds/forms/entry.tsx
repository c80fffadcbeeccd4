import { ArrowDown, ArrowUp, CircleAlert, Copy, Ellipsis, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Path } from "../../../core/toml/syntax.ts";
import { Badge } from "../../components/badge.tsx";
import { IconButton } from "../../components/button.tsx";
import { Callout } from "../../components/callout.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { useFileForm } from "./form.ts";
import styles from "./forms.module.css";

/** What is wrong with one table, shown inside its form. */
export function TableProblems({ path }: { readonly path: Path }): ReactNode {
  const problems = useFileForm().problemsAt(path);
  const texts = new Set(problems.map(({ cause, remedy = "" }) => `${cause} ${remedy}`));
  return [...texts].map((text) => (
    <Callout key={text} tone="bad">
      {text}
    </Callout>
  ));
}

interface EntryProps {
  readonly list: "criterion" | "expect" | "effect" | "property";
  readonly index: number;
  readonly name: string;
  readonly title: ReactNode;
  readonly summary?: ReactNode;
  /** Opens it when it first appears. */
  readonly isNew: boolean;
  readonly onDuplicate: () => void;
  readonly onDelete?: () => void;
  readonly children: ReactNode;
}

/** One of the tables that a file can have many of, folded to a line. */
export function Entry({
  list,
  index,
  name,
  title,
  summary,
  isNew,
  onDuplicate,
  onDelete,
  children,
}: EntryProps): ReactNode {
  const { tables, edit, set, problemsAt } = useFileForm<Record<string, readonly unknown[]>>();
  const path = [list, index];
  const move = (by: number) => (): void => edit({ move: [list], from: index, to: index + by });
  const flag = (
    <Badge tone="bad" icon={CircleAlert}>
      To fix
    </Badge>
  );
  return (
    <fieldset className={styles.entry} aria-label={name}>
      <Disclosure title={title} summary={problemsAt(path).length > 0 ? flag : summary} defaultExpanded={isNew}>
        {children}
        <TableProblems path={path} />
      </Disclosure>
      <Menu trigger={<IconButton size="sm" icon={Ellipsis} label="More" className={styles.more} />}>
        <MenuItem icon={Copy} onAction={onDuplicate}>
          Duplicate
        </MenuItem>
        <MenuItem icon={ArrowUp} isDisabled={index === 0} onAction={move(-1)}>
          Move up
        </MenuItem>
        <MenuItem icon={ArrowDown} isDisabled={index === tables[list].length - 1} onAction={move(1)}>
          Move down
        </MenuItem>
        <MenuItem icon={Trash2} danger onAction={onDelete ?? (() => set(path, undefined))}>
          Delete
        </MenuItem>
      </Menu>
    </fieldset>
  );
}
