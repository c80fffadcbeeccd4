import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../scratch.ts";

const WITH_NODE = join(import.meta.dirname, "../../bin/with-node.js");
const asNode = (version: string) =>
  `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;

/** Makes a `node` that says that it is the installed one. */
const MICROMAMBA = `#!/bin/sh
[ "$1" = create ] || exit 0
while [ "$1" != --prefix ]; do shift; done
/bin/sleep 0.5
/bin/mkdir -p "$2/bin" && printf '#!/bin/sh\\necho installed "$@"\\nexit 7\\n' > "$2/bin/node" && /bin/chmod +x "$2/bin/node"
`;

/** A machine with Node 20 and nothing on its PATH but the given `micromamba`. */
function oldMachine(micromamba?: string, version = "20.20.2") {
  const folder = scratchFolder();
  if (micromamba) writeFileSync(join(folder, "micromamba"), micromamba, { mode: 0o755 });
  const env = { PATH: folder, XDG_CACHE_HOME: folder };
  const args = ["--import", asNode(version), WITH_NODE, "node", "an argument"];
  const launch = () =>
    new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
      execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
        resolve({ code: error?.code, stdout, stderr }),
      );
    });
  return { launch, cache: join(folder, "foretell") };
}

const HANDED_OVER = { code: 7, stdout: "installed an argument\n" };

describe.skipIf(process.platform === "win32")("on Node 20, the launcher", () => {
  it("installs a newer Node once, says so, and hands over", async () => {
    const { launch } = oldMachine(MICROMAMBA);
    expect(await launch()).toEqual({ ...HANDED_OVER, stderr: expect.stringContaining("installing Node 24") });
    expect(await launch()).toEqual({ ...HANDED_OVER, stderr: "" });
  });

  it("keeps one installation when several start at once", async () => {
    const { launch, cache } = oldMachine(MICROMAMBA);
    for (const result of await Promise.all([launch(), launch(), launch()])) expect(result).toMatchObject(HANDED_OVER);
    expect(readdirSync(cache).sort()).toEqual(["node-24", expect.stringMatching(/^node-24-/)]);
  });

  it("installs again when the cache has been half cleared", async () => {
    const { launch, cache } = oldMachine(MICROMAMBA);
    mkdirSync(cache);
    symlinkSync(join(cache, "gone"), join(cache, "node-24"));
    expect(await launch()).toMatchObject(HANDED_OVER);
  });

  it("says that Node 22 is needed when there is no micromamba", async () => {
    expect(await oldMachine().launch()).toMatchObject({ code: 2, stderr: expect.stringContaining("needs Node 22") });
  });

  it.each([
    ["22.2.0", true],
    ["22.11.0", true],
    ["22.12.0", false],
    ["23.0.0", false],
  ])("takes Node %s to be too old: %s", async (version, tooOld) => {
    const { stderr } = await oldMachine(undefined, version).launch();
    expect(stderr.includes("needs Node 22.12 or later")).toBe(tooOld);
  });

  it("passes on why an installation failed, and leaves nothing behind", async () => {
    const { launch, cache } = oldMachine('#!/bin/sh\n[ "$1" = create ] || exit 0\necho offline >&2\nexit 1\n');
    expect(await launch()).toMatchObject({ code: 2, stderr: expect.stringContaining("offline") });
    expect(readdirSync(cache)).toEqual([]);
  });
});
