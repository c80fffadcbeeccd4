import { Refusal } from "../refusal.ts";

/** The result, or nothing if it is refused. A bug still throws. */
export function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
