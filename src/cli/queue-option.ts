import { type Command, Option } from "commander";
import { Refusal } from "../core/refusal.ts";
import { MAX_CA_BYTES, parseAddress, type QueueAddress } from "../service/queue/address.ts";
import { readTextFile } from "../service/text-file.ts";

export interface QueueOptions {
  readonly queue?: string;
  readonly queueCa?: string;
}

const SHARE_OUT = "do the work on the machines that run `foretell worker` at this redis:// or rediss:// address";

/** For every command that starts or resumes a run. Pass its options on to `withRuns`. */
export function addQueueOptions(command: Command, queue: Option = new Option("--queue <url>", SHARE_OUT)): Command {
  return command.addOption(queue).option("--queue-ca <file>", "trust this certificate authority (PEM) for the queue");
}

/** Not Commander's to parse, since it quotes a value that it rejects. */
export function queueAddressOf({ queue, queueCa }: QueueOptions): QueueAddress | undefined {
  if (queue === undefined && queueCa === undefined) return undefined;
  if (queue === undefined) throw new Refusal({ cause: "--queue-ca needs --queue." });
  const ca = queueCa === undefined ? undefined : readTextFile(queueCa, MAX_CA_BYTES).text;
  return parseAddress(queue, { password: process.env.FORETELL_QUEUE_PASSWORD, ca });
}
