import type { ReactNode } from "react";
import { COMMANDS, type CommandId, SECTIONS } from "../../core/shell/commands.ts";
import { Dialog } from "../components/dialog.tsx";
import { Table } from "../components/table.tsx";
import { keysOf, sectionKeys, withModifier } from "./platform.ts";

const SHORTCUTS: readonly (readonly [does: string, keys?: string])[] = [
  ...Object.entries(COMMANDS).map(([id, { label }]) => [label, keysOf(id as CommandId)] as const),
  ["Go to a section of the sidebar", `${sectionKeys("1")} to ${sectionKeys(`${SECTIONS.length}`)}`],
  ["Go to the search or filter field", "/"],
  ["Undo in an editor", withModifier("Z")],
  ["List completions in a file", "Ctrl+Space"],
  ["Go to a message, for its Undo", "F6"],
  ["Show these shortcuts", "?"],
];

export function ShortcutsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Dialog title={COMMANDS.shortcuts.label} size="sm" onClose={onClose}>
      <Table label="Shortcuts">
        <tbody>
          {SHORTCUTS.filter(([, keys]) => keys).map(([does, keys]) => (
            <tr key={does}>
              <td>{does}</td>
              <td data-number>
                <kbd>{keys}</kbd>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Dialog>
  );
}
