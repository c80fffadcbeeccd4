import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openDatabase } from "../../src/service/database.ts";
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
