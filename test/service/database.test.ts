import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openDatabase } from "../../src/service/database.ts";
import { suspect } from "../../src/service/safety/set-aside.ts";
import { scratchFolder } from "../scratch.ts";

const FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')";
const SECOND = "ALTER TABLE notes ADD stars INTEGER DEFAULT 3";

function databaseAt(...migrations: string[]) {
  const file = join(scratchFolder(), "user.sqlite");
  openDatabase(file, migrations).close();
  return file;
}

function notesIn(file: string, migrations: string[]) {
  const database = openDatabase(file, migrations);
  const notes = database.prepare("SELECT * FROM notes").all();
  database.close();
  return notes;
}

it("migrates forward, keeping the data", () => {
  expect(notesIn(databaseAt(FIRST), [FIRST, SECOND])).toEqual([{ text: "kept", stars: 3 }]);
});

it("undoes every migration when one fails", () => {
  const file = databaseAt(FIRST);
  expect(() => openDatabase(file, [FIRST, SECOND, "NOT SQL"])).toThrow("cannot open its database");
  expect(notesIn(file, [FIRST])).toEqual([{ text: "kept" }]);
});

it("refuses a newer database without changing a byte", () => {
  const file = databaseAt(FIRST, SECOND);
  const before = readFileSync(file);
  expect(() => openDatabase(file, [FIRST])).toThrow("A newer version of Foretell");
  expect(readFileSync(file).equals(before)).toBe(true);
});

it("refuses a file that is not a database, and leaves it", () => {
  const file = join(scratchFolder(), "user.sqlite");
  writeFileSync(file, "4 Lightning Bolt\n".repeat(50));
  expect(() => openDatabase(file)).toThrow(`${file}: Foretell cannot open its database`);
  expect(readFileSync(file, "utf8")).toBe("4 Lightning Bolt\n".repeat(50));
});

it("backs up before it migrates, and not when there is nothing to lose", () => {
  const file = databaseAt(FIRST);
  const backups = join(file, "../backups");
  expect(existsSync(backups)).toBe(false);
  notesIn(file, [FIRST, SECOND]);
  const [backup, another] = readdirSync(backups);
  expect([backup, another]).toEqual([expect.stringMatching(/version-1\.sqlite$/), undefined]);
  expect(notesIn(join(backups, backup), [FIRST])).toEqual([{ text: "kept" }]);
});

it("does not migrate if it cannot back up", () => {
  const file = databaseAt(FIRST);
  writeFileSync(join(file, "../backups"), "in the way");
  expect(() => openDatabase(file, [FIRST, SECOND])).toThrow("backups");
  expect(notesIn(file, [FIRST])).toEqual([{ text: "kept" }]);
});

it("leaves a newer database's log unfolded, as its killed owner left it", () => {
  const live = openDatabase(join(scratchFolder(), "user.sqlite"), [FIRST, SECOND]);
  const file = join(scratchFolder(), "user.sqlite");
  for (const ending of ["", "-wal"]) copyFileSync(live.name + ending, file + ending);
  live.close();
  const bytes = () => Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]);
  const before = bytes();
  expect(() => openDatabase(file, [FIRST], () => {})).toThrow("A newer version of Foretell");
  expect(bytes().equals(before)).toBe(true);
});

it.each([
  ["its header", 0, [FIRST]],
  ["a table, before a migration", 4096, [FIRST, SECOND]],
])("sets a database aside whole when the damage is in %s", (_, offset, migrations) => {
  const file = databaseAt(FIRST);
  const damaged = readFileSync(file).fill(0xee, offset, offset + 64);
  writeFileSync(file, damaged);
  const told: string[] = [];
  openDatabase(file, migrations, ({ cause }) => told.push(cause)).close();
  const folder = join(file, "../damaged", readdirSync(join(file, "../damaged"))[0]);
  expect(told).toEqual([expect.stringContaining(folder)]);
  expect(readFileSync(join(folder, "user.sqlite")).equals(damaged)).toBe(true);
  expect(notesIn(file, migrations)).toHaveLength(1);
});

it("keeps a suspected database that proves sound", () => {
  const file = databaseAt(FIRST);
  suspect(file);
  openDatabase(file, [FIRST], () => expect.unreachable()).close();
  expect(readdirSync(join(file, "..")).filter((name) => /damaged|suspect/.test(name))).toEqual([]);
});
