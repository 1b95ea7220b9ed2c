/**
 * Computes some lines of a text in a few calls, the quick ones first, so that a slow line holds up no other. A slow
 * line is estimated meanwhile, in another worker, so that it is none the slower for that.
 */
import type { DiceError } from "../../wasm/api/error.ts";
import { transferables } from "../../wasm/api/plain.ts";
import { plainFormOf } from "../../wasm/api/revive.ts";
import type { Options, Result, Span } from "../../wasm/api/types.ts";
import { LONG_MS, type Report, type Urgency } from "./engine_client.ts";
import { Estimates, FIRST_BUDGET, hasEstimate, isRefused } from "./estimates.ts";
import type { LineAnswer, Place } from "./relocate.ts";

/** The share of the budget that a quick call has: about a tenth of a second. */
export const QUICK_SHARE = 1 / 50;
/** A slow line may starve those after it, so they get further quick calls without it. */
const MOST_QUICK_CALLS = 3;
/** More slow lines than this go in one call, where they share a budget and the rolls that they have in common. */
const MOST_ALONE = 8;

/** The engine limits the results of one call. These bytes are as much as the page holds on to between calls. */
export const MOST_BYTES = 128 * 2 ** 20;

/** The engine's limit on results and errors, at which a call stops. */
const MOST_ENTRIES = 10_000;

/** The lines of one call share these limits, so a line that passed one may fit in another call. */
const SHARED_LIMITS = ["work", "memory", "results", "recursion", "plan"];

/** Hands out items, which are in the order of the source, to each line in turn. */
export function dealer<T extends { span: Span }>(items: T[]): (line: Span) => T[] {
  let next = 0;
  return ({ start, end }) => {
    const first = next;
    const within = (item: T | undefined): boolean => !!item && item.span.start >= start && item.span.end <= end;
    while (within(items[next])) next++;
    return items.slice(first, next);
  };
}

/** Undefined unless the report falls into these lines, which it does not where a limit on the whole call cut it short. */
function byLine(report: Report, lines: Place[]): LineAnswer[] | undefined {
  const [resultsOf, errorsOf] = [dealer(report.results), dealer(report.errors)];
  const answers = lines.map((place) => ({ place, results: resultsOf(place), errors: errorsOf(place) }));
  const size = answers.reduce((sum, { results, errors }) => sum + results.length + errors.length, 0);
  const isFull = size >= MOST_ENTRIES;
  return size === report.results.length + report.errors.length && !isFull ? answers : undefined;
}

/** Whether a call with more room might give more. A contest loses its margin when the budget runs low. */
export function isCutShort({ results, errors }: Pick<Report, "results" | "errors">): boolean {
  const noMargin = results.some((result) => result.kind === "contest" && !result.margin);
  return noMargin || hasEstimate({ results }) || errors.some(({ limit = "" }) => SHARED_LIMITS.includes(limit));
}

export function bytesOf(results: Result[]): number {
  const tables = results.flatMap((result) =>
    result.kind === "contest" ? [...result.sides, result.margin ?? []].flat() : result,
  );
  return transferables(tables.map(plainFormOf)).reduce((sum, { byteLength }) => sum + byteLength, 0);
}

/** Several calls may meet the same mistake in a definition. */
function merged(known: DiceError[], found: DiceError[]): DiceError[] {
  const isNew = ({ span }: DiceError): boolean =>
    !known.some((old) => old.span.start === span.start && old.span.end === span.end);
  return [...known, ...found.filter(isNew)].sort((a, b) => a.span.start - b.span.start);
}

export interface Question {
  places: Place[];
  /** The budget of each line that has more than the usual one, by its place. */
  raised: Map<number, number>;
  usual: number;
  /** The places of the lines that are not to be computed. */
  stopped: Set<number>;
  /** Whether other texts wait for the engine, so that even a lone line is first given a quick call. */
  isShared: boolean;
  /** The rolls that the reader has asked for, by place. Undefined if no line may be estimated. */
  sharpened: Map<number, number> | undefined;
  signal: AbortSignal;
  ask(options: Options, signal: AbortSignal, urgency?: Urgency): Promise<Report>;
  /** Called after each call, unless the run is broken. */
  onStep(): void;
}

export class LineRun {
  readonly #question: Question;
  readonly #estimates: Estimates;
  /** Ends the estimates that are made meanwhile. */
  readonly #meanwhile = new AbortController();
  /** The engine's last report, for what it says of the text as a whole. */
  last: Report | undefined;
  /** Set once a report does not fall into lines. The text must then be computed whole. */
  broken = false;

  /** `answers` and `estimates` have a place for each line, and the run fills those of `answers` that are undefined. */
  constructor(
    question: Question,
    readonly answers: (LineAnswer | undefined)[],
    estimates: (LineAnswer | undefined)[],
  ) {
    this.#question = question;
    this.#estimates = new Estimates(this.#estimate, estimates, question.sharpened ?? new Map(), question.onStep);
  }

  get pending(): number[] {
    return this.answers.flatMap((answer, line) => (answer ? [] : line));
  }

  /** For each line, its answer or the estimate that stands for it. */
  get shown(): (LineAnswer | undefined)[] {
    return this.answers.map((answer, line) => this.#estimates.shown(line, answer));
  }

  async run(): Promise<void> {
    const { raised, sharpened, signal, usual } = this.#question;
    const { pending } = this;
    const end = (): void => this.#meanwhile.abort();
    signal.addEventListener("abort", end);
    await this.#computeAll().finally(end);
    if (!sharpened || this.broken) return;
    // A line that has no room for the usual rolls may have it for a few.
    const refused = pending.filter((line) => this.answers[line] && isRefused(this.answers[line]));
    for (const line of refused.slice(0, MOST_ALONE)) await this.#estimates.few(line, raised.get(line) ?? usual);
    for (const line of pending) await this.#estimates.sharpen(line, this.answers[line]);
  }

  async #computeAll(): Promise<void> {
    const { raised, usual, stopped, isShared, sharpened } = this.#question;
    const due = (): number[] => (this.broken ? [] : this.pending.filter((line) => !stopped.has(line)));
    const long = new Promise((resolve) => setTimeout(resolve, LONG_MS));
    let untried = due();
    for (let call = 0; call < MOST_QUICK_CALLS && untried.length > (call === 0 && !isShared ? 1 : 0); call++) {
      await this.#compute(untried, usual * QUICK_SHARE, true);
      untried = untried.filter((line) => !this.broken && !this.answers[line]).slice(1);
    }
    for (const line of sharpened?.keys() ?? []) await this.#estimates.sharpen(line, this.answers[line]);
    // Their failure is no failure of the lines.
    if (sharpened) long.then(() => this.#estimateMeanwhile(due().slice(0, MOST_ALONE))).catch(() => {});
    const slow = due().filter((line) => !raised.has(line));
    while (slow.length > 0 && !this.broken) {
      const together = slow.length > MOST_ALONE || this.#bytes() > MOST_BYTES;
      await this.#compute(slow.splice(0, together ? slow.length : 1), usual);
    }
    for (const line of due()) await this.#compute([line], raised.get(line) ?? usual);
  }

  async #estimateMeanwhile(lines: number[]): Promise<void> {
    const aside = { isAside: true };
    const budget = Math.min(this.#question.usual, FIRST_BUDGET);
    for (const line of lines) if (!this.answers[line]) await this.#estimates.few(line, budget, aside);
    for (const line of lines) if (!this.answers[line]) await this.#estimates.usual(line, aside);
  }

  readonly #estimate = async (line: number, options: Options, urgency?: Urgency): Promise<LineAnswer | undefined> => {
    const { ask, places, raised, usual, signal } = this.#question;
    const some = { lines: [line], budget: raised.get(line) ?? usual, ...options };
    return byLine(await ask(some, urgency ? this.#meanwhile.signal : signal, urgency), places)?.[line];
  };

  #bytes(): number {
    return bytesOf(this.answers.flatMap((answer) => answer?.results ?? []));
  }

  async #compute(lines: number[], budget: number, isTrial = false): Promise<void> {
    const { ask, places, signal, onStep } = this.#question;
    this.last = await ask({ lines, budget, ...(isTrial && { method: "exact" }) }, signal);
    const found = byLine(this.last, places);
    this.broken ||= !found;
    const asked = new Set(lines);
    for (const [line, answer] of found?.entries() ?? []) {
      const known = this.answers[line];
      if (known && answer.errors.length > 0)
        this.answers[line] = { ...known, errors: merged(known.errors, answer.errors) };
      if (!asked.has(line) || (isTrial && this.#mayGetMore(answer))) continue;
      this.answers[line] = lines.length === 1 ? { ...answer, ownBudget: budget } : answer;
    }
    if (!this.broken) onStep();
  }

  /** Than its trial gave. What passes any limit may still be estimated. */
  #mayGetMore(answer: LineAnswer): boolean {
    return isCutShort(answer) || (!!this.#question.sharpened && isRefused(answer));
  }
}
