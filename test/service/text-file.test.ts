import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readTextFile } from "../../src/service/text-file.ts";
import { scratchFolder } from "../scratch.ts";

const TEXT = "1 Lim-Dûl's Vault\r\n";

function fileOf(bytes: Uint8Array | string) {
  const file = join(scratchFolder(), "deck.txt");
  writeFileSync(file, bytes);
  return file;
}

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("reads %s, and keeps the bytes as stored", (_name, bytes) => {
  expect(readTextFile(fileOf(bytes))).toMatchObject({ text: TEXT, bytes });
});

it("takes a file at the limit and refuses one past it", () => {
  expect(readTextFile(fileOf("12345"), 5).text).toBe("12345");
  expect(() => readTextFile(fileOf("123456"), 5)).toThrow("over the limit of 5 bytes");
});

it("names a file that is missing or is a folder", () => {
  const folder = scratchFolder();
  expect(() => readTextFile(join(folder, "no.txt"))).toThrow("no.txt: There is no such file.");
  expect(() => readTextFile(folder)).toThrow("This is a folder");
});
