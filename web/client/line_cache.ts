/** Keeps the answer to each line of the last text, so that an edit computes only the lines that it changed. */
import { DEFAULT_BUDGET } from "../../wasm/api/options.ts";
import type { OutlineLine } from "../../wasm/api/outline.ts";
import type { Options } from "../../wasm/api/types.ts";
import type { EngineClient, Report, Urgency } from "./engine_client.ts";
import { hasEstimate, type Obstacle, obstacleOf } from "./estimates.ts";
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

function fitting(answers: LineAnswer[]): LineAnswer[] {
  let [bytes, results] = [0, 0];
  return answers.filter((answer) => {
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

export interface LinesReport extends Report {
  /** Of each line that shows an estimate for good, by its place. Absent if there is none. */
  obstacles?: Map<number, Obstacle>;
}

function reportOf({ last, answers, shown }: LineRun): LinesReport {
  const obstacles = answers.flatMap((answer, line) =>
    answer && hasEstimate(shown[line] ?? answer) ? [[line, obstacleOf(answer)] as const] : [],
  );
  return {
    ...last,
    language: "notation",
    results: shown.flatMap((answer) => answer?.results ?? []),
    errors: shown.flatMap((answer) => answer?.errors ?? []),
    ...(obstacles.length > 0 && { obstacles: new Map(obstacles) }),
  };
}

interface Extras {
  /** The budget of each line that has more than `options.budget`, by its place. */
  raised?: Map<number, number>;
  /** The rolls of each line whose estimate is to have more than the usual ones, by its place. */
  sharpened?: Map<number, number>;
  /** The places of the lines that are not to be computed. They stay pending, and keep any estimate. */
  stopped?: Set<number>;
  /** Told what is known so far, and the places of the lines that are still to come. Those may have an estimate. */
  onProgress?(report: LinesReport, pending: number[]): void;
}

function byKey(answers: (LineAnswer | undefined)[], isWanted: (answer: LineAnswer) => boolean) {
  const kept = fitting(answers.filter((answer) => answer !== undefined).filter(isWanted));
  return new Map(kept.map((answer) => [answer.place.key, answer]));
}

export class LineCache {
  readonly #client: EngineClient;
  #options = "";
  #answers = new Map<string, LineAnswer>();
  /** Those on show, which stay there while a line is stopped or has a larger budget. */
  #estimates = new Map<string, LineAnswer>();

  constructor(client: EngineClient) {
    this.#client = client;
  }

  /** As the client's `evaluate`. `lines` and `options.language` come from the source's outline; a program has no lines. */
  async evaluate(
    source: string,
    lines: OutlineLine[],
    options: Options,
    signal: AbortSignal,
    { raised = new Map(), sharpened = new Map(), stopped = new Set(), onProgress }: Extras = {},
  ): Promise<LinesReport> {
    const ask = (some: Options, until = signal, urgency?: Urgency): Promise<Report> =>
      this.#client.evaluate(source, { ...options, ...some }, until, urgency);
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
    const isSame = this.#options === keyOf(options);
    const find = (kept: Map<string, LineAnswer>, place: Place): LineAnswer | undefined => {
      const answer = isSame ? kept.get(place.key) : undefined;
      return answer && { ...answer, ...relocate(answer, place) };
    };
    const known = places.map((place, line) => {
      const answer = find(this.#answers, place);
      return answer && isCutShort(answer) && answer.ownBudget !== (raised.get(line) ?? usual) ? undefined : answer;
    });
    const announce = (): void => {
      if (run.pending.length + sharpened.size > 0) onProgress?.(reportOf(run), run.pending);
    };
    const onStep = (): void => {
      // Stop or an edit may come before the next call ends.
      this.#keep(run, options);
      announce();
    };
    const run = new LineRun(
      {
        places,
        raised,
        usual,
        stopped,
        isShared,
        signal,
        ask,
        onStep,
        sharpened: options.method === "auto" ? sharpened : undefined,
      },
      known,
      places.map((place) => find(this.#estimates, place)),
    );
    announce();
    await run.run();
    if (run.broken) return ask({ budget: Math.max(usual, ...raised.values()) });
    if (!run.last) this.#keep(run, options);
    return reportOf(run);
  }

  #keep({ answers, shown }: LineRun, options: Options): void {
    this.#options = keyOf(options);
    this.#answers = byKey(answers, isFinal);
    this.#estimates = byKey(shown, (answer) => answer.place.key !== "" && hasEstimate(answer));
  }
}
