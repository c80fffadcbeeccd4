import fc from "fast-check";
import { parse } from "smol-toml";
import { describe, expect, it } from "vitest";
import { isTable, valueAt } from "../../../src/core/toml/document.ts";
import { editDocument } from "../../../src/core/toml/edit.ts";
import { printKey, printString } from "../../../src/core/toml/print.ts";

const FILE = `# My questions.

[casting] # the line
prefer = [
  # always first
  'name:"Sol Ring"',
  "t:creature", # then bodies
  "t:instant",
]

# The important one.
[[criterion]]
name = "a"   # short
require = [{ turn = 1, query = "t:land", min = 1 }]

[[criterion]]
name = "b"

  [[criterion.require]]
  turn = 2
  query = "t:land"
  min = 2
`;

describe("editDocument", () => {
  it("changes one value and nothing around it", () => {
    const edited = editDocument(FILE, [{ set: ["criterion", 0, "name"], value: "Urza's" }]);
    expect(edited).toBe(FILE.replace('"a"', `"Urza's"`));
  });

  it("touches only the keys that differ when given a whole table", () => {
    const value = { turn: 2, query: "t:land", max: 4 };
    const edited = editDocument(FILE, [{ set: ["criterion", 1, "require", 0], value }]);
    expect(edited).toBe(FILE.replace("  min = 2\n", "max = 4\n"));
  });

  it("moves an entry with its comments", () => {
    expect(editDocument(FILE, [{ move: ["casting", "prefer"], from: 0, to: 1 }])).toContain(
      `prefer = [\n  "t:creature", # then bodies\n  # always first\n  'name:"Sol Ring"',\n  "t:instant",\n]`,
    );
  });

  it("removes a table with the comment on it, but never the file's heading", () => {
    const edited = editDocument(FILE, [{ set: ["criterion", 0], value: undefined }]);
    expect(edited).toBe(FILE.replace(/# The important one.*?\n\n/s, ""));
    expect(editDocument("# Title\n[a]\nb = 1\n", [{ set: ["a"], value: undefined }])).toBe("# Title\n");
  });

  it("puts a new single table above the repeating ones", () => {
    const edited = editDocument(FILE, [{ set: ["table", "players"], value: 4 }]);
    expect(edited).toBe(FILE.replace("# The important", "[table]\nplayers = 4\n\n# The important"));
  });

  it("keeps Windows line ends", () => {
    expect(editDocument("[a]\r\nb = 1", [{ set: ["a", "c"], value: 2 }])).toBe("[a]\r\nb = 1\r\nc = 2\r\n");
  });
});

const awkward = fc.string({ unit: fc.constantFrom(..."ab '\"\\#=[]{},.\n\t\x7fé"), maxLength: 8 });
const key = fc.oneof(fc.constantFrom("a", "b", "c", "d"), awkward.filter(Boolean));
const scalar = fc.oneof(awkward, fc.nat(99), fc.boolean(), fc.constant(0.25));
const flat = fc.dictionary(key, fc.oneof(scalar, fc.array(awkward, { maxLength: 4 })), { minKeys: 1, maxKeys: 3 });
const inner = fc.oneof(scalar, flat, fc.array(flat, { minLength: 1, maxLength: 3 }));
const table = fc.dictionary(key, inner, { minKeys: 1, maxKeys: 3 });
const tables = fc.dictionary(key, fc.oneof(table, fc.array(table, { minLength: 1, maxLength: 3 })), { maxKeys: 3 });

/** Writes tables in a mix of every spelling TOML has, each comment naming the top-level table it is in. */
function write(root, choices) {
  const choose = (ways) => choices.next().value % ways;
  let owner = "";
  let serial = 0;
  const comment = () => (choose(2) ? ` # ${owner}:${serial++};` : "");
  const inline = (value) => {
    if (isTable(value)) return `{${Object.entries(value).map(([k, v]) => `${printKey(k)}=${inline(v)}`)}}`;
    if (!Array.isArray(value)) return typeof value === "string" ? printString(value) : String(value);
    return choose(2)
      ? `[${value.map(inline)}]`
      : `[${comment()}\n${value.map((v) => `${inline(v)},${comment()}\n`).join("")}]`;
  };
  const body = (value, names) => {
    const [pairs, sections] = [[], []];
    for (const [name, held] of Object.entries(value)) {
      if (names.length === 0) owner = ownerOf(name);
      const path = [...names, printKey(name)];
      const way = choose(names.length === 0 ? 5 : 3);
      const header = (text) => `\n${comment()}\n${text}${comment()}\n`;
      if (way === 1 && isTable(held)) {
        pairs.push(...Object.entries(held).map(([k, v]) => `${printKey(name)}.${printKey(k)} = ${inline(v)}\n`));
      } else if (way > 0 && isTable(held)) {
        sections.push(header(`[${path.join(".")}]`) + body(held, path));
      } else if (way > 0 && Array.isArray(held) && isTable(held[0])) {
        sections.push(...held.map((item) => header(`[[${path.join(".")}]]`) + body(item, path)));
      } else pairs.push(`${printKey(name)} = ${inline(held)}${comment()}\n`);
    }
    return [...pairs, ...sections].join("");
  };
  return body(root, []);
}

const ownerOf = (name) => `of${Buffer.from(name).toString("hex")}`;

function pathsIn(value, path = []) {
  const entries = Array.isArray(value) ? [...value.entries()] : isTable(value) ? Object.entries(value) : [];
  return entries.flatMap(([step, held]) => [[...path, step], ...pathsIn(held, [...path, step])]);
}

/** A table or list written only as headers or dotted keys goes with its last member, so empties are not compared. */
function pruned(value) {
  if (Array.isArray(value)) return value.length ? value.map(pruned) : undefined;
  if (!isTable(value)) return value;
  const entries = Object.entries(value).flatMap(([k, v]) => (pruned(v) === undefined ? [] : [[k, pruned(v)]]));
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** An edit that fits `root`, which it also applies to `root`. */
function applied(root, path, { kind, pick, name, fresh, scalar }) {
  const [parent, step, held] = [valueAt(root, path.slice(0, -1)), path.at(-1), valueAt(root, path)];
  if (kind === "move" && Array.isArray(parent)) {
    const to = pick % parent.length;
    parent.splice(to, 0, ...parent.splice(step, 1));
    return { move: path.slice(0, -1), from: step, to };
  }
  if (kind === "remove") {
    Array.isArray(parent) ? parent.splice(step, 1) : delete parent[step];
    return { set: path, value: undefined };
  }
  if (kind === "add" && Array.isArray(held)) {
    held.push(isTable(held[0]) ? fresh : scalar);
    return { set: [...path, held.length - 1], value: held.at(-1) };
  }
  if (kind === "add" && isTable(held)) {
    held[name] = pick % 2 ? scalar : fresh;
    return { set: [...path, name], value: held[name] };
  }
  parent[step] = isTable(held) ? fresh : Array.isArray(held) ? [fresh] : scalar;
  return { set: path, value: parent[step] };
}

it("gives the edited value, and keeps every comment of the other tables, however the file is spelled", () => {
  const kind = fc.constantFrom("move", "remove", "add", "replace");
  const change = fc.record({ kind, at: fc.nat(), pick: fc.nat(), name: key, fresh: flat, scalar });
  const property = fc.property(tables, fc.infiniteStream(fc.nat(59)), change, (generated, choices, change) => {
    const root = JSON.parse(JSON.stringify(generated));
    const text = write(root, choices);
    const paths = pathsIn(root);
    fc.pre(paths.length > 0);
    const path = paths[change.at % paths.length];

    const edited = editDocument(text, [applied(root, path, change)]);

    expect(pruned(parse(edited))).toEqual(pruned(root));
    const others = (text.match(/# of\w+:\d+;/g) ?? []).filter((comment) => !comment.includes(`${ownerOf(path[0])}:`));
    expect(others.filter((comment) => !edited.includes(comment))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
