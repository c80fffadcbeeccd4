import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addDeck, replaceList } from "../../../src/service/decks/deck-changes.ts";
import { DeckStore } from "../../../src/service/decks/deck-store.ts";
import { History } from "../../../src/service/history/history.ts";
import { catalogue } from "../../core/decks/lists.ts";
import { scratchFolder } from "../../scratch.ts";
import { GIT_ENV } from "./git-server.ts";

export const SAMPLE =
  'name = "Sample"\n\ncards = [\n  { name = "Opt", qty = 4 },\n  { name = "Island", qty = 20 },\n]\n';

export const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", args, { cwd, env: GIT_ENV, encoding: "utf8", stdio: "pipe" }).trim();

/** A home with one sample deck, and the stores over it. */
export function openDecks(home = scratchFolder()) {
  mkdirSync(join(home, "samples/sample"), { recursive: true });
  writeFileSync(join(home, "samples/sample/deck.deck.toml"), SAMPLE);
  const folder = join(home, "decks");
  const history = new History(folder);
  const decks = new DeckStore(folder, join(home, "samples"), () => catalogue, history);
  decks.ids();
  return {
    home,
    folder,
    history,
    decks,
    add: (name: string, text: string) => addDeck(decks, name, { text, file: "" }, catalogue),
    edit: (id: string, text: string) => replaceList(decks, id, { text, file: "" }, catalogue),
    messages: async (id: string) => (await history.versions(id)).map(({ message }) => message),
  };
}
