import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { chooseHomeFolder, homeFolder } from "../../../src/service/settings/home-choice.ts";
import { scratchFolder } from "../../scratch.ts";

// On a Mac no variable moves the folder that holds the choice, so this would write the user's own.
describe.skipIf(process.platform === "darwin")("the data folder", () => {
  beforeEach(() => {
    for (const name of ["XDG_CONFIG_HOME", "APPDATA"]) vi.stubEnv(name, scratchFolder());
    vi.stubEnv("FORETELL_HOME", "");
  });
  afterEach(() => void vi.unstubAllEnvs());

  it("is the one chosen, unless FORETELL_HOME names another", () => {
    const chosen = scratchFolder();
    expect(homeFolder()).toContain("foretell");
    chooseHomeFolder(chosen);
    expect(homeFolder()).toBe(chosen);
    vi.stubEnv("FORETELL_HOME", "elsewhere");
    expect(homeFolder()).toBe("elsewhere");
  });

  it("cannot be a folder of other files", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "taxes.pdf"), "");
    expect(() => chooseHomeFolder(folder)).toThrow("This folder holds other files.");
    writeFileSync(join(folder, "foretell.sqlite"), "");
    chooseHomeFolder(folder);
    expect(homeFolder()).toBe(folder);
  });

  it("cannot be one that is out of reach", () => {
    const before = homeFolder();
    expect(() => chooseHomeFolder(join(scratchFolder(), "gone"))).toThrow("cannot write to this folder");
    expect(homeFolder()).toBe(before);
  });

  it("is not made afresh when its drive is gone", () => {
    const chosen = scratchFolder();
    chooseHomeFolder(chosen);
    rmSync(chosen, { recursive: true });
    expect(homeFolder).toThrow(/is not there.*delete .*data-folder/);
  });
});
