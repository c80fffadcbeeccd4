import git, { type GitHttpRequest, type GitHttpResponse, type HttpClient } from "isomorphic-git";
import http from "isomorphic-git/http/web";
import { Refusal } from "../../core/refusal.ts";
import { eitherSignal } from "../either-signal.ts";
import type { Repository } from "./repository.ts";

const NAME = "origin";
/** GitHub, GitLab and Gitea take any name with a token. Bitbucket needs this one. */
const USER = "x-token-auth";
const TIME_LIMIT_MS = 300_000;

/** The remote's address, without any password that was put in it with git. */
export async function remoteUrl(repository: Repository): Promise<string | undefined> {
  const written: string | undefined = await git.getConfig({ ...repository.at, path: `remote.${NAME}.url` });
  return written?.replace(/^(https?:\/\/)[^/]*@/i, "$1");
}

export async function setRemote(repository: Repository, url: string | undefined): Promise<void> {
  if (url === undefined) await git.deleteRemote({ ...repository.at, remote: NAME });
  else await git.addRemote({ ...repository.at, remote: NAME, url, force: true });
}

/** Refuses an address that cannot be synced with, or that would show the token to others. Never repeats it. */
export function checkRemoteUrl(written: string): string {
  const url = URL.parse(written.trim());
  if (!url || !/^https?:$/.test(url.protocol)) {
    const remedy =
      "Use the repository's HTTPS address, such as https://github.com/you/decks.git. SSH is not supported.";
    throw new Refusal({ cause: "This is not the web address of a git repository.", remedy });
  }
  if (url.username || url.password || url.search) {
    const remedy = "Give the address alone, and put the token in its own field.";
    throw new Refusal({
      cause: "The address holds a name, a password or a query, and would be stored in the open.",
      remedy,
    });
  }
  if (url.protocol === "http:" && !["127.0.0.1", "localhost", "[::1]"].includes(url.hostname)) {
    throw new Refusal({
      cause: "An http:// address would send your decks and token unencrypted.",
      remedy: "Use https://.",
    });
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** One conversation with the remote, over git's own protocol. Every failure is a `Refusal` that leaves out the token. */
export class Remote {
  readonly #repository: Repository;
  readonly #url: string;
  readonly #token?: string;
  readonly #signal: AbortSignal;
  #branch?: string;

  constructor(repository: Repository, url: string, token: string | undefined, signal?: AbortSignal) {
    this.#repository = repository;
    this.#url = checkRemoteUrl(url);
    this.#token = token;
    this.#signal = eitherSignal(AbortSignal.timeout(TIME_LIMIT_MS), signal);
  }

  /** The newest commit of the remote's default branch. Nothing while the remote is empty. */
  fetch(): Promise<string | undefined> {
    return this.#talk(async () => {
      const ours = `refs/heads/${await this.#repository.branch()}`;
      const refs = await git.listServerRefs({ ...this.#options(), protocolVersion: 1, symrefs: true });
      const branches = refs.filter(({ ref }) => ref.startsWith("refs/heads/"));
      const named = (name: string | undefined): (typeof refs)[number] | undefined =>
        branches.find(({ ref }) => ref === name);
      const theirs = named(refs.find(({ ref }) => ref === "HEAD")?.target) ?? named(ours) ?? branches.at(0);
      this.#branch = theirs?.ref ?? ours;
      if (!theirs) return undefined;
      const { fetchHead } = await git.fetch({
        ...this.#repository.at,
        ...this.#options(),
        remote: NAME,
        remoteRef: theirs.ref,
      });
      return fetchHead ?? theirs.oid;
    });
  }

  /** False if the remote has moved on from `fetched`. */
  push(fetched: string | undefined): Promise<boolean> {
    return this.#talk(async () => {
      const target = { remote: NAME, ref: await this.#repository.branch(), remoteRef: this.#branch };
      try {
        await git.push({ ...this.#repository.at, ...this.#options(), ...target });
        return true;
      } catch (error) {
        // A lost race is told in several ways, by the library or in the host's own words.
        const refs = await git.listServerRefs({ ...this.#options(), protocolVersion: 1 });
        if (refs.find(({ ref }) => ref === this.#branch)?.oid !== fetched) return false;
        throw error;
      }
    });
  }

  #options(): { http: HttpClient; url: string; onAuth: () => { username: string; password: string } | undefined } {
    const request = async (asked: GitHttpRequest): Promise<GitHttpResponse> => {
      // The decks and the token go only where the user said.
      const response = await http.request({ ...asked, signal: this.#signal, fetchOptions: { redirect: "manual" } });
      const location = Math.floor(response.statusCode / 100) === 3 && response.headers?.location;
      const moved = location && URL.parse(location, asked.url);
      if (!moved) return response;
      const url = moved.origin + moved.pathname.replace(/\/(info\/refs|git-\w+-pack)$/, "");
      throw new Refusal({
        file: this.#url,
        cause: `The remote says that the repository has moved to ${this.#withoutToken(url)}.`,
        remedy: "If that is yours, give that address.",
      });
    };
    const onAuth = (): { username: string; password: string } | undefined =>
      this.#token ? { username: USER, password: this.#token } : undefined;
    return { http: { request }, url: this.#url, onAuth };
  }

  async #talk<Result>(talk: () => Promise<Result>): Promise<Result> {
    try {
      return await talk();
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal({ file: this.#url, ...this.#explain(error as Error) });
    }
  }

  #explain(error: Error): { cause: string; remedy?: string } {
    const status = error instanceof git.Errors.HttpError ? error.data.statusCode : undefined;
    if (this.#signal.aborted) return { cause: "The sync was stopped, or the remote did not answer in five minutes." };
    if (status === 401 || status === 403) {
      return {
        cause: this.#token ? "The remote refused the token." : "The remote needs a token.",
        remedy: "Give one that can read and write this repository.",
      };
    }
    if (status === 404 || error instanceof git.Errors.SmartHttpError) {
      return {
        cause: "There is no git repository at this address.",
        remedy: "Create an empty one there, or check the address and the token.",
      };
    }
    if (status) return { cause: `The remote answered HTTP ${status}.`, remedy: "Try again later." };
    const { message } = (error.cause ?? error) as Error;
    const reason = this.#withoutToken(message);
    if (error instanceof git.Errors.GitPushError) return { cause: `The remote refused the changes. ${reason}` };
    return { cause: `The sync failed (${reason}).`, remedy: "Check that you are online, and try again." };
  }

  /** For the remote's own words, which may repeat what it was sent. */
  #withoutToken(words: string): string {
    const secrets = this.#token ? [btoa(`${USER}:${this.#token}`), this.#token] : [];
    return secrets
      .reduce((text, secret) => text.replaceAll(secret, "…"), words)
      .slice(0, 300)
      .trim();
  }
}
