import { once } from "node:events";
import type { Command } from "commander";
import { printProblem } from "../../core/refusal.ts";
import { openHome } from "../../service/home.ts";
import { serve } from "../../service/serve/server.ts";
import { Service } from "../../service/service.ts";
import { interruptSignal } from "../interrupt.ts";
import { tell } from "../output.ts";
import { wholeNumber } from "../whole-number.ts";

export function define(command: Command): void {
  command
    .description("serve the app to a browser on this machine")
    .option("--port <number>", "the port on 127.0.0.1 (default: any that is free)", wholeNumber(0, 65_535))
    .action(async ({ port = 0 }: { port?: number }) => {
      const service = new Service(openHome());
      for (const notice of service.notices) tell(`warning: ${printProblem(notice)}`);
      try {
        const server = await serve(service, port);
        const interrupted = once(interruptSignal(), "abort");
        // On one line, so that a script can read it while the server runs on.
        process.stdout.write(`${JSON.stringify({ url: server.url })}\n`);
        tell(`Foretell is at ${server.url}\nPress Ctrl-C to stop it.`);
        await interrupted;
        await server.close();
      } finally {
        await service.close();
      }
    });
}
