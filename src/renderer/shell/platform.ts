import { COMMANDS, type CommandId } from "../../core/shell/commands.ts";

export const IS_DESKTOP: boolean = location.protocol !== "http:";
export const IS_MAC: boolean = navigator.userAgent.includes("Macintosh");

export const withModifier = (key: string): string => (IS_MAC ? `⌘${key}` : `Ctrl+${key}`);

/** The keys of a command, if it has any in this host. */
export function keysOf(id: CommandId): string | undefined {
  const { key, keyIsDesktopOnly } = COMMANDS[id];
  return key && (IS_DESKTOP || !keyIsDesktopOnly) ? withModifier(key) : undefined;
}

/** A browser keeps Ctrl and a digit for its tabs. */
export function sectionKeys(digit: string): string {
  return IS_DESKTOP ? withModifier(digit) : IS_MAC ? `⌥${digit}` : `Alt+${digit}`;
}
