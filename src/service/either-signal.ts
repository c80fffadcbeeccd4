/**
 * `AbortSignal.any`, which the oldest Electron that the app is tested in lacks. `own` must abort in the end, since
 * that is what lets go of the caller's signal.
 */
export function eitherSignal(own: AbortSignal, callers?: AbortSignal): AbortSignal {
  const either = new AbortController();
  for (const signal of callers ? [callers, own] : [own]) {
    if (signal.aborted) either.abort(signal.reason);
    else signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
  }
  return either.signal;
}
