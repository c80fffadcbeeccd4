import { type Problem, Refusal } from "../../core/refusal.ts";

const MAKE_ROOM = "Free some space on the disk, and try again.";
const ALLOW = "Check that you may write to Foretell's data folder, or set FORETELL_HOME to one where you may.";

const TROUBLES: readonly (readonly [code: RegExp, cause: string, remedy: string])[] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)$/, "the disk is full", MAKE_ROOM],
  [/^SQLITE_IOERR/, "the disk is full or failing", MAKE_ROOM],
  [/^(EROFS|EACCES|EPERM|SQLITE_PERM|SQLITE_READONLY.*|SQLITE_CANTOPEN.*)$/, "access is denied", ALLOW],
  [/^SQLITE_BUSY/, "another program has locked the database", "Close that program, and try again."],
];

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException | undefined)?.code);

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

/** An error that comes from the state of the disk, in a user's words. Nothing for any other. */
export function storageTrouble(error: unknown, file?: string): Problem | undefined {
  const code = codeOf(error);
  const [, cause, remedy] = TROUBLES.find(([sign]) => sign.test(code)) ?? [];
  if (!cause) return undefined;
  const place = file ?? (error as NodeJS.ErrnoException).path;
  return { file: place, cause: `Foretell cannot use its data, because ${cause} (${code}).`, remedy };
}

/** A storage trouble as a refusal, and any other error as it is. */
export function explained(error: unknown, file?: string): unknown {
  const trouble = storageTrouble(error, file);
  return trouble ? new Refusal(trouble) : error;
}
