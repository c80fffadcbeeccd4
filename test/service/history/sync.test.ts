import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { starterFor } from "../../../src/service/decks/deck-changes.ts";
import { archive } from "../../../src/service/history/archive.ts";
import type { Answers } from "../../../src/service/history/merge.ts";
import { mergeCollections } from "../../../src/service/history/merge-collection.ts";
import { checkRemoteUrl, setRemote } from "../../../src/service/history/remote.ts";
import { sync } from "../../../src/service/history/sync.ts";
import { Tokens } from "../../../src/service/history/tokens.ts";
import { changesBetween, restoreVersion } from "../../../src/service/history/version-changes.ts";
import { catalogue } from "../../core/decks/lists.ts";
import { scratchFolder } from "../../scratch.ts";
import { startGitServer } from "./git-server.ts";
import { git, openDecks, SAMPLE } from "./home.ts";

const TOKEN = "s3cret-token";
const storage = {
  isAvailable: async () => true,
  encrypt: async (text: string) => Buffer.from(text).reverse(),
  decrypt: async (bytes: Uint8Array) => Buffer.from(bytes).reverse().toString(),
};

async function server(branch?: string) {
  const started = await startGitServer(scratchFolder(), TOKEN, branch);
  onTestFinished(started.close);
  return started;
}

async function machine(url: string, token = TOKEN) {
  const home = openDecks();
  const tokens = new Tokens(join(home.home, "token"), storage);
  await tokens.set(url, token);
  await home.history.use((repository) => setRemote(repository, url));
  const list = (id: string) => home.decks.readList(id).text;
  return {
    ...home,
    list,
    sync: (answers: Answers = {}, signal?: AbortSignal) => sync({ ...home, tokens, catalogue }, answers, signal),
  };
}

test("two homes that began apart come together, and then merge card by card", async () => {
  const { url, bare } = await server();
  const [a, b] = [await machine(url), await machine(url)];
  a.edit("sample", "3 Opt\n20 Island");
  const id = a.add("Tempo", "20 Island\n4 Opt\n4 Jace Beleren");
  b.add("Other", "60 Island");
  expect(await a.sync()).toEqual({ status: "synced", received: [], sent: true });
  expect(await b.sync()).toEqual({ status: "synced", received: ["sample", "tempo"], sent: true });
  expect(await a.sync()).toEqual({ status: "synced", received: ["other"], sent: false });

  a.edit(id, "18 Island\n4 Opt\n4 Jace Beleren");
  b.edit(id, "20 Island\n2 Opt\n4 Jace Beleren\n30 Sol Ring");
  await a.sync();
  expect(await b.sync()).toMatchObject({ status: "synced", received: ["tempo"] });
  expect(b.list(id)).toMatch(/Island", qty = 18.*Opt", qty = 2.*Jace.*Sol Ring/s);
  expect(b.decks.readQuestions(id, "starter.criteria.toml").text).toBe(starterFor(b.list(id), catalogue));
  expect(git(bare, "show", `main:${id}/deck.deck.toml`)).toBe(b.list(id).trim());
  expect([git(bare, "fsck", "--strict", "--no-dangling"), git(b.folder, "status", "--porcelain")]).toEqual(["", ""]);

  const stored = readdirSync(b.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(stored.filter((entry) => readFileSync(join(entry.parentPath, entry.name)).includes(TOKEN))).toEqual([]);
});

test("a true conflict changes nothing until it is answered, and an answer does not outlive its conflict", async () => {
  const { url, bare } = await server();
  const [a, b] = [await machine(url), await machine(url)];
  a.edit("sample", "3 Opt\n21 Island");
  b.edit("sample", "2 Opt\n20 Island\n1 Sol Ring");
  await a.sync();
  const before = [b.list("sample"), git(bare, "rev-parse", "main")];
  const ask = async (answers?: Answers) => {
    const outcome = await b.sync(answers);
    return outcome.status === "conflicts" ? outcome.conflicts : [];
  };
  const [stale, ...others] = await ask();
  expect([stale, others]).toMatchObject([
    { about: "Sample", subject: "Opt", base: "4 in Deck", ours: "2 in Deck", theirs: "3 in Deck" },
    [],
  ]);
  expect([b.list("sample"), git(bare, "rev-parse", "main")]).toEqual(before);

  a.edit("sample", "1 Opt\n21 Island");
  await a.sync();
  const [fresh] = await ask({ [stale.id]: "theirs" });
  expect(await ask({ [fresh.id]: "theirs" })).toEqual([]);
  expect(b.list("sample")).toMatch(/"Opt" }.*Island", qty = 21.*Sol Ring/s);
});

test("collections merge by printing, even when both sides began one", () => {
  const csv = (...rows: string[]) => ["Count,Name,Edition,Collector Number", ...rows].join("\n");
  const asked: string[] = [];
  const texts = {
    base: "",
    ours: csv("1,Opt,xln,65", "2,Ponder,m12,73"),
    theirs: csv("4,Opt,eld,59", "3,Ponder,m12,73"),
  };
  const text = mergeCollections(texts, "collection.csv", ({ subject }) => {
    asked.push(subject);
    return "theirs";
  });
  expect([text?.match(/^\d,\w+,\w+/gm), asked]).toEqual([
    ["4,Opt,eld", "1,Opt,xln", "3,Ponder,m12"],
    ["Ponder M12 73"],
  ]);
});

test("a deck deleted on one side and changed on the other is one question", async () => {
  const { url } = await server();
  const [a, b] = [await machine(url), await machine(url)];
  a.decks.delete("sample");
  b.decks.writeQuestions("sample", "new.criteria.toml", "# mine");
  await a.sync();
  const outcome = await b.sync();
  expect(outcome).toMatchObject({ conflicts: [{ subject: "The whole deck", ours: "Changed", theirs: "Deleted" }] });
  await b.sync("conflicts" in outcome ? { [outcome.conflicts[0].id]: "theirs" } : {});
  expect(readdirSync(b.folder)).toEqual([".git"]);
  b.decks.restore("sample");
  expect(b.decks.questionFiles("sample")).toEqual(["new.criteria.toml"]);
});

test("a repository made with git keeps its branch, and its links and hidden files stay off the disk", async () => {
  const { url, bare } = await server("master");
  const work = scratchFolder();
  git(work, "init", "--initial-branch=master");
  writeFileSync(join(work, "README.md"), "Decks");
  writeFileSync(join(work, ".hidden"), "x");
  symlinkSync("README.md", join(work, "link"));
  git(work, "add", "-A");
  git(work, "commit", "-m", "First");
  git(work, "push", bare, "master");
  const a = await machine(url);
  await a.sync();
  expect(readdirSync(a.folder).sort()).toEqual([".git", "README.md", "sample"]);
  a.edit("sample", "1 Opt");
  await a.sync();
  expect(git(bare, "ls-tree", "--name-only", "master")).toBe(".hidden\nREADME.md\nlink\nsample");
  expect(git(bare, "log", "-1", "--format=%s", "master")).toBe("−20 Island, −3 Opt");
});

test("a push that another machine gets ahead of is merged and made again", async () => {
  const { url, bare, hooks } = await server();
  const [a, b] = [await machine(url), await machine(url)];
  a.edit("sample", "3 Opt\n20 Island");
  b.edit("sample", "4 Opt\n21 Island");
  hooks.before = (path) => {
    if (!path.endsWith("/git-receive-pack")) return;
    hooks.before = undefined;
    return a.sync();
  };
  expect(await b.sync()).toEqual({ status: "synced", received: ["sample"], sent: true });
  expect(git(bare, "show", "main:sample/deck.deck.toml")).toMatch(/qty = 3.*qty = 21/s);
});

test("a sync that is stopped in the middle of a download ends, and the next one works", async () => {
  const { url, hooks } = await server();
  const [a, b] = [await machine(url), await machine(url)];
  a.edit("sample", "3 Opt\n20 Island");
  await a.sync();
  const stop = new AbortController();
  hooks.before = (path, response) =>
    path.endsWith("/git-upload-pack") &&
    response.writeHead(200).write("0008NAK\n00ff\x01PACK", () => setImmediate(() => stop.abort()));
  await expect(b.sync({}, stop.signal)).rejects.toThrow("The sync was stopped");
  hooks.before = undefined;
  expect(await b.sync()).toMatchObject({ received: ["sample"] });
});

test("a wrong token, a wrong address and a remote that is down each say so", async () => {
  const { url, close } = await server();
  await expect((await machine(url, "wrong")).sync()).rejects.toThrow("refused the token");
  await expect((await machine(url.replace("decks", "other"))).sync()).rejects.toThrow("no git repository");
  close();
  await expect((await machine(url)).sync()).rejects.toThrow("Check that you are online");
});

test("a redirect is not followed, and its address is given without the token", async () => {
  const [{ url, hooks }, other] = [await server(), await startGitServer(scratchFolder())];
  onTestFinished(other.close);
  const reached: string[] = [];
  other.hooks.before = (path) => reached.push(path);
  const a = await machine(url);
  hooks.before = (path, response) =>
    response.writeHead(307, { Location: `${new URL(path, other.url)}&t=${TOKEN}` }).end();
  await expect(a.sync()).rejects.toThrow(`has moved to ${other.url}. `);
  expect(reached).toEqual([]);
});

test("a remote that repeats the token, as typed or as sent, does not get it into a message", async () => {
  const { url, hooks } = await server();
  const sent = btoa(`x-token-auth:${TOKEN}`);
  hooks.before = (path, response) => {
    const line = `ng refs/heads/main ${TOKEN} ${sent}\n`;
    const packet = (text: string) => (text.length + 4).toString(16).padStart(4, "0") + text;
    if (path.endsWith("/git-receive-pack"))
      response.end(`${packet(`\x01${packet("unpack ok\n")}${packet(line)}0000`)}0000`);
  };
  const message = await (await machine(url)).sync().then(String, String);
  expect(message).toContain("… …");
});

test("a property file is merged, restored and zipped as any question file is", async () => {
  const { url } = await server();
  const [a, b] = [await machine(url), await machine(url)];
  const file = "win.properties.toml";
  const properties = (...names: string[]) => names.map((name) => `[[property]]\nname = "${name}"\n`).join("\n");
  a.decks.writeQuestions("sample", file, properties("one"));
  const [first] = await a.history.versions("sample");
  await a.sync();
  await b.sync();
  a.decks.writeQuestions("sample", file, properties("one", "a's"));
  b.decks.writeQuestions("sample", file, properties("one", "b's"));
  await a.sync();
  await b.sync();
  const zipped = unzipSync(await b.history.use(archive))[`foretell-decks/sample/${file}`];
  expect(Buffer.from(zipped).toString()).toBe(properties("one", "b's", "a's"));
  await restoreVersion(b.history, b.decks, "sample", first.id);
  expect(b.decks.readQuestions("sample", file).text).toBe(properties("one"));
});

test.each([
  "git@example.test:me/decks.git",
  "https://me:s3cret@example.test/decks.git",
  "http://example.test/decks.git",
])("the address %s is refused without being repeated", (url) => {
  expect(() => checkRemoteUrl(url)).toThrow(/^(?!.*example\.test)/);
});

test("a token is for one host, and is written only to secure storage", async () => {
  const file = join(scratchFolder(), "token");
  await new Tokens(file, storage).set("https://one.test/a.git", TOKEN);
  const later = new Tokens(file, storage);
  expect([await later.get("https://one.test/b.git"), await later.get("https://two.test/a.git")]).toEqual([
    TOKEN,
    undefined,
  ]);
  const unsafe = new Tokens(file, { ...storage, isAvailable: async () => false });
  await unsafe.set("https://one.test/a.git", "other");
  expect([await unsafe.get("https://one.test/a.git"), existsSync(file)]).toEqual(["other", false]);
});

test("git clones the zip, with every version and without the remote", async () => {
  const a = await machine("https://example.test/decks.git");
  a.edit("sample", "3 Opt\n20 Island");
  const out = scratchFolder();
  for (const [path, bytes] of Object.entries(unzipSync(await a.history.use(archive)))) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), bytes);
  }
  git(out, "clone", "foretell-decks", "copy");
  expect(git(join(out, "copy"), "log", "--format=%s")).toBe("−1 Opt\nStart the history");
  expect([git(join(out, "copy"), "fsck", "--strict"), git(join(out, "foretell-decks"), "remote")]).toEqual(["", ""]);
  expect(readFileSync(join(out, "foretell-decks/sample/deck.deck.toml"), "utf8")).toBe(a.list("sample"));
});

test("a version shows its cards and lines, and restoring it can be undone", async () => {
  const { history, decks, edit } = openDecks();
  edit("sample", "3 Opt\n20 Island");
  decks.writeQuestions("sample", "new.criteria.toml", "# mine\n");
  const [now, , first] = await history.versions("sample");
  expect(await changesBetween(history, "sample", first.id, now.id, catalogue)).toMatchObject({
    diff: { cards: [{ name: "Opt", before: 4, after: 3 }] },
    files: [{ file: "new.criteria.toml", change: "added", lines: ["+ # mine"] }],
  });
  const previous = await restoreVersion(history, decks, "sample", first.id);
  expect([decks.readList("sample").text, decks.questionFiles("sample")]).toEqual([SAMPLE, []]);
  await restoreVersion(history, decks, "sample", previous);
  expect([decks.questionFiles("sample"), (await history.versions("sample")).length]).toEqual([
    ["new.criteria.toml"],
    5,
  ]);
});
