import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { _electron, test as base, expect } from "@playwright/test";
import { ScryfallStandIn } from "../service/cards/scryfall-stand-in.ts";

/**
 * The built app in a real Electron, on a scratch home. It is driven through its page alone, because Playwright cannot
 * evaluate in the main process of an Electron as old as CI's.
 */
class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "foretell-desktop-"));
  readonly env: Record<string, string>;
  #main?: ChildProcess;

  constructor(scryfall: ScryfallStandIn) {
    this.env = { ...process.env, FORETELL_HOME: this.home, FORETELL_SCRYFALL_URL: scryfall.url };
  }

  #command(words: string[]) {
    // Without a path Playwright would have the electron package download its binary.
    const executablePath = process.env.ELECTRON_PATH;
    if (!executablePath) throw new Error("Set ELECTRON_PATH to an Electron executable.");
    const args = [join(import.meta.dirname, "../.."), "--disable-gpu", "--disable-background-networking", ...words];
    if (process.getuid?.() === 0) args.push("--no-sandbox");
    return { executablePath, args };
  }

  async launch(...words: string[]) {
    const electron = await _electron.launch({ ...this.#command(words), env: this.env });
    this.#main = electron.process();
    return { electron, page: await electron.firstWindow() };
  }

  /** Starts a second instance in the home folder, as a double click on a file would, and gives its exit code. */
  async launchAgain(...words: string[]) {
    const { executablePath, args } = this.#command(words);
    const [code] = await once(spawn(executablePath, args, { cwd: this.home, env: this.env, stdio: "ignore" }), "exit");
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
