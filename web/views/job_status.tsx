import { DiceError } from "../../wasm/api/error.ts";
import { EngineFailure } from "../client/engine_client.ts";
import type { Job } from "../client/use_job.ts";
import type { ViewText } from "../locales/views_en.ts";
import { useHost } from "./context.ts";

/** What is wrong, then what to do. A Chinese full stop brings its own space. */
export function errorText({ message, hint = "" }: Pick<DiceError, "message" | "hint">): string {
  return [message, hint].join(message.endsWith("。") ? "" : " ");
}

function failureText(error: unknown, text: ViewText): string {
  if (error instanceof DiceError) return errorText(error);
  return text.failures[error instanceof EngineFailure ? error.kind : "crashed"];
}

/** Says why there is no answer yet, and offers to stop or to try again. Empty for quick and for finished work. */
export function JobStatus({ job }: { job: Job<unknown> }) {
  const { text } = useHost();
  const slow = job.status === "slow";
  return (
    <div role="status">
      {job.status !== "running" && job.status !== "done" && (
        <p class="pw-job" data-status={job.status}>
          {slow && <span class="pw-spinner" />}
          <span>
            {slow ? text.calculating : job.status === "stopped" ? text.stopped : failureText(job.error, text)}
          </span>
          <button type="button" class="pw-button" onClick={slow ? job.stop : job.retry}>
            {slow ? text.stop : text.retry}
          </button>
        </p>
      )}
    </div>
  );
}
