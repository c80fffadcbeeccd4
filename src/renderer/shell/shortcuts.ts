import { COMMANDS, type CommandId, SECTIONS } from "../../core/shell/commands.ts";
import { ACTIONS, go } from "./commands.ts";
import { IS_MAC } from "./platform.ts";

/** These work everywhere. The native menu hears only the keys that are not taken here. */
function withModifier({ key, metaKey, ctrlKey, altKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (!(IS_MAC ? metaKey : ctrlKey) || altKey || shiftKey) return undefined;
  const [id] = Object.entries(COMMANDS).find(([, one]) => one.key === key.toUpperCase() && !one.keyIsDesktopOnly) ?? [];
  return id === undefined ? undefined : ACTIONS[id as CommandId];
}

function outsideFields(event: KeyboardEvent): (() => void) | undefined {
  // On a Mac, Option with a digit types a character, so a field keeps these keys too.
  const inUse = (event.target as Element).closest("input:read-write, textarea, [contenteditable], [role=dialog]");
  if (inUse || event.ctrlKey || event.metaKey) return undefined;
  const section = event.altKey && SECTIONS.find((_, index) => event.code === `Digit${index + 1}`);
  if (section) return () => go(section.path);
  if (event.key === "?") return ACTIONS.shortcuts;
  const search = event.key === "/" && document.querySelector<HTMLElement>("main input[type=search]");
  return search ? () => search.focus() : undefined;
}

export function listenForShortcuts(): void {
  const answer = (find: typeof outsideFields) => (event: KeyboardEvent) => {
    const action = find(event);
    if (action) event.preventDefault();
    action?.();
  };
  // On the way down, since React Aria's controls keep their key events to themselves.
  addEventListener("keydown", answer(withModifier), { capture: true });
  addEventListener("keydown", answer(outsideFields));
}
