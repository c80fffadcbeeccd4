import { Command, CommanderError } from "commander";
import { Refusal } from "../core/refusal.ts";
import { VERSION } from "../service/installation.ts";
import { explained } from "../service/safety/storage-trouble.ts";
import { COMMANDS } from "./commands.ts";
import { EXIT, hidePasswords, showProgress, tell } from "./output.ts";

async function main(args: readonly string[]): Promise<void> {
  const program = new Command("foretell")
    .description("Tells a Magic: The Gathering player whether a deck does what it was built to do, and by when.")
    .version(VERSION)
    .showHelpAfterError("Add --help to see the usage.")
    .configureOutput({ outputError: (text, write) => write(hidePasswords(text)) })
    .exitOverride();
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === args[0]);
  for (const [name, load] of named.length > 0 ? named : all) (await load()).define(program.command(name));
  await program.parseAsync(args, { from: "user" });
}

function exitCodeAfter(thrown: unknown): number {
  const error = explained(thrown);
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.refused;
  showProgress("");
  if (error instanceof Refusal) tell(error.message);
  else tell(`Foretell could not finish:\n${error instanceof Error ? error.stack : error}`);
  // Never 1, which a script takes to mean that the deck failed its test.
  return EXIT.refused;
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exitCode = exitCodeAfter(error);
});

main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = exitCodeAfter(error);
});
