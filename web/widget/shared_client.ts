/** The one engine that all widgets of a page share. */
import { DiceError } from "../../wasm/api/error.ts";
import { EngineClient, EngineFailure, isUnsupported, type Urgency } from "../client/engine_client.ts";
import type { Answers, Request } from "../client/messages.ts";
import { spawnOnMainThread, spawnWorker } from "../client/spawn.ts";

/** In units of work, of about a nanosecond each. */
const BUDGETS = { worker: 1e9, main: 1e8, nowhere: 0 };

export function isTooHeavy(error: unknown): boolean {
  return error instanceof DiceError && error.limit === "work";
}

export class SharedClient extends EngineClient {
  override readonly isShared = true;
  /** Where the engine runs. It moves down this list when it cannot start. */
  #place: "worker" | "main" | "nowhere" = "worker";

  constructor() {
    super(() => (this.#place === "worker" ? spawnWorker() : spawnOnMainThread()));
  }

  override get budget(): number {
    return BUDGETS[this.#place];
  }

  protected override get hasThreads(): boolean {
    return this.#place === "worker";
  }

  /** Runs a job in the best place that works, within the budget of that place. */
  protected override async ask<R extends Request>(
    request: R,
    signal: AbortSignal,
    urgency?: Urgency,
  ): Promise<Answers[R["call"]]> {
    const place = this.#place;
    if (place === "nowhere") throw new EngineFailure("unsupported");
    const budget = Math.min(request.options.budget ?? Infinity, this.budget);
    try {
      return await super.ask({ ...request, options: { ...request.options, budget } }, signal, urgency);
    } catch (error) {
      if (!isUnsupported(error)) throw error;
      if (this.#place === place) this.#place = place === "worker" ? "main" : "nowhere";
      return this.ask(request, signal, urgency);
    }
  }
}
