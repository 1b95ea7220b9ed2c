/** The estimates that stand for heavy lines: until their answers come, where none comes, and with more rolls. */
import type { Options, Result } from "../../wasm/api/types.ts";
import type { Urgency } from "./engine_client.ts";
import type { LineAnswer } from "./relocate.ts";

/** The rolls of a first look, which takes a twentieth of the time of a usual estimate. */
const FEW_ROLLS = 2000;
/** The most that a first look may cost, since a line that it cannot answer waits for it to fail. */
export const FIRST_BUDGET = 1e9;
/** That of a sharper estimate, whose rolls bound its work, and which can be stopped. */
const NO_BUDGET = 5e15;
/** Each sharpening takes so many times the rolls, and so gives a third of the margin. */
export const SHARPENING = 10;

/** The fewest that any of the results rests on. Infinity if none is an estimate. */
export function rollsOf(results: Result[]): number {
  return results.reduce((fewest, { accuracy }) => Math.min(fewest, accuracy.rolls ?? Infinity), Infinity);
}

export function hasEstimate({ results }: { results: Result[] }): boolean {
  return rollsOf(results) < Infinity;
}

export function isRefused({ errors }: LineAnswer): boolean {
  return errors.some(({ limit }) => limit);
}

/** What keeps a line from an exact answer: the budget, which can be raised, or a limit that cannot. */
export type Obstacle = "budget" | "limit";

export function obstacleOf({ results, errors }: LineAnswer): Obstacle {
  const isShort = results.some(({ notices }) => notices.some(({ option }) => option === "budget"));
  return isShort || errors.some(({ limit }) => limit === "work") ? "budget" : "limit";
}

type Ask = (line: number, options: Options, urgency?: Urgency) => Promise<LineAnswer | undefined>;

export class Estimates {
  readonly #ask: Ask;
  readonly #sharpest: (LineAnswer | undefined)[];
  readonly #wanted: Map<number, number>;
  /** The budget with which each line was last given a few rolls. */
  readonly #looked = new Map<number, number>();
  readonly #onChange: () => void;

  /** `known` has a place for each line. `wanted` has the rolls that the reader has asked for, by place. */
  constructor(ask: Ask, known: (LineAnswer | undefined)[], wanted: Map<number, number>, onChange: () => void) {
    this.#ask = ask;
    this.#sharpest = known;
    this.#wanted = wanted;
    this.#onChange = onChange;
  }

  /** What a line shows. Unless the reader has asked for more rolls, that never depends on which call ended first. */
  shown(line: number, answer: LineAnswer | undefined): LineAnswer | undefined {
    const estimate = this.#sharpest[line];
    if (!answer || isRefused(answer)) return estimate ?? answer;
    return estimate && this.#wanted.has(line) && rollsOf(estimate.results) > rollsOf(answer.results)
      ? estimate
      : answer;
  }

  async few(line: number, budget: number, urgency?: Urgency): Promise<void> {
    if (this.#sharpest[line] || budget <= (this.#looked.get(line) ?? 0)) return;
    await this.#roll(line, { rolls: FEW_ROLLS, budget }, urgency);
    this.#looked.set(line, budget);
  }

  /** Only after a first look that went well. */
  async usual(line: number, urgency?: Urgency): Promise<void> {
    if (rollsOf(this.#sharpest[line]?.results ?? []) <= FEW_ROLLS) await this.#roll(line, {}, urgency);
  }

  /** The results of a sweep that are exact stay so, at the price of computing them again. */
  async sharpen(line: number, answer: LineAnswer | undefined): Promise<void> {
    const { results = [] } = this.shown(line, answer) ?? {};
    const rolls = this.#wanted.get(line) ?? 0;
    const isMixed = results.some(({ accuracy }) => !accuracy.rolls);
    if (rolls > rollsOf(results))
      await this.#roll(line, isMixed ? { rolls, method: "auto" } : { rolls, budget: NO_BUDGET });
  }

  /** One that fails leaves the line as it was. Its own call tells of any mistake. */
  async #roll(line: number, options: Options, urgency?: Urgency): Promise<void> {
    const estimate = await this.#ask(line, { method: "estimate", proves: true, ...options }, urgency);
    if (!estimate || !hasEstimate(estimate) || estimate.errors.length > 0) return;
    this.#sharpest[line] = estimate;
    this.#onChange();
  }
}
