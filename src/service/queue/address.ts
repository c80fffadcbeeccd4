import { X509Certificate } from "node:crypto";
import { Refusal } from "../../core/refusal.ts";

export const MAX_ADDRESS_LENGTH = 2000;
export const MAX_CA_BYTES = 1_000_000;
export const MAX_THREADS = 1024;
const USUAL_PORT = 6379;

/** A Redis or Valkey server, and how to be let in. */
export interface QueueAddress {
  /** Without the password. It is the only form that may be shown or stored. */
  readonly url: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly tls: boolean;
  readonly username?: string;
  readonly password?: string;
  /** Certificates in PEM, trusted in place of the usual authorities. */
  readonly ca?: string;
}

export interface Credentials {
  /** For an address that has none of its own. */
  readonly password?: string;
  readonly ca?: string;
}

/** Never quotes the address, since a malformed one can have its password anywhere. */
function malformed(fault: string): Refusal {
  return new Refusal({
    cause: `The queue's address ${fault}.`,
    remedy:
      "Write it as redis://HOST:PORT, or rediss://HOST:PORT for TLS. " +
      "A password goes before the host, as :PASSWORD@, with any / ? # or % in it percent-encoded.",
  });
}

function decoded(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw malformed("has a % that starts no percent-encoded character");
  }
}

function checkAuthority(ca: string, tls: boolean): void {
  if (!tls) {
    const cause = "A certificate authority is given, but a redis:// address is not encrypted.";
    throw new Refusal({ cause, remedy: "Start the address with rediss:// to use TLS." });
  }
  try {
    new X509Certificate(ca);
  } catch {
    const remedy = "Give a PEM file, which has the line -----BEGIN CERTIFICATE-----.";
    throw new Refusal({ cause: "The certificate authority's file holds no certificate.", remedy });
  }
  if (ca.includes("PRIVATE KEY-----")) {
    const cause = "The certificate authority's file holds a private key as well.";
    throw new Refusal({ cause, remedy: "Give the certificate alone, and leave the key on the server." });
  }
}

export function parseAddress(text: string, { password, ca }: Credentials = {}): QueueAddress {
  if (text.length > MAX_ADDRESS_LENGTH) throw malformed(`is longer than ${MAX_ADDRESS_LENGTH} characters`);
  if (!/^\s*rediss?:\/\//i.test(text)) throw malformed("does not start with redis:// or rediss://");
  if (!URL.canParse(text)) throw malformed("is not a URL");
  const url = new URL(text);
  if (url.hostname === "") throw malformed("names no host");
  const db = /^(?:\/(\d{0,4}))?$/.exec(url.pathname + url.search + url.hash);
  if (!db) throw malformed("has more after its host than a port and a database number");
  // `redis://secret@host` is a password to redis-cli, and would be shown here as a user's name.
  if (url.username !== "" && url.password === "" && !password) throw malformed("names a user but no password");
  const tls = url.protocol === "rediss:";
  if (ca !== undefined) checkAuthority(ca, tls);
  const secrets = { username: decoded(url.username), password: decoded(url.password) ?? (password || undefined), ca };
  url.password = "";
  const host = url.hostname.replace(/^\[|\]$/g, "");
  return { url: url.href, host, port: Number(url.port || USUAL_PORT), db: Number(db[1] ?? 0), tls, ...secrets };
}
