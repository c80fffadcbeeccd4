import { expect, it } from "vitest";
import { presenterOf } from "../../../src/core/runs/presenters.ts";
import { RUN_KINDS } from "../../../src/service/runs/kinds.ts";
import { loadKind } from "../../../src/service/runs/run.ts";

it.each(RUN_KINDS)("lists $name under its own name and engine version, and can print it", async (listed) => {
  expect(await loadKind(RUN_KINDS, listed.name)).toMatchObject({
    name: listed.name,
    engineVersion: listed.engineVersion,
  });
  expect((await presenterOf(listed.name)).print).toBeTypeOf("function");
});
