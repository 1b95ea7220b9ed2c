/** Has the engine answer one text, line by line, through all its edits. The page and each widget have one. */
import type { Outline, OutlineLine } from "../../wasm/api/outline.ts";
import type { Language, Options } from "../../wasm/api/types.ts";
import { type Allowance, type Answer, isEarly, type Slot } from "./answer.ts";
import type { EngineClient } from "./engine_client.ts";
import { rollsOf, SHARPENING } from "./estimates.ts";
import { LineCache, type LinesReport } from "./line_cache.ts";
import { dealer } from "./line_run.ts";
import { Roster } from "./roster.ts";

interface Extras {
  /** The raised ones, by id. */
  budgets?: Map<number, number>;
  /** Told ahead of the answer, so that it is known even of a text that is slow or gets stopped. */
  onLanguage?(language: Language): void;
  /** Told what is known so far. */
  onProgress?: ((answer: Answer) => void) | undefined;
}

interface Question extends Extras {
  source: string;
  options: Options;
  signal: AbortSignal;
}

/** The same for as long as the line means the same work. */
function taskOf({ key, span }: OutlineLine, { source, options }: Question): string {
  const { explodeDepth, dialect, inputs } = options;
  return [explodeDepth, dialect, JSON.stringify(inputs), key || source.slice(span.start, span.end)].join("\n");
}

export class Answerer {
  readonly #client: EngineClient;
  readonly #cache: LineCache;
  readonly #roster = new Roster();
  /** The tasks of each press of Stop. */
  #stops: Set<string>[] = [];
  /** The rolls that the reader has asked for, by task. */
  #rolls = new Map<string, number>();
  /** The tasks for which more were refused. */
  readonly #sharpest = new Set<string>();

  constructor(client: EngineClient, cache = new LineCache(client)) {
    this.#client = client;
    this.#cache = cache;
  }

  async answer(source: string, given: Options, signal: AbortSignal, extras: Extras = {}): Promise<Answer> {
    const outline = await this.#client.outline(source, undefined, given, signal);
    const { language } = outline;
    extras.onLanguage?.(language);
    // A program is not told its language, so that a fix may be in the notation unless the reader has chosen.
    const own: Options = language === "anydice" ? {} : { language, method: "auto" };
    const options = { ...given, budget: this.#client.budget, ...own };
    const question = { source, options, signal, ...extras };
    return language === "anydice" ? this.#answerProgram(question) : this.#answerLines(outline, question);
  }

  /** Leaves the pending lines out of later answers, and estimates as they are, until they are changed or resumed. */
  stop({ slots }: Answer): void {
    this.#stops.push(
      new Set(slots.flatMap((slot) => ((slot.state === "pending" || isEarly(slot)) && slot.task) || [])),
    );
    for (const { task = "", estimate } of slots) if (estimate?.work === "rolls") this.#rolls.set(task, estimate.rolls);
  }

  sharpen({ task = "", estimate }: Slot): void {
    if (estimate) this.#rolls.set(task, estimate.rolls * SHARPENING);
  }

  /** Also resumes the lines that were stopped together with this one. */
  resume({ task = "" }: Slot): void {
    this.#stops = this.#stops.filter((tasks) => !tasks.has(task));
  }

  #allowanceOf(id: number, { budgets }: Question): Allowance {
    return { id, budget: budgets?.get(id) ?? this.#client.budget };
  }

  /** A program is computed whole, on one budget. */
  async #answerProgram(question: Question): Promise<Answer> {
    const { source, options, signal, budgets } = question;
    const allowance = this.#allowanceOf(this.#roster.id, question);
    const report = await this.#cache.evaluate(source, [], { ...options, budget: allowance.budget }, signal);
    const ids = this.#roster.ofOutputs(report);
    const slots = report.results.map(({ span }, at): Slot => ({ id: ids[at] ?? 0, span, state: "answered" }));
    const raised = !!budgets?.has(allowance.id);
    return { ...report, source, options, slots, controls: [], raised, allowanceAt: () => allowance };
  }

  async #answerLines({ lines, definitions }: Outline, question: Question): Promise<Answer> {
    const { source, options, signal, budgets } = question;
    const ids = this.#roster.ofLines(source, lines);
    const tasks = lines.map((line) => taskOf(line, question));
    const stopped = new Set(tasks.flatMap((task, line) => (this.#stops.some((stop) => stop.has(task)) ? line : [])));
    const raised = new Map<number, number>();
    for (const [line, id] of ids.entries())
      if (budgets?.has(id)) raised.set(line, this.#allowanceOf(id, question).budget);
    const sharpened = new Map<number, number>();
    for (const [line, task] of tasks.entries())
      if (this.#rolls.has(task)) sharpened.set(line, this.#rolls.get(task) ?? 0);
    this.#rolls = new Map(Array.from(sharpened, ([line, rolls]) => [tasks[line] ?? "", rolls]));
    const controls = definitions.flatMap(({ control }) => control ?? []);
    // A dialect's inputs stand inside its rolls, so the engine may not have been asked at all.
    const inputs = options.dialect && controls.length > 0 && { inputs: controls };

    const answerOf = (report: LinesReport, pending: Iterable<number>, isLast = false): Answer => {
      const waiting = new Set(pending);
      for (const { line } of definitions) waiting.delete(line);
      const resultsOf = dealer(report.results);
      const slots = lines.map(({ span }, line): Slot => {
        const slot = { id: ids[line] ?? 0, span, task: tasks[line] ?? "" };
        const results = resultsOf(span);
        if (results.length === 0)
          return { ...slot, state: !waiting.has(line) ? "none" : stopped.has(line) ? "stopped" : "pending" };
        const rolls = rollsOf(results);
        if (rolls === Infinity) return { ...slot, state: "answered" };
        const isShort = rolls < (sharpened.get(line) ?? 0);
        if (isShort && isLast) {
          this.#sharpest.add(slot.task);
          this.#rolls.set(slot.task, rolls);
        }
        const work = waiting.has(line) && !stopped.has(line) ? "exact" : isShort && !isLast ? "rolls" : undefined;
        const estimate = { rolls, obstacle: report.obstacles?.get(line), isSharpest: this.#sharpest.has(slot.task) };
        return { ...slot, state: "answered", estimate: { ...estimate, work } };
      });
      const allowanceAt: Answer["allowanceAt"] = ({ start }) =>
        this.#allowanceOf(slots.find(({ span }) => start <= span.end)?.id ?? this.#roster.id, question);
      return { ...report, ...inputs, source, options, slots, controls, raised: raised.size > 0, allowanceAt };
    };
    const onProgress = (report: LinesReport, pending: number[]) => question.onProgress?.(answerOf(report, pending));
    const extras = { raised, sharpened, stopped, onProgress };
    return answerOf(await this.#cache.evaluate(source, lines, options, signal, extras), stopped, true);
  }
}
