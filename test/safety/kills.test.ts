import fc from "fast-check";
import { expect, it } from "vitest";
import { RUN_KINDS } from "../../src/service/runs/kinds.ts";
import { openEverything } from "./open-everything.ts";
import { KINDS } from "./run-commands.ts";
import { type Scenario, scenarios } from "./scenarios.ts";
import { Killed, type Moment, Site } from "./site.ts";

const SCENARIOS = Object.entries(scenarios());
const KILLS = Number(process.env.KILLS ?? SCENARIOS.length);
const SEED = Number(process.env.KILL_SEED ?? 1);

/** How far through its scenario's writes each kill comes, in thousandths. The scenarios take turns. */
const MOMENTS = fc.sample(
  fc.noBias(fc.record({ share: fc.nat(999), way: fc.constantFrom("in the middle", "just after") })),
  { seed: SEED, numRuns: KILLS },
);

function trial(scenario: Scenario, original: Site, moment: Moment) {
  return Site.use(async (site) => {
    let [done, killed] = [0, false];
    site.arm(moment);
    await scenario
      .act(site, () => done++)
      .catch((error) => {
        if (!(error instanceof Killed)) throw error;
        killed = true;
      });
    const outcome = await scenario.finish(site, done);
    if (killed) await openEverything(site.home);
    return { killed, outcome, writes: site.writes };
  }, original).catch((cause) => Promise.reject(new Error(`After ${JSON.stringify(moment)}: ${cause}`, { cause })));
}

it("has a run of every kind to kill", () => {
  expect(KINDS.toSorted()).toEqual(RUN_KINDS.map(({ name }) => name).sort());
});

// Concurrent, since a killed owner's lease or lock takes seconds to run out.
for (const [place, [name, scenario]] of SCENARIOS.entries()) {
  const moments = MOMENTS.filter((_, kill) => kill % SCENARIOS.length === place);
  const timeout = 300_000 * (moments.length + 1);
  it.concurrent(`loses nothing to ${moments.length} kills during ${name}`, { timeout }, ({ expect }) =>
    Site.use(async (original) => {
      await scenario.prepare?.(original);
      const unbroken = await trial(scenario, original, {});
      expect(unbroken.killed).toBe(false);
      for (const { share, way } of moments) {
        // Heartbeats are writes too, so a quicker process makes fewer and may end first. It is then tried again.
        for (let [writes, killed, tries] = [unbroken.writes, false, 0]; !killed; tries++) {
          expect(tries).toBeLessThan(10);
          const moment = { at: 1 + Math.floor((writes * share) / 1000), way };
          const after = await trial(scenario, original, moment);
          expect(after.outcome, JSON.stringify(moment)).toEqual(unbroken.outcome);
          [writes, killed] = [Math.floor(0.9 * Math.min(writes, after.writes)), after.killed];
        }
      }
    }),
  );
}
