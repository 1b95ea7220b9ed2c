/** Keeps the answer to each line of the last text, so that an edit computes only the lines that it changed. */
import { DEFAULT_BUDGET } from "../../wasm/api/options.ts";
import type { OutlineLine } from "../../wasm/api/outline.ts";
import type { Options } from "../../wasm/api/types.ts";
import type { EngineClient, Report } from "./engine_client.ts";
import { bytesOf, isCutShort, LineRun, MOST_BYTES, QUICK_SHARE } from "./line_run.ts";
import { type LineAnswer, type Place, relocate } from "./relocate.ts";

/** The engine's limits do not see kept lines, so without this a text could grow without end, a line at a time. */
const MOST_RESULTS = 2000;

/**
 * A line that gives nothing has met a mistake in a definition, which is reported only when the line is computed. One
 * that was cut short with a budget to itself will be so again, unless it was the device that lacked memory.
 */
function isFinal(answer: LineAnswer): boolean {
  const { place, results, errors, ownBudget } = answer;
  if (place.key === "" || results.length + errors.length === 0) return false;
  return !isCutShort(answer) || (ownBudget !== undefined && errors.every(({ limit }) => limit !== "memory"));
}

function worthKeeping(answers: LineAnswer[]): LineAnswer[] {
  let [bytes, results] = [0, 0];
  return answers.filter(isFinal).filter((answer) => {
    results += answer.results.length + answer.errors.length;
    if (results > MOST_RESULTS) return false;
    bytes += bytesOf(answer.results);
    return bytes <= MOST_BYTES;
  });
}

/** The budget is left out: a whole answer would be the same under a larger one, and stays under a smaller. */
function keyOf(options: Options): string {
  return JSON.stringify({ ...options, budget: undefined });
}

function reportOf({ last, answers }: LineRun): Report {
  return {
    ...last,
    language: "notation",
    results: answers.flatMap((answer) => answer?.results ?? []),
    errors: answers.flatMap((answer) => answer?.errors ?? []),
  };
}

interface Extras {
  /** The budget of each line that has more than `options.budget`, by its place. */
  raised?: Map<number, number>;
  /** The places of the lines that are not to be computed. They stay pending. */
  stopped?: Set<number>;
  /** Told what is known so far, and the places of the lines that are still to come. */
  onProgress?(report: Report, pending: number[]): void;
}

export class LineCache {
  readonly #client: EngineClient;
  #options = "";
  #answers = new Map<string, LineAnswer>();

  constructor(client: EngineClient) {
    this.#client = client;
  }

  /** As the client's `evaluate`. `lines` and `options.language` come from the source's outline; a program has no lines. */
  async evaluate(
    source: string,
    lines: OutlineLine[],
    options: Options,
    signal: AbortSignal,
    { raised = new Map(), stopped = new Set(), onProgress }: Extras = {},
  ): Promise<Report> {
    const ask = (some: Options): Promise<Report> => this.#client.evaluate(source, { ...options, ...some }, signal);
    const [usual, { isShared }] = [options.budget ?? DEFAULT_BUDGET, this.#client];
    if (lines.length === 0) {
      const trial = isShared && (await ask({ budget: usual * QUICK_SHARE }));
      return trial && !isCutShort(trial) ? trial : ask({});
    }
    const places = lines.map(({ span, key, uses }) => ({
      ...span,
      key,
      uses: uses.flatMap((use) => lines[use]?.span ?? []),
      source,
    }));
    const known = places.map((place, line) => this.#find(place, options, raised.get(line) ?? usual));
    const run = new LineRun({ places, raised, usual, stopped, isShared, ask }, known);
    const announce = (): void => {
      if (run.pending.length > 0) onProgress?.(reportOf(run), run.pending);
    };
    announce();
    for await (const _ of run.calls()) {
      if (run.broken) return ask({ budget: Math.max(usual, ...raised.values()) });
      // Stop or an edit may come before the next call ends.
      this.#keep(run, options);
      announce();
    }
    if (!run.last) this.#keep(run, options);
    return reportOf(run);
  }

  #find(place: Place, options: Options, budget: number): LineAnswer | undefined {
    const answer = this.#options === keyOf(options) ? this.#answers.get(place.key) : undefined;
    if (!answer || (isCutShort(answer) && answer.ownBudget !== budget)) return undefined;
    return { ...answer, ...relocate(answer, place) };
  }

  #keep({ answers }: LineRun, options: Options): void {
    this.#options = keyOf(options);
    const kept = worthKeeping(answers.filter((answer) => answer !== undefined));
    this.#answers = new Map(kept.map((answer) => [answer.place.key, answer]));
  }
}
