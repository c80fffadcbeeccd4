import { orRefusal, Refusal } from "../refusal.ts";

/** The result, or nothing if it is refused. A bug still throws. */
export function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  const result = orRefusal(attempt);
  return result instanceof Refusal ? undefined : result;
}
