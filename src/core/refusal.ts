/** Something wrong with what the user gave us, and where. Plain data, so it crosses processes. */
export interface Problem {
  readonly cause: string;
  readonly remedy?: string;
  readonly file?: string;
  /** Counted from 1. */
  readonly line?: number;
}

export function printProblem({ file, line, cause, remedy }: Problem): string {
  const place = file === undefined ? line && `line ${line}` : line ? `${file}:${line}` : file;
  return [place ? `${place}: ${cause}` : cause, remedy].filter(Boolean).join(" ");
}

/** Bad input, or a question with no sound answer. Any other error is a bug of ours. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly problems: readonly Problem[];

  constructor(...problems: readonly Problem[]) {
    super(problems.map(printProblem).join("\n"));
    this.problems = problems;
  }
}

/** The result, or its refusal as a value. A bug still throws. */
export function orRefusal<Result>(attempt: () => Result): Result | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The result, or nothing if it is refused. */
export function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  const result = orRefusal(attempt);
  return result instanceof Refusal ? undefined : result;
}
