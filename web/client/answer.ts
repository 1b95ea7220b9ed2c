/** What is known of a text: the engine's report, and which line each part of it belongs to. */
import type { Input, Options, Span } from "../../wasm/api/types.ts";
import type { Report } from "./engine_client.ts";
import type { Obstacle } from "./estimates.ts";

/** How it stands with a line that shows an estimate. */
export interface Estimating {
  rolls: number;
  /** What is being worked out to replace it. */
  work: "exact" | "rolls" | undefined;
  /** Undefined until the exact answer has been tried to the end. */
  obstacle: Obstacle | undefined;
  /** Whether more rolls were refused. */
  isSharpest: boolean;
}

/** A line, or an output of a program. Those that are answered are the report's entries, in order. */
export interface Slot {
  /** Stays the same through edits. */
  id: number;
  span: Span;
  state: "answered" | "pending" | "stopped" | "none";
  /** Of a line: the work that it stands for. */
  task?: string;
  estimate?: Estimating;
}

export function isUnfinished({ state }: Slot): boolean {
  return state === "pending" || state === "stopped";
}

/** Whether its estimate only stands in for an answer that is on its way. */
export function isEarly({ estimate }: Slot): boolean {
  return estimate?.work === "exact";
}

/** The units of work allowed to the line, or the program, that has this id. */
export interface Allowance {
  id: number;
  budget: number;
}

export interface Answer extends Report {
  /** The text that it is about, which the editor may since have left behind. */
  source: string;
  options: Options;
  slots: Slot[];
  /** One for each input, and for each definition that is a plain number. */
  controls: Input[];
  /** Whether any part was allowed more than the usual budget. */
  raised: boolean;
  allowanceAt(span: Span): Allowance;
}

/** Undefined unless each line has its answer, or an estimate of it. */
export function wholeOf<T extends Answer>(answer: T | undefined): T | undefined {
  return answer?.slots.some(isUnfinished) ? undefined : answer;
}

/** The lines that give no result, and so are not counted. */
export function skippedIn({ slots }: Pick<Answer, "slots">): number[] {
  return slots.flatMap(({ state }, line) => (state === "none" ? line : []));
}
