/** Checks the arguments that programs pass. A wrong one is the program's bug, so it is never a DiceError. */
import type { AdviceOptions, RollOptions, WaysOptions } from "./types.ts";

/** What the core allows a call that names no `budget`. */
export const DEFAULT_BUDGET = 5e9;

/** Short enough to be typed again. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Those of other tools. */
export const DIALECTS = ["roll20", "foundry", "avrae", "seal", "bcdice"] as const;

function checkType(name: string, value: unknown, type: "string" | "number" | "boolean"): void {
  if (typeof value !== type)
    throw new TypeError(`${name} must be a ${type}, not ${value === null ? "null" : typeof value}`);
}

function checkChoice(name: string, value: string | undefined, choices: string[]): void {
  if (value === undefined) return;
  checkType(name, value, "string");
  if (!choices.includes(value)) throw new RangeError(`${name} must be one of ${choices.join(", ")}, not ${value}`);
}

function checkNumber(name: string, value: number, wanted: string, passes: (value: number) => boolean): void {
  checkType(name, value, "number");
  if (!passes(value)) throw new RangeError(`${name} must be ${wanted}, not ${value}`);
}

function checkRecord(name: string, record: unknown, wanted: string, passes: (value: unknown) => boolean): void {
  if (record === undefined) return;
  const isRecord = Object.prototype.toString.call(record) === "[object Object]";
  if (!isRecord || !Object.values(record as object).every(passes)) {
    throw new TypeError(`${name} must be an object whose values are ${wanted}`);
  }
}

function checkAdvice({ result = 0, rolled }: AdviceOptions): void {
  checkNumber("result", result, "the place of a result, from 0", (place) => place === place >>> 0);
  if (rolled === undefined) return;
  // Unlike `flat`, spreading visits the holes too.
  const numbersOf = (roll: unknown): unknown[] => (Array.isArray(roll) ? [...roll] : [roll]);
  checkRecord("rolled", rolled, "numbers or arrays of numbers", (roll) =>
    numbersOf(roll).every((one) => typeof one === "number"),
  );
  for (const roll of Object.values(rolled)) {
    if (Array.isArray(roll)) for (const die of roll) checkNumber("A die", die, "a whole number", Number.isSafeInteger);
    else checkNumber("A roll", roll, "in the range of outcomes", (total) => Number.isSafeInteger(Math.ceil(total)));
  }
}

export function checkOptions(options: AdviceOptions & RollOptions & WaysOptions): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError("The options must be an object");
  }
  const { language, locale, budget, ordered } = options;
  checkChoice("language", language, ["auto", "notation", "anydice"]);
  checkChoice("dialect", options.dialect, ["pipwise", ...DIALECTS]);
  checkChoice("method", options.method, ["exact", "auto", "estimate"]);
  checkChoice("locale", locale, ["en", "zh"]);
  for (const name of ["explodeDepth", "offset", "limit", "seed"] as const) {
    const count = options[name];
    if (count !== undefined)
      checkNumber(name, count, "a whole number from 0", (n) => Number.isSafeInteger(n) && n >= 0);
  }
  if (options.rolls !== undefined)
    checkNumber("rolls", options.rolls, "a whole number from 1", (n) => Number.isSafeInteger(n) && n >= 1);
  if (budget !== undefined) checkNumber("budget", budget, "a number from 0", (units) => units >= 0);
  if (ordered !== undefined) checkType("ordered", ordered, "boolean");
  checkRecord("inputs", options.inputs, "numbers or strings", (value) => ["string", "number"].includes(typeof value));
  checkAdvice(options);
}

export function checkLevel(level: number): void {
  checkNumber("A quantile's level", level, "from 0 to 1", (share) => share >= 0 && share <= 1);
}

/** Outcomes are safe integers, so a bigint that this rounds lies beyond all of them either way. */
export function checkedOutcome(outcome: number | bigint): number {
  if (typeof outcome === "bigint") return Number(outcome);
  if (typeof outcome === "number" && !Number.isNaN(outcome)) return outcome;
  throw new TypeError(`An outcome must be a number or a bigint, not ${Number.isNaN(outcome) ? "NaN" : typeof outcome}`);
}

export function checkedTotal(total: number | bigint): number {
  const outcome = checkedOutcome(total);
  checkNumber("The total", outcome, "a whole number", Number.isSafeInteger);
  return outcome;
}

const LONE_SURROGATE = /\p{Surrogate}/gu;

/** The source as the core can take it: UTF-8 has no lone surrogates, and their replacement is equally long. */
export function checkedSource(source: string): string {
  checkType("The source", source, "string");
  return source.replace(LONE_SURROGATE, "\uFFFD");
}
