import type { Command } from "commander";

export function define(command: Command): void {
  command.description("not built yet");
}
