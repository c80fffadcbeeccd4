import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { foretellWith } from "../cli/foretell.ts";
import { digitsOf } from "../safety/digits.ts";
import { RUN_COMMANDS, RUN_FILES } from "../safety/run-commands.ts";
import { scratchFolder } from "../scratch.ts";
import { until } from "../until.ts";
import { certificateIn, type RedisOptions, startRedis } from "./redis.ts";

const PASSWORD = "open/sesame";
const SAMPLED = ["test", "deck.txt", "easy.toml", "--simulate", "--trials"];

const built = (env = {}) => foretellWith(RUN_FILES, { built: true, env });

async function redisWith(options?: RedisOptions) {
  const redis = await startRedis(scratchFolder(), options);
  onTestFinished(redis.kill);
  return redis;
}

function startWorker(args: string[], env = {}) {
  const { start, home } = built(env);
  const { child, ended } = start("worker", "--threads", "1", ...args);
  return { home, stop: () => (child.kill("SIGINT") && ended) || ended };
}

it("gives every command's local digits, over TLS and with a password that shows nowhere", async () => {
  const tls = certificateIn(scratchFolder(), "server");
  const redis = await redisWith({ password: PASSWORD, tls });
  const trust = ["--queue-ca", tls.cert];
  const worker = startWorker(["--queue", redis.url, ...trust], { FORETELL_QUEUE_PASSWORD: PASSWORD });
  const queue = ["--queue", redis.url.replace("//", `//:${encodeURIComponent(PASSWORD)}@`), ...trust];
  const foretell = built();
  await foretell.run("sync", "--from", "set.jsonl", "--index", "set.sqlite");
  const said: string[] = [];
  for (const command of [
    [...SAMPLED, "1000000"],
    RUN_COMMANDS.search,
    [...RUN_COMMANDS.curve, "--games", "1500"],
    [...RUN_COMMANDS.limited, "--index", "set.sqlite"],
    [...RUN_COMMANDS.playtest, "--games", "1001"],
    ["batch", "deck.txt", "burn.txt", "--seat", "both", "-q", "easy.toml"],
  ]) {
    const [here, there] = await Promise.all([foretell.run(...command), foretell.run(...command, ...queue)]);
    expect(there.code, there.stderr).toBe(here.code);
    expect(await redis.call("INFO", "commandstats"), `a worker replied to ${command[0]}`).toContain("cmdstat_rpush");
    await redis.call("CONFIG", "RESETSTAT");
    expect(digitsOf(JSON.parse(there.stdout))).toEqual(digitsOf(JSON.parse(here.stdout)));
    said.push(there.stdout, there.stderr);
  }
  const { code, stdout, stderr } = await worker.stop();
  expect(code).toBe(0);
  expect(JSON.parse(stdout).units_done).toBeGreaterThan(0);
  expect(existsSync(worker.home)).toBe(false);
  const stored = readdirSync(foretell.home).map((name) => readFileSync(join(foretell.home, name), "latin1"));
  expect([...said, stderr, ...stored].join()).not.toContain("sesame");
});

it("says what is wrong with a queue, stores no run, and never quotes the password", async () => {
  const folder = scratchFolder();
  const [tls, stranger] = [certificateIn(folder, "server"), certificateIn(folder, "stranger")];
  const redis = await redisWith({ password: PASSWORD, tls });
  const url = redis.url.replace("//", "//:wrong-sesame@");
  const foretell = built();
  const expectRefusal = async (args: string[], text: string) => {
    const { code, stdout, stderr } = await foretell.run(...args);
    expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(text) });
    expect(stderr).not.toContain("sesame");
  };
  const test = [...SAMPLED, "100", "--queue"];
  await expectRefusal([...test, url, "--queue-ca", tls.cert], "Check the password.");
  await expectRefusal(["worker", "--queue", redis.url, "--queue-ca", tls.cert], "Check the password.");
  await expectRefusal([...test, url], "give the certificate of your authority");
  await expectRefusal([...test, url, "--queue-ca", stranger.cert], "give the certificate of your authority");
  await expectRefusal([...test, url, "--queue-ca", tls.key], "holds no certificate");
  await expectRefusal([...test, url.replace("rediss", "redis")], "needs rediss://");
  await expectRefusal(["curve", "deck.txt", `--queu=${url}`], "unknown option");
  await expectRefusal(["curve", url], "***@127.0.0.1");
  await redis.kill();
  await expectRefusal([...test, url], "that Redis is running there");
  expect(await foretell.json("runs", "list")).toEqual({ runs: [] });
});

it("resumes a killed coordinator's run to the local digits, and what it left in Redis expires", async () => {
  const redis = await redisWith();
  const foretell = built();
  const command = ["search", "burn.txt", "burn.toml", "--games", "1500"];
  const local = await built().json(...command);
  const worker = startWorker(["--queue", redis.url]);
  const { child, ended } = foretell.start(...command, "--queue", redis.url);
  await until(async () => /cmdstat_rpush:calls=\d\d/.test(await redis.call<string>("INFO", "commandstats")));
  child.kill("SIGKILL");
  await ended;

  const [run] = (await foretell.json("runs", "list")).runs;
  expect(run.units_done).toBeLessThan(run.units);
  expect(digitsOf(await foretell.json("runs", "resume", run.id, "--queue", redis.url))).toEqual(digitsOf(local));
  await worker.stop();
  await until(async () => (await redis.keys()).length === 0);
});

it("stops a waiting coordinator and a worker at Ctrl-C, even with Redis gone", async () => {
  const redis = await redisWith();
  const foretell = built();
  const worker = startWorker(["--queue", redis.url]);
  const { child, ended } = foretell.start(...SAMPLED, "1000000000", "--queue", redis.url);
  await until(async () => (await redis.call<string>("INFO", "commandstats")).includes("cmdstat_rpush"));
  await redis.kill();
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining("foretell runs resume") });
  expect(await worker.stop()).toMatchObject({ code: 0 });
});
