/** Computes some lines of a text in a few calls, the quick ones first, so that a slow line holds up no other. */
import type { DiceError } from "../../wasm/api/error.ts";
import { transferables } from "../../wasm/api/plain.ts";
import { plainFormOf } from "../../wasm/api/revive.ts";
import type { Options, Result, Span } from "../../wasm/api/types.ts";
import type { Report } from "./engine_client.ts";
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
  return noMargin || errors.some(({ limit = "" }) => SHARED_LIMITS.includes(limit));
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
  ask(options: Pick<Options, "lines" | "budget">): Promise<Report>;
}

export class LineRun {
  readonly #question: Question;
  /** The engine's last report, for what it says of the text as a whole. */
  last: Report | undefined;
  /** Set once a report does not fall into lines. The text must then be computed whole. */
  broken = false;

  /** `answers` has a place for each line, and the run fills those that are undefined. */
  constructor(
    question: Question,
    readonly answers: (LineAnswer | undefined)[],
  ) {
    this.#question = question;
  }

  get pending(): number[] {
    return this.answers.flatMap((answer, line) => (answer ? [] : line));
  }

  /** Yields after each call. */
  async *calls(): AsyncGenerator<void> {
    const { raised, usual, stopped, isShared } = this.#question;
    const due = (): number[] => this.pending.filter((line) => !stopped.has(line));
    let untried = due();
    for (let call = 0; call < MOST_QUICK_CALLS && untried.length > (call === 0 && !isShared ? 1 : 0); call++) {
      yield await this.#compute(untried, usual * QUICK_SHARE, true);
      untried = untried.filter((line) => !this.answers[line]).slice(1);
    }
    const slow = due().filter((line) => !raised.has(line));
    while (slow.length > 0) {
      const together = slow.length > MOST_ALONE || this.#bytes() > MOST_BYTES;
      yield await this.#compute(slow.splice(0, together ? slow.length : 1), usual);
    }
    for (const line of due()) yield await this.#compute([line], raised.get(line) ?? usual);
  }

  #bytes(): number {
    return bytesOf(this.answers.flatMap((answer) => answer?.results ?? []));
  }

  async #compute(lines: number[], budget: number, isTrial = false): Promise<void> {
    this.last = await this.#question.ask({ lines, budget });
    const found = byLine(this.last, this.#question.places);
    this.broken = !found;
    const asked = new Set(lines);
    for (const [line, answer] of found?.entries() ?? []) {
      const known = this.answers[line];
      if (known && answer.errors.length > 0)
        this.answers[line] = { ...known, errors: merged(known.errors, answer.errors) };
      if (!asked.has(line) || (isTrial && isCutShort(answer))) continue;
      this.answers[line] = lines.length === 1 ? { ...answer, ownBudget: budget } : answer;
    }
  }
}
