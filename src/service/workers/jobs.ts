export interface JobControl<Progress> {
  /** Aborted on cancel. The worker is killed half a second later, so a job must survive that too. */
  readonly signal: AbortSignal;
  /** Each call is one message to the host, so a few a second is plenty. */
  onProgress(progress: Progress): void;
}

/** Slow work that is not a run. Its input, progress and output are plain JSON, and it may throw a `Refusal`. */
export type Job<Input, Progress, Output> = (input: Input, control: JobControl<Progress>) => Promise<Output>;

export type JobLoaders = Readonly<Record<string, () => Promise<Job<never, unknown, unknown>>>>;

/** What `WorkerPool.job` can run, as `name: async () => (await import("…")).job`. */
export const JOBS = {
  sync: async () => (await import("../cards/sync/sync.ts")).sync,
  readImport: async () => (await import("../collection/read-import.ts")).readImport,
  archiveHome: async () => (await import("../safety/archive-home.ts")).archiveHome,
} satisfies JobLoaders;

export type JobName = keyof typeof JOBS;

type Parts<Name extends JobName> = (typeof JOBS)[Name] extends () => Promise<
  Job<infer Input, infer Progress, infer Output>
>
  ? { input: Input; progress: Progress; output: Output }
  : never;

export type JobInput<Name extends JobName> = Parts<Name>["input"];
export type JobProgress<Name extends JobName> = Parts<Name>["progress"];
export type JobOutput<Name extends JobName> = Parts<Name>["output"];
