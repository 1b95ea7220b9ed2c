/** What a reader can do about the work on a text: stop it, resume it, and sharpen an estimate. */
import type { Answer, Slot } from "./answer.ts";
import type { Answerer } from "./answerer.ts";
import { isPending, type Job } from "./use_job.ts";

export interface Steering {
  /** Whether the work has ended while the answer on show still waits for some. */
  halted: boolean;
  stop(): void;
  resume(slot: Slot): void;
  sharpen(slot: Slot): void;
}

/** An answer that leaves out lines which were stopped earlier is no more whole than it was then. */
export function steered<T extends Answer>(job: Job<T>, answerer: Answerer): Job<T> & Steering {
  const stopped = job.status === "done" && job.value?.slots.find(({ state }) => state === "stopped");
  const retrying = (change: "resume" | "sharpen") => (slot: Slot) => {
    answerer[change](slot);
    job.retry();
  };
  return {
    ...job,
    ...(stopped && { status: "stopped", partial: true, retry: () => retrying("resume")(stopped) }),
    halted: !!stopped || (job.partial && !isPending(job)),
    stop() {
      if (job.partial && job.value) answerer.stop(job.value);
      job.stop();
    },
    resume: retrying("resume"),
    sharpen: retrying("sharpen"),
  };
}
