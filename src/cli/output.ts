export const EXIT = { ok: 0, failed: 1, refused: 2, interrupted: 130 } as const;

/** Stdout is for programs: one JSON value, or the file that was asked for. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** A queue's address that is typed in the wrong place is quoted back as an unknown option or a missing file. */
export const hidePasswords = (text: string): string => text.replace(/(rediss?:\/+)[^\s@]*:\S*@/gi, "$1***@");

/** Stderr is for people. */
export function tell(text: string): void {
  // Text from a file must not be able to drive the terminal.
  process.stderr.write(
    `${hidePasswords(text)
      .replace(/\n$/, "")
      .replace(/[^\P{Cc}\n]/gu, " ")}\n`,
  );
}

/** Rewrites one line of a terminal, and writes nothing to a pipe or a log. An empty text clears the line. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}
