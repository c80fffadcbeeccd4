import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, chromium, expect } from "@playwright/test";
import { ScryfallStandIn } from "../service/cards/scryfall-stand-in.ts";

/**
 * The built app in a real Electron, on a scratch home. It is driven through its page alone, because an installed app's
 * fuses keep a debugger out of its main process.
 */
class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "foretell-desktop-"));
  readonly env: Record<string, string>;
  #main?: ChildProcess;

  constructor(scryfall: ScryfallStandIn) {
    this.env = { ...process.env, FORETELL_HOME: this.home, FORETELL_SCRYFALL_URL: scryfall.url };
  }

  #spawn(words: string[]) {
    // Asking the electron package for its path would have it download its binary.
    const executable = process.env.ELECTRON_PATH;
    if (!executable) throw new Error("Set ELECTRON_PATH to an Electron executable.");
    const args = [join(import.meta.dirname, "../.."), "--disable-gpu", "--disable-background-networking", ...words];
    if (process.getuid?.() === 0) args.push("--no-sandbox");
    return spawn(executable, args, { cwd: this.home, env: this.env, stdio: ["ignore", "ignore", "pipe"] });
  }

  async launch(...words: string[]) {
    const main = this.#spawn(["--remote-debugging-port=0", ...words]);
    this.#main = main;
    const address = await new Promise<string>((resolve, reject) => {
      const said: string[] = [];
      createInterface(main.stderr).on("line", (line) => {
        said.push(line);
        if (line.startsWith("DevTools listening on ")) resolve(line.slice(line.indexOf("ws:")));
      });
      main.once("exit", () => reject(new Error(`The app did not start:\n${said.join("\n")}`)));
    });
    // Playwright waits for ever on a page that it joins in the middle of its first navigation.
    const targets = async () => (await fetch(`http://${new URL(address).host}/json/list`)).text();
    await expect.poll(targets, { timeout: 60_000 }).toContain("foretell://app/#/");
    const [windows] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
    return { main, windows, page: windows.pages()[0] };
  }

  /** Starts a second instance in the home folder, as a double click on a file would, and gives its exit code. */
  async launchAgain(...words: string[]) {
    const [code] = await once(this.#spawn(words), "exit");
    return code;
  }

  /** As a crash would: the main process alone, with no warning. */
  async kill() {
    const main = this.#main;
    this.#main = undefined;
    if (main?.kill("SIGKILL")) await once(main, "exit");
  }
}

export const test = base.extend<{ desktop: Desktop }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  desktop: async ({}, use) => {
    const scryfall = await ScryfallStandIn.start();
    const desktop = new Desktop(scryfall);
    await use(desktop);
    await desktop.kill();
    scryfall.close();
    rmSync(desktop.home, { recursive: true, force: true, maxRetries: 5 });
  },
});

export { expect };
