/** Aborts at Ctrl-C or SIGTERM, which then no longer end the process: the caller has to wind down. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  // Not `once`: one Ctrl-C arrives twice, from the terminal and through the launcher.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => controller.abort());
  return controller.signal;
}
