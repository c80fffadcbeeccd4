import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/websocket";
import type { Api } from "../src/service/api/router.ts";
import { openHome } from "../src/service/home.ts";
import { Lease } from "../src/service/runs/lease.ts";
import type { AnyRunKind } from "../src/service/runs/run.ts";
import { serve } from "../src/service/serve/server.ts";
import { Service } from "../src/service/service.ts";
import { type Figure, type Measurement, median, poolHome, SHARED, scratchFolder, timeCommand } from "./measurement.ts";

const SIMPLE_RAMP = ["decks/simple-ramp.txt", "criteria/simple-ramp.toml"].map((file) =>
  join(SHARED, "conformance", file),
);

function startUp(): Figure[] {
  const seconds = (...args: string[]): number => median(11, () => timeCommand(args, poolHome()).seconds);
  return [
    {
      name: "test on simple-ramp, whole process",
      value: seconds("test", ...SIMPLE_RAMP),
      unit: "s",
      target: { atMost: 0.4 },
      baseline: { name: "a command that only prints its help", value: seconds("cards", "--help") },
    },
  ];
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Measures through the WebSocket, as the runs table sees it. */
async function overApi(measure: (client: Api, service: Service) => Promise<Figure[]>): Promise<Figure[]> {
  const service = new Service(openHome(scratchFolder()));
  const server = await serve(service, 0);
  const websocket = new WebSocket(`${server.url.replace("http", "ws")}api`);
  try {
    return await measure(createORPCClient(new RPCLink({ websocket })), service);
  } finally {
    await server.close();
    await service.close();
  }
}

async function listing(client: Api, { database }: Service): Promise<Figure[]> {
  const kind = { name: "odds", engineVersion: 1 } as AnyRunKind;
  for (let run = 0; run < 10_000; run++) {
    const subject = { deckId: `deck-${run % 50}`, deckName: "A deck", file: "a.criteria.toml", seat: "play" } as const;
    Lease.onNewRun(database, kind, "{}", subject).finish({}, { asserted: 4, failed: 1, method: "exact" });
  }
  const times: number[] = [];
  while (times.length < 5) times.push(await milliseconds(() => client.runs.list()));
  return [{ name: "list 10,000 runs through the API", value: times.sort((a, b) => a - b)[2], unit: "ms" }];
}

async function stopping(client: Api, { decks, runs }: Service): Promise<Figure[]> {
  const [deckId] = decks.ids();
  const file = "long.criteria.toml";
  decks.writeQuestions(deckId, file, '[[expect]]\nname = "Lands"\nturn = 9\nquery = "t:land"\n');
  const settings = { method: "simulate", trials: 1e9 } as const;
  const { id } = await client.runs.startOdds({ deckId, file, seat: "play", settings });
  let slowest = 0;
  for (let asked = 0; asked < 100; asked++) {
    slowest = Math.max(slowest, await milliseconds(() => client.runs.get({ id })));
    await sleep(20);
  }
  const stop = await milliseconds(() => client.runs.stop({ id }).then(() => runs.ended(id)));
  return [
    { name: "slowest of 100 API calls during a run", value: slowest, unit: "ms" },
    { name: "stop a run in mid-unit", value: stop, unit: "ms", target: { atMost: 1000 } },
  ];
}

export const measurements: Measurement[] = [
  { name: "start-up simple-ramp", measure: startUp },
  { name: "list", measure: () => overApi(listing) },
  { name: "stop", measure: () => overApi(stopping) },
];
