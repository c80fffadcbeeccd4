import { deflateSync } from "node:zlib";
import { zipSync } from "fflate";
import git from "isomorphic-git";
import { isWorkingFile, type Repository } from "./repository.ts";

const FOLDER = "foretell-decks";
const CONFIG = "[core]\n\trepositoryformatversion = 0\n\tbare = false\n";

/**
 * A zip of the decks and their whole history, whose folder `git clone` reads. Its `.git` is written afresh, so that
 * nothing of the real one's configuration, hooks or remote goes with it.
 */
export async function archive(repository: Repository, head: string): Promise<Uint8Array<ArrayBuffer>> {
  const branch = await repository.branch();
  const files: Record<string, Uint8Array> = {
    ".git/HEAD": Buffer.from(`ref: refs/heads/${branch}\n`),
    ".git/config": Buffer.from(CONFIG),
    [`.git/refs/heads/${branch}`]: Buffer.from(`${head}\n`),
  };
  for (const oid of await repository.objects(head)) {
    const { type, object } = await git.readObject({ ...repository.at, oid, format: "content" });
    const bytes = object as Uint8Array;
    files[`.git/objects/${oid.slice(0, 2)}/${oid.slice(2)}`] = deflateSync(
      Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes]),
    );
  }
  for (const [path, blob] of await repository.tree(head)) {
    if (isWorkingFile(path, blob)) files[path] = await repository.read(blob.oid);
  }
  const entries = Object.entries(files).map(([path, bytes]) => [
    `${FOLDER}/${path}`,
    [bytes, { level: path.startsWith(".git/") ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
