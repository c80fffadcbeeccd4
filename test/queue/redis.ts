import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { Redis } from "ioredis";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A self-signed certificate for 127.0.0.1, which is its own authority. */
export function certificateIn(folder: string, name: string) {
  const [cert, key] = ["crt", "key"].map((ending) => join(folder, `${name}.${ending}`));
  const request = "req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test".split(" ");
  const rest = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key];
  execFileSync("openssl", [...request, ...rest], { stdio: "pipe" });
  return { cert, key };
}

export interface RedisOptions {
  password?: string;
  tls?: { cert: string; key: string };
}

/** A server of its own on loopback, which keeps its data only if it is told to `SAVE`. */
export async function startRedis(folder: string, { password, tls }: RedisOptions = {}) {
  const port = await freePort();
  const args = [
    ...["--bind", "127.0.0.1", "--dir", folder, "--save", ""],
    ...(password ? ["--requirepass", password] : []),
    ...(tls
      ? [
          "--port",
          0,
          "--tls-port",
          port,
          "--tls-cert-file",
          tls.cert,
          "--tls-key-file",
          tls.key,
          "--tls-auth-clients",
          "no",
        ]
      : ["--port", port]),
  ].map(String);
  let kill = async () => {};

  async function start() {
    const server = spawn(process.env.REDIS_SERVER ?? "redis-server", args);
    let log = "";
    await new Promise((resolve, reject) => {
      server.stdout.on("data", (chunk) => {
        log += chunk;
        if (/ready to accept connections/i.test(log)) resolve(undefined);
      });
      server.on("error", reject).on("close", () => reject(new Error(`Redis ended:\n${log}`)));
    });
    kill = async () => void (server.kill("SIGKILL") && (await once(server, "close")));
  }

  async function call<Answer>(command: string, ...values: (string | number)[]) {
    const client = new Redis({ host: "127.0.0.1", port, password, tls: tls && { ca: readFileSync(tls.cert) } });
    return (await client.call(command, ...values).finally(() => client.disconnect())) as Answer;
  }

  await start();
  return {
    port,
    url: `${tls ? "rediss" : "redis"}://127.0.0.1:${port}`,
    start,
    kill: () => kill(),
    call,
    keys: () => call<string[]>("KEYS", "*"),
  };
}
