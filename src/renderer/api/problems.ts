import { ORPCError } from "@orpc/client";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { useConnection } from "./connection.ts";

/** What to tell the user about any error: a refusal's own problems, whether from here or the service, or else one. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof Refusal) return error.problems;
  if (error instanceof ORPCError && error.code === "REFUSED") return (error.data as Refusal).problems;
  if (error instanceof ORPCError && error.code === "BAD_REQUEST") {
    const issues: readonly { message: string; path?: string[] }[] = error.data?.issues ?? [error];
    return issues.map(({ message, path = [] }) => ({ cause: [path.join("."), message].filter(Boolean).join(": ") }));
  }
  if (useConnection.getState().lost) {
    return [{ cause: "Foretell is no longer running.", remedy: "Start it again, and open the address it prints." }];
  }
  return [{ cause: `Something went wrong inside Foretell: ${error instanceof Error ? error.message : error}` }];
}
