import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { parseAddress } from "../../src/service/queue/address.ts";
import { Coordinator } from "../../src/service/queue/coordinator.ts";
import { documentKey, PREFIX, queueName, repliesKey } from "../../src/service/queue/protocol.ts";
import { scratchFolder } from "../scratch.ts";
import { toyHost } from "../service/runs/toy-host.ts";
import { logged, type ToySpec, toyKind, toyReport } from "../service/runs/toy-kind.ts";
import { until } from "../until.ts";
import { startRedis } from "./redis.ts";

async function cluster() {
  const redis = await startRedis(scratchFolder());
  onTestFinished(redis.kill);
  const coordinator = await Coordinator.open(parseAddress(redis.url), [toyKind]);
  onTestFinished(() => coordinator.close());
  const host = toyHost({ executor: (work) => coordinator.execute(work) });

  async function machine(engineVersion = 1) {
    const args = [...process.execArgv, join(import.meta.dirname, "toy-machine.ts"), redis.url, String(engineVersion)];
    const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
    const closed = once(child, "close");
    const end = (signal: NodeJS.Signals) => child.kill(signal) && closed;
    onTestFinished(async () => void (await end("SIGKILL")));
    const seen = { log: "" };
    child.stdout.on("data", (chunk) => (seen.log += chunk));
    await until(() => seen.log.includes("Ready."));
    return { end, seen };
  }

  /** A run whose unit 3 is in progress, and stays so. */
  async function stuck() {
    const { id, spec } = host.start({ trouble: "spins" });
    await until(() => host.runs.store.get(id).unitsDone === 7 && logged(spec.log).includes("0.3"));
    // A job ends a moment after its reply, and would be done again if its worker were killed in between.
    await until(async () => (await redis.call("LLEN", `${PREFIX}:${queueName([toyKind])}:active`)) === 1);
    return { id, spec, unstick: () => writeFileSync(`${spec.log}.open`, "") };
  }

  async function expectLocalDigits({ id, spec }: { id: string; spec: ToySpec }) {
    expect(await host.runs.ended(id)).toMatchObject({ status: "done", unitsDone: 2 * spec.units });
    expect(host.reportOf(id)).toEqual(toyReport(spec));
  }

  const stageIs = (id: string, stage: string) => until(() => host.runs.store.get(id).stage === stage);
  return { redis, coordinator, host, machine, stuck, expectLocalDigits, stageIs };
}

it("waits for a worker with its engines, sends each document once, and leaves nothing", async () => {
  const { redis, coordinator, host, machine, expectLocalDigits, stageIs } = await cluster();
  const runs = [host.start({ units: 100 }), host.start({ units: 30 })];
  await stageIs(runs[0].id, "Stage 1: waiting for a worker");
  const other = await machine(2);
  await stageIs(runs[0].id, "Stage 1: waiting for a worker with this version of Foretell");
  expect(logged(runs[0].spec.log)).toEqual([]);
  host.runs.stop(runs[1].id);
  expect(await host.runs.ended(runs[1].id)).toMatchObject({ status: "stopped", stage: "Stage 1" });
  await host.runs.resume(runs[1].id);

  const own = await machine();
  for (const run of runs) await expectLocalDigits(run);
  expect(host.workers.started).toBe(0);
  // A worker measures each document that it fetches: here, two specs and four plans.
  expect(await redis.call("INFO", "commandstats")).toContain("cmdstat_strlen:calls=6,");

  await coordinator.close();
  expect(await Promise.all([own.end("SIGTERM"), other.end("SIGTERM")])).toEqual([
    [0, null],
    [0, null],
  ]);
  await until(async () => (await redis.keys()).length === 0);
});

it("gives a killed worker's unit to another, and does no other twice", async () => {
  const { machine, stuck, expectLocalDigits } = await cluster();
  const first = await machine();
  const run = await stuck();
  await first.end("SIGKILL");
  run.unstick();
  await machine();
  await expectLocalDigits(run);
  expect(logged(run.spec.log).filter((unit, place, all) => all.indexOf(unit) < place)).toEqual(["0.3"]);
});

it.each(["nothing", "an old snapshot"])("outlasts a restart of Redis that keeps %s", async (kept) => {
  const { redis, host, machine, expectLocalDigits, stageIs } = await cluster();
  const run = host.start({ trouble: "spins" });
  await stageIs(run.id, "Stage 1: waiting for a worker");
  if (kept !== "nothing") await redis.call("SAVE");
  const { seen } = await machine();
  await until(() => host.runs.store.get(run.id).unitsDone === 7);
  await redis.kill();
  await stageIs(run.id, "Stage 1: waiting for the queue to come back");
  await until(() => seen.log.includes("out of reach"));
  await redis.start();
  writeFileSync(`${run.spec.log}.open`, "");
  await expectLocalDigits(run);
  expect(seen.log).toContain("The queue is back.");
});

it("ends a stopped run's unit on its worker, and resumes it", async () => {
  const { redis, host, machine, stuck, expectLocalDigits } = await cluster();
  await machine();
  const run = await stuck();
  host.runs.stop(run.id);
  await until(async () => !/:document:|:active|:wait/.test((await redis.keys()).join()));
  run.unstick();
  await host.runs.resume(run.id);
  await expectLocalDigits(run);
});

it("ends a run as its worker reports, and as the server does", async () => {
  const { redis, host, machine } = await cluster();
  await machine();
  const ended = (trouble?: ToySpec["trouble"]) => host.runs.ended(host.start({ trouble }).id);
  const setback = (text: string) => ({ resumable: true, problems: [{ cause: expect.stringContaining(text) }] });
  expect(await ended("refuses")).toMatchObject({ resumable: false, problems: [{ line: 3, cause: "Too wide." }] });
  expect(await ended("throws")).toMatchObject(setback("met a bug (A bug.)"));
  expect(await ended({ deaths: 1 })).toMatchObject({ status: "done" });
  expect(await ended({ deaths: 2 })).toMatchObject(setback("Two threads in a row died"));
  await redis.call("CONFIG", "SET", "maxmemory", 1);
  expect(await ended()).toMatchObject(setback("OOM"));
});

it("has a worker turn down what is not a unit for its engine", async () => {
  const { redis, machine } = await cluster();
  const { seen } = await machine();
  const connection = new Redis({ host: "127.0.0.1", port: redis.port });
  onTestFinished(() => connection.disconnect());
  const queue = new Queue(queueName([toyKind]), { connection, prefix: PREFIX });
  const [coordinator, spec, plan] = ["a", "b", "c"].map((digit) => digit.repeat(12));
  await connection.mset(documentKey(spec), "{ cut short", documentKey(plan), "{}");
  const unit = { coordinator, spec, plan, kind: "toy", engineVersion: 1, index: 0 };
  const answerTo = async (data: object) => {
    await queue.add("unit", data);
    return (await connection.blpop(repliesKey(coordinator), 30))?.[1];
  };

  await queue.add("unit", { ...unit, index: -1 });
  await until(() => seen.log.includes("Dropped a job"));
  expect(await answerTo({ ...unit, engineVersion: 2 })).toMatch(/needs version 2 .* has version 1/);
  expect(await answerTo({ ...unit, kind: "sync" })).toContain("no such engine");
  expect(await answerTo(unit)).toContain("is not JSON");
});
