import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/websocket";
import type { Api } from "../../src/service/api/router.ts";
import { ScryfallStandIn } from "../service/cards/scryfall-stand-in.ts";

const LAUNCHER = join(import.meta.dirname, "../../bin/foretell.js");
/** Root gives up its right to ignore permissions. Another user might not be able to reach Node or this clone. */
const WITHOUT_OVERRIDE = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];

/** Where the next process is killed: at or just after one of its writes. With neither, they are only counted. */
export interface Moment {
  at?: number;
  way?: "in the middle" | "just after";
}

export class Killed extends Error {}

/** A folder with a home in it, and the built command and app to use on it. */
export class Site {
  readonly folder = mkdtempSync(join(tmpdir(), "foretell-site-"));
  readonly home = join(this.folder, "home");
  readonly scryfall: ScryfallStandIn;
  /** Whether permissions bind even root, and the size in 512-byte blocks past which processes can write no file. */
  limits: { permissions?: boolean; fileBlocks?: number } = {};
  readonly #cleanups: (() => unknown)[] = [];
  #moment?: Moment;

  private constructor(scryfall: ScryfallStandIn) {
    this.scryfall = scryfall;
  }

  /** Calls `work` with a new site, empty or a copy of another, and then ends its processes and removes it. */
  static async use<Result>(work: (site: Site) => Promise<Result>, original?: Site) {
    const site = new Site(await ScryfallStandIn.start());
    try {
      if (original) cpSync(original.folder, site.folder, { recursive: true });
      return await work(site);
    } finally {
      for (const cleanup of site.#cleanups.reverse()) await cleanup();
      site.scryfall.close();
      rmSync(site.folder, { recursive: true, force: true });
    }
  }

  defer(cleanup: () => unknown) {
    this.#cleanups.push(cleanup);
  }

  write(files: Record<string, string>) {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(this.folder, name), content);
  }

  arm(moment: Moment) {
    this.#moment = moment;
  }

  /** How many the armed process made. */
  get writes() {
    return statSync(join(this.folder, "tally")).size;
  }

  async run(...args: string[]) {
    const { child, closed } = this.#spawn(args);
    const [[code, signal], stdout, stderr] = await Promise.all([closed, text(child.stdout), text(child.stderr)]);
    if (signal === "SIGKILL") throw new Killed();
    return { code, stdout, stderr };
  }

  /** The output of a command that must not be refused. */
  async json(...args: string[]) {
    const { code, stdout, stderr } = await this.run(...args);
    if (code !== 0 && code !== 1) throw new Error(`foretell ${args.join(" ")} exited ${code}:\n${stderr}`);
    return JSON.parse(stdout);
  }

  /** Starts `serve`, does `work` through its API, and quits it. Resolves to the result, and what it logged. */
  async app<Result>(work: (api: Api) => Promise<Result>) {
    const { child, closed } = this.#spawn(["serve"]);
    const log = text(child.stderr);
    const session = async () => {
      const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
      const websocket = new WebSocket(`${JSON.parse(value).url.replace("http", "ws")}api`);
      return work(createORPCClient(new RPCLink({ websocket })));
    };
    const ended = closed.then(async () => Promise.reject(new Error(`The app ended:\n${await log}`)));
    const [outcome] = await Promise.allSettled([Promise.race([session(), ended])]);
    child.kill("SIGTERM");
    if ((await closed)[1] === "SIGKILL") throw new Killed();
    if (outcome.status === "rejected")
      throw new Error(`${outcome.reason}\nThe app logged:\n${await log}`, { cause: outcome.reason });
    return { result: outcome.value, log: await log };
  }

  #spawn(args: string[]) {
    const { permissions, fileBlocks = "unlimited" } = this.limits;
    const tripwire = this.#moment && JSON.stringify({ ...this.#moment, tally: join(this.folder, "tally") });
    this.#moment = undefined;
    const node = [process.execPath, ...(tripwire ? ["--require", join(import.meta.dirname, "tripwire.cjs")] : [])];
    const env = { FORETELL_HOME: this.home, FORETELL_SCRYFALL_URL: this.scryfall.url, TRIPWIRE: tripwire };
    if (permissions && process.getuid?.() === 0) node.unshift(...WITHOUT_OVERRIDE);
    const child = spawn("sh", ["-c", `ulimit -f ${fileBlocks} && exec "$@"`, "sh", ...node, LAUNCHER, ...args], {
      cwd: this.folder,
      env: { PATH: process.env.PATH, ...env },
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    }) as ChildProcess & { stdout: Readable; stderr: Readable };
    const closed = once(child, "close");
    child.stdio[3]?.on("data", () => child.kill("SIGKILL"));
    this.defer(() => child.kill("SIGKILL") && closed);
    return { child, closed };
  }
}
