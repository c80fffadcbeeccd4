import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { Refusal } from "../../../core/refusal.ts";

/** Several times the length of a tag that held every card. */
export const MAX_LINE_LENGTH = 20_000_000;

const FETCH_AGAIN = "Download it again.";

async function* unzipped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const rest = chunks[Symbol.asyncIterator]();
  const first = await rest.next();
  if (first.done) return;
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  // Gzip's first byte is a control character, which no JSON starts with. Any failure reaches the reader below.
  yield* first.value[0] === 0x1f ? pipeline(whole(), createGunzip({ chunkSize: 1 << 16 }), () => {}) : whole();
}

function refusalOf(error: unknown, file: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "Z_BUF_ERROR") return new Refusal({ file, cause: "The file is cut short.", remedy: FETCH_AGAIN });
  if (code === "Z_DATA_ERROR") return new Refusal({ file, cause: "The file is damaged.", remedy: FETCH_AGAIN });
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
    return new Refusal({ file, cause: "This is not UTF-8 text.", remedy: "Use the file as Scryfall serves it." });
  }
  return syscall ? new Refusal({ file, cause: `The file cannot be read (${code}).` }) : error;
}

/**
 * Hands over each record of a bulk file, plain or gzipped. Scryfall's older files are an array with a record on each
 * line, and read the same. A line that is not JSON stops it all, since that is what a file cut short looks like.
 */
export async function readJsonLines(
  file: string,
  chunks: AsyncIterable<Uint8Array>,
  take: (record: unknown, line: number) => void,
): Promise<void> {
  let line = 0;
  let inArray = false;
  const readLine = (written: string): void => {
    line++;
    const text = written.trim();
    if (text === "[" || text === "]") inArray = text === "[";
    else if (text !== "") take(parseLine(inArray && text.endsWith(",") ? text.slice(0, -1) : text, file, line), line);
  };

  const decoder = new TextDecoder("utf-8", { fatal: true });
  let unfinished = "";
  try {
    for await (const chunk of unzipped(chunks)) {
      const lines = decoder.decode(chunk, { stream: true }).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      lines.forEach(readLine);
      if (unfinished.length > MAX_LINE_LENGTH) {
        const cause = `This line is over ${MAX_LINE_LENGTH.toLocaleString("en")} characters.`;
        throw new Refusal({ file, line: line + 1, cause, remedy: "A bulk file has one record on each line." });
      }
    }
    readLine(unfinished + decoder.decode());
  } catch (error) {
    throw refusalOf(error, file);
  }
  if (inArray) throw new Refusal({ file, line, cause: "The file is cut short.", remedy: FETCH_AGAIN });
}

function parseLine(text: string, file: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const remedy = "A bulk file has one record on each line. If this is its last line, it was cut short.";
    throw new Refusal({ file, line, cause: "This line is not a whole JSON record.", remedy });
  }
}
