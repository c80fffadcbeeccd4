import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished } from "vitest";
import { router } from "../../src/service/api/router.ts";
import { openHome } from "../../src/service/home.ts";
import { Service } from "../../src/service/service.ts";
import { foretellWith } from "../cli/foretell.ts";
import { scratchFolder } from "../scratch.ts";
import { until } from "../until.ts";
import { certificateIn, startRedis } from "./redis.ts";

const PASSWORD = "sesame";

const keyring = {
  isAvailable: async () => true,
  encrypt: async (text: string) => Buffer.from(text).reverse(),
  decrypt: async (bytes: Uint8Array) => String(Buffer.from(bytes).reverse()),
};

function launch(home: string) {
  const service = new Service(openHome(home), undefined, keyring);
  onTestFinished(() => service.close());
  return { service, api: createRouterClient(router, { context: { service } }) };
}

it("sends the app's long runs to the chosen queue, and keeps its password from pages and files", async () => {
  const [home, tls] = [scratchFolder(), certificateIn(scratchFolder(), "server")];
  const redis = await startRedis(scratchFolder(), { password: PASSWORD, tls });
  onTestFinished(redis.kill);
  const ca = readFileSync(tls.cert, "utf8");
  const first = launch(home).api.queue;
  await expect(first.choose({ url: redis.url, password: "wrong", ca })).rejects.toThrow("Check the password.");
  expect(await first.status()).toMatchObject({ url: null, hasCa: false });
  await first.choose({ url: redis.url.replace("//", `//:${PASSWORD}@`), ca });

  const { api, service } = launch(home);
  const status = await api.queue.status();
  expect(status).toEqual({
    url: redis.url,
    hasPassword: true,
    hasCa: true,
    keepsPassword: true,
    machines: [],
    problems: [],
  });
  const settings = { method: "simulate", trials: 1_000_000 } as const;
  const start = () => api.runs.startOdds({ deckId: "red-burn", file: "plan.criteria.toml", seat: "play", settings });
  const remote = await start();
  await until(() => service.runs.store.get(remote.id).stage.endsWith("waiting for a worker"));
  const worker = foretellWith({}, { built: true, env: { FORETELL_QUEUE_PASSWORD: PASSWORD } });
  worker.start("worker", "--queue", redis.url, "--queue-ca", tls.cert, "--threads", "2");
  expect(await service.runs.ended(remote.id)).toMatchObject({ status: "done" });
  expect((await api.queue.status()).machines).toMatchObject([{ threads: 2, fits: true }]);
  await until(async () => !(await redis.keys()).join().includes("document"));

  await redis.kill();
  const local = await start();
  const failed = await service.runs.ended(local.id);
  expect(failed).toMatchObject({ status: "failed", resumable: true });
  expect(JSON.stringify(failed.problems)).toMatch(/ECONNREFUSED.*turn the queue off/);
  const files = readdirSync(home, { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.map(({ name }) => readFileSync(join(home, name), "latin1")).join()).not.toContain(PASSWORD);

  await api.queue.turnOff();
  expect(readdirSync(home).filter((name) => name.startsWith("queue"))).toEqual([]);
  await api.runs.resume(local);
  await service.runs.ended(local.id);
  expect((await api.runs.get(local)).report).toEqual((await api.runs.get(remote)).report);
});
