import { writeFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { Lease, LeaseLost } from "../../../src/service/runs/lease.ts";
import { SUBJECT, toyHost, until } from "./toy-host.ts";
import { logged, toyKind, toyReport } from "./toy-kind.ts";

/** A run with every unit of its first stage done but one, which is spinning. */
async function stuck(host = toyHost()) {
  const { id, spec } = host.start({ trouble: "spins" });
  await until(() => host.runs.store.get(id).unitsDone === 7 && logged(spec.log).includes("0.3"));
  return { host, id, spec, unstick: () => writeFileSync(`${spec.log}.open`, "") };
}

describe("a run", () => {
  it.each([
    { cores: 1, inline: false },
    { cores: 3, inline: false },
    { cores: 1, inline: true },
  ])("gives the kind's own digits with %o", async (options) => {
    const host = toyHost(options);
    const { id, spec } = host.start({ units: 40, small: options.inline });
    expect(await host.runs.ended(id)).toMatchObject({
      ...SUBJECT,
      status: "done",
      units: 80,
      unitsDone: 80,
      verdict: { asserted: 1, failed: 0, method: "exact" },
      resumable: false,
    });
    expect(host.reportOf(id)).toEqual(toyReport(spec));
    expect(host.workers.started).toBe(options.inline ? 0 : options.cores);
  });

  it("hands a worker one spec object for the run and one plan object for each stage", async () => {
    const host = toyHost({ cores: 1 });
    const { id, spec } = host.start();
    await host.runs.ended(id);
    expect(logged(`${spec.log}.met`)).toEqual(["spec", "plan", "plan"]);
  });

  it("shares workers with more runs than a worker keeps specs for", async () => {
    const host = toyHost();
    const started = Array.from({ length: 12 }, (_, extra) => host.start({ units: 3 + extra }));
    for (const { id, spec } of started) {
      await host.runs.ended(id);
      expect(host.reportOf(id)).toEqual(toyReport(spec));
    }
    expect(host.workers.started).toBe(2);
  });

  it("does not wait behind a long unit when it is small", async () => {
    const host = toyHost({ cores: 1 });
    const long = host.start({ trouble: "spins" });
    await until(() => logged(long.spec.log).includes("0.3"));
    expect((await host.runs.ended(host.start({ small: true }).id)).status).toBe("done");
  });

  it("can have a stage with no units", async () => {
    const host = toyHost();
    expect((await host.runs.ended(host.start({ units: 0 }).id)).status).toBe("done");
  });

  it("is refused, and not stored, when it cannot be planned", () => {
    const host = toyHost();
    expect(() => host.start({ unplannable: true })).toThrow("No sound answer.");
    expect(host.runs.store.list()).toEqual([]);
  });
});

describe("stop and resume", () => {
  it("kills a unit in progress, and then runs only what is missing, to the same digits", async () => {
    const { host, id, spec, unstick } = await stuck();
    host.runs.stop(id);
    expect(await host.runs.ended(id)).toMatchObject({ status: "stopped", unitsDone: 7, resumable: true });
    await until(() => host.workers.alive === 1);

    unstick();
    await host.runs.resume(id);
    expect(await host.runs.ended(id)).toMatchObject({ status: "done", units: 16, unitsDone: 16 });
    expect(logged(spec.log).filter((unit, at, all) => all.indexOf(unit) < at)).toEqual(["0.3"]);
    expect(host.reportOf(id)).toEqual(toyReport(spec));
  });

  it("resumes straight after a stop, before the first attempt has wound down", async () => {
    const { host, id, spec, unstick } = await stuck();
    host.runs.stop(id);
    unstick();
    await host.runs.resume(id);
    await host.runs.ended(id);
    expect(host.reportOf(id)).toEqual(toyReport(spec));
  });

  it("stops a run that another process owns", async () => {
    const { host, id } = await stuck();
    toyHost({ folder: host.folder }).runs.stop(id);
    expect((await host.runs.ended(id)).status).toBe("stopped");
  });

  it("will not resume a run that another process is working on", async () => {
    const { host, id } = await stuck();
    await expect(toyHost({ folder: host.folder }).runs.resume(id)).rejects.toThrow("running in another process");
  });

  it("leaves a run interrupted when its host quits, for another to finish", async () => {
    const { host, id, spec, unstick } = await stuck();
    await host.runs.close();
    const next = toyHost({ folder: host.folder, cores: 1 });
    expect(next.runs.store.get(id)).toMatchObject({ status: "interrupted", resumable: true });
    unstick();
    await next.runs.resume(id);
    await next.runs.ended(id);
    expect(next.reportOf(id)).toEqual(toyReport(spec));
  });

  it("waits out a dead owner's lease, and shuts that owner out if it wakes", async () => {
    const host = toyHost();
    const spec = { units: 2, log: `${host.folder}/units` };
    const silent = Lease.onNewRun(host.database, toyKind, JSON.stringify(spec), SUBJECT);
    await host.runs.resume(silent.run);
    expect(() => silent.commitUnit(0, "99")).toThrow(LeaseLost);
    await host.runs.ended(silent.run);
    expect(host.reportOf(silent.run)).toEqual(toyReport(spec));
  });

  it("shows a silent owner's run as interrupted, and lets it carry on if nobody took over", async () => {
    const host = toyHost();
    const asleep = Lease.onNewRun(host.database, toyKind, "{}", SUBJECT);
    expect(host.runs.store.get(asleep.run).status).toBe("running");
    await until(() => host.runs.store.get(asleep.run).status === "interrupted");
    asleep.renew();
    expect(host.runs.store.get(asleep.run).status).toBe("running");
  });

  it("reads, but will not resume, a run of another engine version", async () => {
    const { host, id } = await stuck();
    host.runs.stop(id);
    const upgraded = toyHost({ folder: host.folder, engineVersion: 2 });
    await expect(upgraded.runs.resume(id)).rejects.toThrow("Another version of the engine");
    expect(upgraded.runs.store.get(id)).toMatchObject({ status: "stopped", outdated: true, resumable: false });
  });

  it("deletes a running run with all that it stored", async () => {
    const { host, id } = await stuck();
    host.runs.delete(id);
    await until(() => host.workers.alive === 1);
    for (const table of ["runs", "run_documents", "run_units"]) {
      expect(host.database.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
    }
  });
});

describe("a unit in trouble", () => {
  it("is tried once more when its worker dies", async () => {
    const host = toyHost();
    const { id, spec } = host.start({ trouble: { deaths: 1 } });
    await host.runs.ended(id);
    expect(host.reportOf(id)).toEqual(toyReport(spec));
  });

  it("fails the run when it kills two workers, and the run can be resumed", async () => {
    const host = toyHost();
    const { id, spec } = host.start({ trouble: { deaths: 2 } });
    const run = await host.runs.ended(id);
    expect(run).toMatchObject({ status: "failed", resumable: true });
    expect(run.problems[0].cause).toContain("exit code 9");
    await host.runs.resume(id);
    expect((await host.runs.ended(id)).problems).toEqual([]);
    expect(host.reportOf(id)).toEqual(toyReport(spec));
  });

  it.each([false, true])("fails the run for good with its refusal (inline: %s)", async (inline) => {
    const host = toyHost({ inline });
    expect(await host.runs.ended(host.start({ trouble: "refuses", small: inline }).id)).toMatchObject({
      status: "failed",
      resumable: false,
      problems: [{ file: "toy.toml", line: 3, cause: "Too wide." }],
    });
  });

  it("is not retried when it throws, and the bug is logged", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const host = toyHost();
    const { id, spec } = host.start({ trouble: "throws" });
    expect((await host.runs.ended(id)).problems[0].cause).toContain("A bug.");
    expect(logged(spec.log).filter((unit) => unit === "0.3")).toHaveLength(1);
    expect(log.mock.calls[0][0].stack).toContain("toy-kind.ts");
    log.mockRestore();
  });
});
