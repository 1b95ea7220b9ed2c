import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Work that outlasts this is announced; quicker work would only make the announcement flicker. */
const SLOW_MS = 300;

export interface Job<T> {
  status: "running" | "slow" | "done" | "failed" | "stopped";
  /** The answer if the status is "done". While running or slow, the previous answer, which is stale. */
  value: T | undefined;
  error: unknown;
  stop(): void;
  retry(): void;
}

type Progress<T> = Pick<Job<T>, "status"> & { run?: AbortController; value?: T | undefined; error?: unknown };

/** Runs `work` whenever `inputs` change, and aborts the run before. */
export function useJob<T>(work: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Job<T> {
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useState<Progress<T>>({ status: "running" });
  const run = useMemo(() => new AbortController(), [...inputs, attempt]);

  useLayoutEffect(() => {
    const report = (next: Progress<T>): void => {
      if (!run.signal.aborted) setProgress(({ value }) => ({ value, ...next, run }));
    };
    const timer = setTimeout(() => report({ status: "slow" }), SLOW_MS);
    work(run.signal)
      .then(
        (value) => report({ status: "done", value }),
        (error) => report({ status: "failed", value: undefined, error }),
      )
      .finally(() => clearTimeout(timer));
    return () => run.abort();
  }, [run]);

  return {
    // Derived while rendering, so that not one frame shows an old answer as done.
    status: progress.run === run || progress.status === "slow" ? progress.status : "running",
    value: progress.value,
    error: progress.error,
    stop() {
      run.abort();
      setProgress({ status: "stopped", run });
    },
    retry: () => setAttempt(attempt + 1),
  };
}

export function isPending(job: Job<unknown>): boolean {
  return job.status === "running" || job.status === "slow";
}
