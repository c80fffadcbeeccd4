/** Ids, dates and durations, which are all that may differ between two runs of one spec. */
const INCIDENTAL = /^(id|run|created_at|elapsed_ms|seconds)$/;

export function digitsOf(report: unknown): unknown {
  return JSON.parse(JSON.stringify(report, (key, value) => (INCIDENTAL.test(key) ? undefined : value)));
}
