/**
 * The engine as seen from the main thread: a queue of requests, lightest first, in front of one worker, started on first
 * use. A second one is started only for what must not wait behind a long job.
 */
import type { DiceError } from "../../wasm/api/error.ts";
import { DEFAULT_BUDGET } from "../../wasm/api/options.ts";
import type { Outline } from "../../wasm/api/outline.ts";
import { plainSides, reviveContestOf, reviveEvaluation, valueOrThrow } from "../../wasm/api/revive.ts";
import type {
  Advice,
  AdviceOptions,
  Contest,
  Distribution,
  Evaluation,
  Options,
  RollOptions,
  Sample,
  Span,
  Ways,
  WaysOptions,
} from "../../wasm/api/types.ts";
import type { Answers, Reply, Request } from "./messages.ts";

/**
 * How long an unwanted job may run before its worker is replaced. Most finish sooner, and a terminated worker can
 * hold a core for seconds, so replacing one on every keystroke would be slower than waiting.
 */
const GRACE_MS = 300;

/** A job that has run so long is taken for a long one. */
export const LONG_MS = 100;

export interface Report extends Evaluation {
  errors: DiceError[];
}

/** The worker could not start ("unsupported"), or died on a job ("crashed"). The next request gets a new one. */
export class EngineFailure extends Error {
  constructor(readonly kind: "unsupported" | "crashed") {
    super(`The engine failed: ${kind}`);
  }
}

export function isUnsupported(error: unknown): boolean {
  return error instanceof EngineFailure && error.kind === "unsupported";
}

/** What the client uses of a worker. */
export interface EngineThread {
  postMessage(message: Request | ArrayBuffer): void;
  onmessage: ((event: MessageEvent<Reply>) => void) | null;
  onmessageerror: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  terminate(): void;
}

export interface Urgency {
  /** Whether every other job goes first. */
  canWait?: boolean;
  /** Whether it is to run beside the others. */
  isAside?: boolean;
}

interface Job extends Urgency {
  request: Request;
  resolve(answer: Answers[keyof Answers]): void;
  reject(reason: unknown): void;
}

/** The most that a job may hold up the others by. Those about a result that is already there count as nothing. */
function weightOf({ request, canWait }: Job): number {
  if (canWait) return Number.MAX_VALUE;
  return request.call === "evaluate" ? (request.options.budget ?? DEFAULT_BUDGET) : 0;
}

export class EngineClient {
  /** Whether several texts wait for this engine. */
  readonly isShared: boolean = false;
  readonly #spawn: () => Promise<EngineThread>;
  #worker: EngineThread | undefined;
  #ready = false;
  #spawning = false;
  #waiting: Job[] = [];
  #spare: EngineClient | undefined;
  #running: { job: Job; since: number } | undefined;

  constructor(spawn: () => Promise<EngineThread>) {
    this.#spawn = spawn;
  }

  /** The units of work that a line is allowed. */
  get budget(): number {
    return DEFAULT_BUDGET;
  }

  /** Whether two jobs can run at once. */
  protected get hasThreads(): boolean {
    return true;
  }

  /** Every result and every error of a source. Aborting rejects at once, with the signal's reason. */
  async evaluate(source: string, options: Options, signal: AbortSignal, urgency?: Urgency): Promise<Report> {
    return reviveEvaluation(await this.ask({ call: "evaluate", source, options }, signal, urgency), source);
  }

  /** The language of a source and its lines, with nothing computed. */
  outline(source: string, focus: Span | undefined, options: Options, signal: AbortSignal): Promise<Outline> {
    return this.ask({ call: "outline", source, focus, options }, signal);
  }

  /** Sets results of `evaluate` against each other. Rejects with a DiceError if the engine refuses. */
  async contest(sides: Distribution[], options: Options, signal: AbortSignal): Promise<Contest> {
    return reviveContestOf(sides, await this.ask({ call: "contest", sides: plainSides(sides), options }, signal));
  }

  /** One page of ways. Rejects with a DiceError if the engine refuses. */
  async ways(source: string, total: number, options: WaysOptions, signal: AbortSignal): Promise<Ways> {
    return valueOrThrow(await this.ask({ call: "ways", source, total, options }, signal), source);
  }

  /** The options of a choice, best first. Rejects with a DiceError if the engine refuses. */
  async advise(source: string, options: AdviceOptions, signal: AbortSignal): Promise<Advice[]> {
    return valueOrThrow(await this.ask({ call: "advise", source, options }, signal), source);
  }

  /** One roll of each result. Rejects with a DiceError if the engine refuses. */
  async roll(source: string, options: RollOptions, signal: AbortSignal): Promise<Sample[]> {
    return valueOrThrow(await this.ask({ call: "roll", source, options }, signal), source);
  }

  protected ask<R extends Request>(request: R, signal: AbortSignal, urgency?: Urgency): Promise<Answers[R["call"]]> {
    const isAboutResult = request.call !== "evaluate" && request.call !== "outline";
    const isHeldUp = isAboutResult && this.#running && performance.now() - this.#running.since > LONG_MS;
    if (!this.hasThreads || !(urgency?.isAside || isHeldUp)) return this.#enqueue(request, signal, urgency);
    this.#spare ??= new EngineClient(this.#spawn);
    return this.#spare.#enqueue(request, signal).catch((error) => {
      if (!isUnsupported(error)) throw error;
      return this.#enqueue(request, signal);
    });
  }

  #enqueue<R extends Request>(request: R, signal: AbortSignal, urgency?: Urgency): Promise<Answers[R["call"]]> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const job: Job = { ...urgency, request, resolve: resolve as Job["resolve"], reject };
      signal.addEventListener("abort", () => this.#abandon(job, signal.reason), { once: true });
      this.#waiting.push(job);
      this.#waiting.sort((a, b) => weightOf(a) - weightOf(b));
      this.#advance();
    });
  }

  #abandon(job: Job, reason: unknown): void {
    job.reject(reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (this.#running?.job !== job) return;
    const replaceIfStillBusy = (): void => {
      if (this.#running?.job === job) this.#replaceWorker();
    };
    setTimeout(replaceIfStillBusy, this.#running.since + GRACE_MS - performance.now());
  }

  #advance(): void {
    const [job] = this.#waiting;
    if (!job || this.#running || this.#spawning) return;
    if (!this.#worker) {
      void this.start();
    } else if (this.#ready) {
      this.#waiting.shift();
      this.#running = { job, since: performance.now() };
      this.#worker.postMessage(job.request);
    }
  }

  /** Starts the worker ahead of its first job. It never rejects: a failure is left for that job to meet. */
  async start(): Promise<void> {
    if (this.#worker || this.#spawning) return;
    this.#spawning = true;
    try {
      this.#worker = await this.#spawn();
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onmessageerror = () => this.#fail();
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#fail();
      };
    } catch {
      this.#fail();
    } finally {
      this.#spawning = false;
    }
  }

  #receive(reply: Reply): void {
    if (reply.status === "failed") {
      this.#fail();
      return;
    }
    if (reply.status === "answered") this.#running?.job.resolve(reply.answer);
    if (reply.status === "answered" && reply.bloated) {
      this.#replaceWorker();
      return;
    }
    this.#ready = true;
    this.#running = undefined;
    // Whoever was answered may go on with a light job, which must not find a heavy one started.
    if (reply.status === "answered") setTimeout(() => this.#advance());
    else this.#advance();
  }

  #fail(): void {
    if (this.#ready) this.#running?.job.reject(new EngineFailure("crashed"));
    else for (const job of this.#waiting.splice(0)) job.reject(new EngineFailure("unsupported"));
    this.#replaceWorker();
  }

  #replaceWorker(): void {
    if (this.#worker) {
      // A reply that is already on its way must not be taken for the next job's.
      this.#worker.onmessage = this.#worker.onmessageerror = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = this.#running = undefined;
    this.#ready = false;
    this.#advance();
  }
}
