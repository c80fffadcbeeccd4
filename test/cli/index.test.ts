import { expect, it } from "vitest";
import { COMMANDS } from "../../src/cli/commands.ts";
import { VERSION } from "../../src/service/installation.ts";
import { foretellWith } from "./foretell.ts";

it("lists every command in its help, and prints its version", async () => {
  const { run } = foretellWith();
  const help = await run("--help");
  expect(help.code).toBe(0);
  for (const name of Object.keys(COMMANDS)) expect(help.stdout).toContain(`\n  ${name} `);
  expect(await run("--version")).toMatchObject({ code: 0, stdout: `${VERSION}\n` });
});

it.each([
  [[], "Usage: foretell"],
  [["serv"], "Did you mean serve?"],
  [["serve", "--port", "70000"], "Give a whole number from 0 to 65535"],
])("exits 2 on the bad usage %j", async (args, message) => {
  expect(await foretellWith().run(...args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
