import { expect, it } from "vitest";
import { COMMANDS, SECTIONS } from "../../src/core/shell/commands.ts";
import { menuTemplate } from "../../src/main/menu.ts";

function menuOf(platform: NodeJS.Platform, isPackaged = true) {
  const done: unknown[] = [];
  const actions = {
    ask: (request) => done.push(request),
    openDeck: () => done.push({ type: "command", id: "open-deck" }),
    showDataFolder: () => done.push("folder"),
  };
  const items = menuTemplate(actions, platform, isPackaged).flatMap(
    ({ submenu = [] }) => submenu as Electron.MenuItem[],
  );
  return { items, done };
}

it.each(["darwin", "linux", "win32"] as const)(
  "offers each command and section once on %s, and no key twice",
  (platform) => {
    const { items, done } = menuOf(platform);
    for (const item of items) item.click?.();
    const expected = [
      ...Object.keys(COMMANDS).map((id) => ({ type: "command", id })),
      ...SECTIONS.map(({ path }) => ({ type: "go", path })),
      "folder",
    ];
    expect(done).toHaveLength(expected.length);
    expect(done).toEqual(expect.arrayContaining(expected));
    const keys = items.flatMap(({ accelerator }) => accelerator ?? []);
    expect(keys).toEqual([...new Set(keys)]);
    for (const key of keys) expect(key).toMatch(/^CmdOrCtrl\+.$/);
    expect(items).toContainEqual(expect.objectContaining({ label: "Open a Deck File…", accelerator: "CmdOrCtrl+O" }));
  },
);

it("has the developer tools only when run from source", () => {
  const hasTools = (isPackaged: boolean) =>
    menuOf("linux", isPackaged).items.some(({ role }) => role === "toggleDevTools");
  expect([hasTools(false), hasTools(true)]).toEqual([true, false]);
});
