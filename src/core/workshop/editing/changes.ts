import { valueAt } from "../../toml/document.ts";
import { printInline } from "../../toml/print.ts";
import { type GameDefinition, gameSchema, KINDS, nameOf } from "../definition/schema.ts";
import { kindName } from "./places.ts";

const differ = (a: unknown, b: unknown): boolean => printInline(a) !== printInline(b);

/** What a revision is called: its main change, such as "Change the card Penny". */
export function describeChange(before: GameDefinition, after: GameDefinition): string {
  const changes = KINDS.filter((kind) => differ(before[kind], after[kind])).map((kind) => {
    const [old, now] = [before[kind], after[kind]];
    const noun = kindName(kind);
    const line = (verb: string, entries: readonly (typeof old)[number][]): string =>
      `${verb} the ${noun} ${nameOf(entries[0])}${entries.length > 1 ? ` and ${entries.length - 1} more` : ""}`;
    const gone = old.filter(({ id }) => !now.some((entry) => entry.id === id));
    const come = now.filter(({ id }) => !old.some((entry) => entry.id === id));
    const changed = now.filter((entry) =>
      differ(
        entry,
        old.find(({ id }) => id === entry.id),
      ),
    );
    if (gone.length === 1 && come.length === 1)
      return { rank: 0, text: `${line("Rename", gone)} to ${nameOf(come[0])}` };
    if (come.length > 0) return { rank: 0, text: line("Add", come) };
    if (gone.length > 0) return { rank: 0, text: line("Delete", gone) };
    return { rank: 1, text: changed.length > 0 ? line("Change", changed) : `Rearrange the ${noun} list` };
  });
  // Whatever is added, renamed or deleted is the cause of the changes to its uses.
  const [main] = changes.sort((a, b) => a.rank - b.rank);
  const key = Object.keys(gameSchema.shape).find((one) => differ(valueAt(before, [one]), valueAt(after, [one])));
  return main?.text ?? (key ? `Change the ${key.replace("_", " ")}` : "Edit the file");
}
