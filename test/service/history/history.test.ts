import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import library from "isomorphic-git";
import { expect, onTestFinished, test, vi } from "vitest";
import { History } from "../../../src/service/history/history.ts";
import { Repository } from "../../../src/service/history/repository.ts";
import { git, openDecks, SAMPLE } from "./home.ts";

test("a home from before the history is committed whole, as it was before the first save", async () => {
  const { folder, history, edit, messages } = openDecks();
  writeFileSync(join(folder, "sample/notes.md"), "Keep two lands.\r\n");
  writeFileSync(join(folder, "sample/deck.deck.toml~"), "an editor's backup");
  edit("sample", "2 Opt\n22 Island");
  expect(existsSync(join(folder, ".git"))).toBe(false);

  expect(await messages("sample")).toEqual(["+2 Island, −2 Opt", "Start the history"]);
  const [, first] = await history.versions("sample");
  expect((await history.readList("sample", first.id)).text).toBe(SAMPLE);
  expect(git(folder, "ls-tree", "-r", "--name-only", first.id)).toBe("sample/deck.deck.toml\nsample/notes.md");
  expect(git(folder, "status", "--porcelain", "--untracked-files=no")).toBe("");
  expect(git(folder, "fsck", "--strict", "--no-dangling")).toBe("");
});

test("each save is a commit, but a burst of typing is one", async () => {
  const { folder, decks, history, add, edit, messages } = openDecks();
  const id = add("Tempo", "20 Island\n4 Opt");
  edit(id, "20 Island\n3 Opt");
  edit(id, "20 Island\n3 Opt\n\nSideboard\n1 Sol Ring");
  for (const text of ["#", "# a", "# ab"]) decks.writeQuestions(id, "plan.criteria.toml", text);
  decks.writeFile("collection.csv", "Opt,4\n", "Add Opt to the collection");
  expect(await messages(id)).toEqual(["Edit plan.criteria.toml", "+1 Sol Ring (sideboard)", "−1 Opt", "Add Tempo"]);
  expect(decks.readFile("collection.csv")?.text).toBe("Opt,4\n");

  decks.delete(id);
  await history.flush();
  expect(git(folder, "log", "-2", "--format=%s")).toBe("Delete tempo\nAdd Opt to the collection");
  expect(git(folder, "status", "--porcelain")).toBe("");
});

test("an outside edit is a version of its own, even when a save undoes it at once", async () => {
  const { folder, history, edit, messages } = openDecks();
  await history.versions("sample");
  const outside = SAMPLE.replace("qty = 4", "qty = 1");
  writeFileSync(join(folder, "sample/deck.deck.toml"), outside);
  edit("sample", "4 Opt\n20 Island");
  expect(await messages("sample")).toEqual(["+3 Opt", "Edited outside Foretell", "Start the history"]);
  expect((await history.readList("sample", (await history.versions("sample"))[1].id)).text).toBe(outside);
});

test("commits made with git show up, packed or not, and hidden and ignored files stay as git has them", async () => {
  const { folder, history, edit, messages } = openDecks();
  await history.versions("sample");
  writeFileSync(join(folder, ".gitignore"), "private.txt\n");
  writeFileSync(join(folder, "private.txt"), "mine");
  writeFileSync(join(folder, "sample/deck.deck.toml"), `${SAMPLE}# tuned\n`);
  git(folder, "add", "-A");
  git(folder, "commit", "-m", "Tune it");
  git(folder, "gc", "--quiet");
  edit("sample", "4 Opt\n21 Island");
  expect(await messages("sample")).toEqual(["+1 Island", "Tune it", "Start the history"]);
  expect(git(folder, "ls-files")).toBe(".gitignore\nsample/deck.deck.toml");
  expect(git(folder, "status", "--porcelain")).toBe("");
});

test("an index that only git can read costs no version and repeats none", async () => {
  const { folder, history, edit, messages } = openDecks();
  await history.versions("sample");
  git(folder, "update-index", "--index-version", "4");
  edit("sample", "3 Opt\n20 Island");
  await history.flush();
  expect(await messages("sample")).toEqual(["−1 Opt", "Start the history"]);
});

test("a save that another Foretell committed first is not undone and made again", async () => {
  const { folder, history, edit, messages } = openDecks();
  await history.versions("sample");
  edit("sample", "3 Opt\n20 Island");
  edit("sample", "2 Opt\n20 Island");
  await new History(folder).versions("sample");
  expect(await messages("sample")).toEqual(["Edited outside Foretell", "Start the history"]);
});

test("a repository that cannot be used stops no save, and its versions are recorded once it is mended", async () => {
  const { folder, history, edit, messages } = openDecks();
  await history.versions("sample");
  mkdirSync(join(folder, ".git/rebase-merge"));
  edit("sample", "1 Opt\n20 Island");
  await history.flush();
  expect(readFileSync(join(folder, "sample/deck.deck.toml"), "utf8")).toContain('{ name = "Opt" }');
  await expect(messages("sample")).rejects.toThrow("middle of a merge or a rebase");
  rmSync(join(folder, ".git/rebase-merge"), { recursive: true });
  expect(await messages("sample")).toEqual(["−3 Opt", "Start the history"]);
});

test("git's files are replaced and never written over, so that a kill leaves no half of one", async () => {
  const { home, folder, history, edit } = openDecks();
  const [first] = await history.versions("sample");
  linkSync(join(folder, ".git/refs/heads/main"), join(home, "old-branch"));
  edit("sample", "3 Opt\n20 Island");
  await history.flush();
  expect(git(folder, "rev-parse", "HEAD~")).toBe(first.id);
  expect(readFileSync(join(home, "old-branch"), "utf8").trim()).toBe(first.id);
});

test("a branch that a power cut emptied is reported, and the history is not begun again over it", async () => {
  const { folder, history } = openDecks();
  await history.versions("sample");
  writeFileSync(join(folder, ".git/refs/heads/main"), "");
  await expect(history.versions("sample")).rejects.toThrow("git fsck");
});

test("two Foretells that start the history at once leave one sound repository", async () => {
  const { folder, history, messages } = openDecks();
  await Promise.allSettled([history, new History(folder)].map((one) => one.versions("sample")));
  expect(await messages("sample")).toEqual(["Start the history"]);
  expect([git(folder, "fsck", "--strict", "--no-dangling"), readdirSync(folder)]).toEqual(["", [".git", "sample"]]);
});

test("of two commits made at once, one is refused and neither is dropped unnoticed", async () => {
  const { folder, history } = openDecks();
  const [{ id }] = await history.versions("sample");
  const repository = new Repository(folder);
  const tree = await repository.tree(id);
  const commits = await Promise.all(["a", "b"].map((message) => repository.commit(tree, [id], message, 0)));
  const outcomes = await Promise.allSettled(commits.map((commit) => new Repository(folder).advance(id, commit)));
  expect(commits.filter((_, index) => outcomes[index].status === "fulfilled")).toEqual([await repository.head()]);
});

test("a Foretell that died in the middle of a commit leaves no stale index and no lasting lock", async () => {
  const { folder, history } = openDecks();
  const died = new Promise((resolve) => {
    const add = vi.spyOn(library, "add").mockImplementationOnce(() => new Promise(() => resolve(undefined)));
    onTestFinished(() => add.mockRestore());
  });
  void history.versions("sample");
  await died;
  mkdirSync(join(folder, ".committing"));
  utimesSync(join(folder, ".committing"), 0, 0);
  expect(await new History(folder).versions("sample")).toHaveLength(1);
  expect(git(folder, "status", "--porcelain")).toBe("");
});
