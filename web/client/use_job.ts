import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Work that outlasts this is announced; quicker work would only make the announcement flicker. */
const SLOW_MS = 300;

export interface Job<T> {
  status: "running" | "slow" | "done" | "failed" | "stopped";
  /** The answer if the status is "done", or the part of it that is `partial`. Else, while pending, a stale one. */
  value: T | undefined;
  /** Whether `value` is what this run has published, though it is slow, was stopped or has failed. */
  partial: boolean;
  error: unknown;
  stop(): void;
  retry(): void;
}

interface Progress<T> extends Pick<Job<T>, "status"> {
  run?: AbortController;
  value?: T | undefined;
  partial?: boolean;
  error?: unknown;
}

/** Runs `work` whenever `inputs` change, and aborts the run before. What it publishes is shown once it is slow. */
export function useJob<T>(
  work: (signal: AbortSignal, publish: (part: T) => void) => Promise<T>,
  inputs: unknown[],
): Job<T> {
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useState<Progress<T>>({ status: "running" });
  const run = useMemo(() => new AbortController(), [...inputs, attempt]);
  const published = useMemo((): Pick<Progress<T>, "value" | "partial"> => ({}), [run]);

  useLayoutEffect(() => {
    const report = (next: Progress<T>): void => {
      if (!run.signal.aborted) setProgress(({ value }) => ({ value, ...next, run }));
    };
    let slow = false;
    const timer = setTimeout(() => {
      slow = true;
      report({ status: "slow", ...published });
    }, SLOW_MS);
    function publish(value: T): void {
      Object.assign(published, { value, partial: true });
      if (slow) report({ status: "slow", ...published });
    }
    work(run.signal, publish)
      .then(
        (value) => report({ status: "done", value }),
        (error) => report({ status: "failed", value: undefined, error, ...published }),
      )
      .finally(() => {
        clearTimeout(timer);
        slow = false;
      });
    return () => run.abort();
  }, [run]);

  return {
    // Derived while rendering, so that not one frame shows an old answer as done.
    status: progress.run === run || progress.status === "slow" ? progress.status : "running",
    value: progress.value,
    partial: progress.run === run && progress.partial === true,
    error: progress.error,
    stop() {
      run.abort();
      setProgress({ status: "stopped", run, ...published });
    },
    retry: () => setAttempt((count) => count + 1),
  };
}

export function isPending(job: Job<unknown>): boolean {
  return job.status === "running" || job.status === "slow";
}
