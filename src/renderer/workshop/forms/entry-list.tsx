import { Plus } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import type { Path } from "../../../core/toml/document.ts";
import { samePath, startsWith } from "../../../core/toml/syntax.ts";
import { type Entry, type Kind, nameOf } from "../../../core/workshop/definition/schema.ts";
import { capitalised, idProblem } from "../../../core/workshop/editing/ids.ts";
import { addEntry, duplicateEntry, type Template, templatesFor } from "../../../core/workshop/editing/new-entries.ts";
import { kindName } from "../../../core/workshop/editing/places.ts";
import { changeId, rename } from "../../../core/workshop/editing/rename.ts";
import { deleteEntry, dependentsOf } from "../../../core/workshop/editing/uses.ts";
import { Button } from "../../components/button.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { Panel } from "../../components/page.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";
import { Line, needed, Slot, Typed } from "./fields.tsx";
import { FlawBadge, Flaws } from "./flaws.tsx";
import { useGameForm } from "./form.ts";
import styles from "./forms.module.css";
import { ItemMenu } from "./item-menu.tsx";

/** More rows than this make every edit slow to show. */
const ROWS_AT_ONCE = 100;

export interface EntryProps<Of extends Kind> {
  readonly entry: Entry<Of>;
  readonly index: number;
  readonly path: Path;
}

interface EntryListProps<Of extends Kind> {
  readonly kind: Of;
  readonly title: string;
  readonly description: string;
  /** A few words beside each name. */
  readonly summary?: (entry: Entry<Of>) => readonly (string | false | undefined)[];
  /** The fields after the name and the id. */
  readonly form?: (props: EntryProps<Of>) => ReactNode;
  readonly isShown?: (entry: Entry<Of>) => boolean;
  readonly actions?: ReactNode;
  /** The text of the button that adds one. */
  readonly add?: string;
}

/** Scrolls to an element when the goal comes to be its path, or with `orWithin` under it, and gives it the focus. */
export function useGoal<Target extends HTMLElement>(
  path: Path,
  orWithin = true,
): [ref: RefObject<Target | null>, isGoal: boolean] {
  const { goal } = useGameForm();
  const ref = useRef<Target>(null);
  const serial = goal && (orWithin ? startsWith : samePath)(goal.path, path) ? goal.serial : undefined;
  useEffect(() => {
    if (serial === undefined || !ref.current) return;
    ref.current.scrollIntoView({ block: "nearest" });
    // A new entry has given it to its name already.
    if (!ref.current.contains(document.activeElement))
      ref.current.querySelector<HTMLElement>("button:not([tabindex='-1'])")?.focus({ preventScroll: true });
  }, [serial]);
  return [ref, serial !== undefined];
}

/** One of a game's lists. Each entry is folded to a line. */
export function EntryList<Of extends Kind>(props: EntryListProps<Of>): ReactNode {
  const { kind, title, description, isShown, actions, add = `Add ${kindName(kind)}` } = props;
  const { game, goal, change, goTo } = useGameForm();
  const [ref] = useGoal<HTMLDivElement>([kind], false);
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const entries: readonly Entry<Of>[] = game[kind];
  const templates = templatesFor(game, kind);
  const isGoal = (index: number): boolean => Boolean(goal && startsWith(goal.path, [kind, index]));
  const matching = [...entries.keys()].filter((index) => isGoal(index) || !isShown || isShown(entries[index]));
  const shown = matching.filter((index, at) => at < most || isGoal(index));
  const start = (template: Template) => (): void => {
    if (change((draft) => addEntry(draft, kind, template))) goTo([kind, entries.length], true);
  };
  const button = (onPress?: () => void): ReactNode => (
    <Button size="sm" icon={Plus} isDisabled={"lacks" in templates} onPress={onPress}>
      {add}
    </Button>
  );
  const adder =
    "lacks" in templates ? (
      button()
    ) : templates.length === 1 ? (
      button(start(templates[0]))
    ) : (
      <Menu trigger={button()}>
        {templates.map((template) => (
          <MenuItem key={template.name} description={template.about} onAction={start(template)}>
            {template.name}
          </MenuItem>
        ))}
      </Menu>
    );
  return (
    <div ref={ref}>
      <Panel
        flush
        title={title}
        description={description}
        actions={
          <>
            {actions}
            {adder}
          </>
        }
      >
        {shown.map((index) => (
          // A rename must keep the row and its focus, and a new goal must fold the others.
          <Row key={`${goal?.serial} ${index}`} {...props} entry={entries[index]} index={index} path={[kind, index]} />
        ))}
        {shown.length === 0 && (
          <p className={styles.nothing}>
            {entries.length > 0 ? "Nothing matches." : "lacks" in templates ? templates.lacks : "None yet."}
          </p>
        )}
        {shown.length < matching.length && (
          <Button variant="ghost" onPress={() => setMost(most + ROWS_AT_ONCE)}>
            Show more of the {matching.length}
          </Button>
        )}
        <Flaws path={[kind]} />
      </Panel>
    </div>
  );
}

function Row<Of extends Kind>({
  kind,
  entry,
  index,
  path,
  summary,
  form: Form,
}: EntryListProps<Of> & EntryProps<Of>): ReactNode {
  const { game, goal, change, goTo } = useGameForm();
  const [ref, isGoal] = useGoal<HTMLFieldSetElement>(path);
  const [isDeleting, setDeleting] = useState(false);
  const name = entry.name ?? capitalised(entry.id);
  const remove = (): void => {
    if (change((draft) => deleteEntry(draft, kind, index))) goTo([kind]);
  };
  const title = (
    <span className={styles.title}>
      <span>{name}</span> <span className={styles.summary}>{summary?.(entry).filter(Boolean).join(" · ")}</span>
    </span>
  );
  return (
    <fieldset ref={ref} aria-label={name} className={styles.entry}>
      <Disclosure title={title} summary={<FlawBadge path={path} />} defaultExpanded={isGoal}>
        <Names kind={kind} entry={entry} index={index} isNew={isGoal && goal?.isNew} />
        {Form && <Form entry={entry} index={index} path={path} />}
        <Flaws path={path} />
      </Disclosure>
      <ItemMenu
        label={name}
        list={[kind]}
        index={index}
        onMoved={(to) => goTo([kind, to])}
        onDuplicate={() => change((draft) => duplicateEntry(draft, kind, index)) && goTo([kind, index + 1], true)}
        onDelete={() => (dependentsOf(game, kind, index).length > 0 ? setDeleting(true) : remove())}
      />
      {isDeleting && <DeleteDialog kind={kind} index={index} onDelete={remove} onClose={() => setDeleting(false)} />}
    </fieldset>
  );
}

interface NamesProps extends Omit<EntryProps<Kind>, "path"> {
  readonly kind: Kind;
  readonly isNew?: boolean;
}

function Names({ kind, entry, index, isNew }: NamesProps): ReactNode {
  const { game, change } = useGameForm();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!isNew) return;
    input.current?.focus();
    input.current?.select();
  }, [isNew]);
  return (
    <Line>
      <Slot label="Name" path={[kind, index, "name"]} width="grow">
        <Typed
          label="Name"
          inputRef={input}
          maxLength={100}
          value={nameOf(entry)}
          problemOf={needed}
          onChange={(name) => change((draft) => rename(draft, kind, index, name))}
        />
      </Slot>
      <div className={styles.id}>
        <Slot
          label="Id"
          path={[kind, index, "id"]}
          about="What the file calls it. Every use follows a change."
          width="grow"
        >
          <Typed
            mono
            label="Id"
            value={entry.id}
            problemOf={(id) => idProblem(game, kind, id, index)}
            onChange={(id) => change((draft) => changeId(draft, kind, index, id))}
          />
        </Slot>
      </div>
    </Line>
  );
}
