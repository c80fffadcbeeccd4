import { LIST_FILE } from "../decks/file-names.ts";
import type { Repository } from "./repository.ts";

/** A commit that changed a deck's folder. */
export interface Version {
  /** The commit's id. */
  readonly id: string;
  /** The commit before it. A merge gives the one that was made here. */
  readonly parent?: string;
  /** The first line of the commit's message. */
  readonly message: string;
  readonly author: string;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** The same for two versions exactly when their list is the same file. */
  readonly listId: string;
}

/** The deck as it is now, and then the rest, newest first. A merge counts only if it differs from both sides. */
export async function versionsOf(repository: Repository, head: string, deckId: string): Promise<Version[]> {
  const current = await repository.idAt(head, deckId);
  const versions: Version[] = [];
  let found = false;
  for (const { oid, commit } of await repository.log(head)) {
    const folder = await repository.idAt(oid, deckId);
    const parents = await Promise.all(commit.parent.map((parent) => repository.idAt(parent, deckId)));
    const listId = await repository.idAt(oid, `${deckId}/${LIST_FILE}`);
    if (parents.includes(folder) || listId === undefined) continue;
    const { name: author, timestamp } = commit.author;
    const [message] = commit.message.split("\n");
    const version = { id: oid, parent: commit.parent.at(0), message, author, at: timestamp * 1000, listId };
    // A merge that took one side whole can leave the other side's version as the newer.
    const isCurrent: boolean = folder === current && !found;
    found ||= isCurrent;
    if (isCurrent) versions.unshift(version);
    else versions.push(version);
  }
  return versions;
}
