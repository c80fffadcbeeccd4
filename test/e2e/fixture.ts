import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect, type Page } from "@playwright/test";
import { ScryfallStandIn } from "../service/cards/scryfall-stand-in.ts";

const LAUNCHER = join(import.meta.dirname, "../../bin/foretell.js");

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error("These tests need Chromium on PATH, or its path in CHROMIUM_PATH.");
  return found;
}

export function chromiumOptions() {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return { executablePath: findChromium(), args: [...quiet, "--disable-gpu", "--no-first-run"] };
}

/** `foretell serve` in a scratch home, with a stand-in for Scryfall, and a page on it. */
export class App {
  readonly home = mkdtempSync(join(tmpdir(), "foretell-e2e-"));
  /** Added to the environment of every server and command. */
  readonly env: Record<string, string>;
  readonly page: Page;
  readonly scryfall: ScryfallStandIn;
  url = "";
  #server?: ChildProcess;
  readonly #killed = new Set<string>();

  private constructor(page: Page, scryfall: ScryfallStandIn) {
    this.page = page;
    this.scryfall = scryfall;
    this.env = { FORETELL_HOME: this.home, FORETELL_SCRYFALL_URL: scryfall.url };
  }

  static async create(page: Page) {
    return new App(page, await ScryfallStandIn.start());
  }

  async dispose() {
    await this.page.close();
    await this.kill();
    this.scryfall.close();
    rmSync(this.home, { recursive: true, force: true });
  }

  /** Goes to a route such as `/runs`, starting the server if it is not running. */
  async open(route = "/") {
    if (!this.#server) {
      const server = this.spawn("serve");
      this.#server = server;
      createInterface(server.stderr).on("line", (line) => /^(Foretell is at|Press)/.test(line) || console.error(line));
      const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
      if (!line) throw new Error("foretell serve did not start.");
      this.url = JSON.parse(line).url;
    }
    await this.page.goto(`${this.url}#${route}`);
  }

  /** Whether the address is that of a server which this test has killed. */
  hasKilled(address: string) {
    return URL.canParse(address) && this.#killed.has(new URL(address).origin);
  }

  /** As a crash would. */
  async kill() {
    const server = this.#server;
    this.#server = undefined;
    if (this.url) this.#killed.add(new URL(this.url).origin);
    if (server?.kill("SIGKILL")) await once(server, "exit");
  }

  /** Starts a new server on the same home, and returns to the route that was open. */
  async restart() {
    const route = new URL(this.page.url()).hash.slice(1);
    await this.page.goto("about:blank");
    await this.kill();
    await this.open(route);
  }

  /** Starts a command on the same home. */
  spawn(...args: string[]) {
    const env = { ...process.env, ...this.env };
    return spawn(process.execPath, [LAUNCHER, ...args], { env, stdio: ["ignore", "pipe", "pipe"] });
  }

  /** Runs a command on the same home. */
  cli(...args: string[]) {
    return spawnSync(process.execPath, [LAUNCHER, ...args], { env: { ...process.env, ...this.env }, encoding: "utf8" });
  }
}

export const test = base.extend<{ app: App; scryfall: ScryfallStandIn }>({
  launchOptions: ({ launchOptions }, use) => use({ ...launchOptions, ...chromiumOptions() }),
  scryfall: ({ app }, use) => use(app.scryfall),
  // Every test also fails on an error in the page's console, which is where a breach of its security policy goes.
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    const app = await App.create(page);
    page.on("console", (message) => {
      // Whatever a page still asks of a killed server is bound to fail, even after the next server is up.
      const expected = message.text().includes("net::ERR_") && app.hasKilled(message.location().url);
      if (message.type() === "error" && !expected) errors.push(message.text());
    });
    await use(app);
    await app.dispose();
    expect(errors).toEqual([]);
  },
});

export { expect };
