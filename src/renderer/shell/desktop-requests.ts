import { Refusal } from "../../core/refusal.ts";
import { client } from "../api/client.ts";
import { toastError } from "../components/toast.tsx";
import { ACTIONS, go, openDecks } from "./commands.ts";

/** Does what the native menu, a notification or the system asks, for as long as the connection lasts. */
export async function followRequests(): Promise<void> {
  for await (const request of await client.app.requests()) {
    if (request.type === "command") ACTIONS[request.id]();
    else if (request.type === "go") go(request.path);
    else {
      if (request.problems.length > 0) toastError(new Refusal(...request.problems));
      openDecks(request.files.map(({ name, text }) => new File([text], name)));
    }
  }
}
