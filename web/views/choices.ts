/** The reader's choices about single results, as links and widgets spell them. The spelling is stored data. */

import { type Ask, named } from "../../wasm/text/joint.ts";
import { readOutcome, spellOutcome } from "../../wasm/text/outcomes.ts";
import { MOST_SERIES } from "./chart/series.tsx";
import { MODES } from "./settings.ts";
import { type Figure, OUTCOME_FIGURES, PLAIN_FIGURES } from "./sweep/figure.ts";

/**
 * Results are counted from 0 in source order, leaving out lines with errors; a `for` line counts as one. A program's
 * outputs are counted as they come, and `contest` comes after the last result.
 */
export interface Choices {
  /** The two results that are set against each other. */
  contest: [number, number] | null;
  /** The row whose details are open. */
  row: { result: number; outcome: number } | null;
  /** For each contest that does not show its margin's table, the side shown, counted from 1. */
  tables: Record<number, number>;
  /** The figure chosen for a sweep. Sweeps that share a chart go by the first of them, here and in `places`. */
  figures: Record<number, Figure>;
  /** The values of a sweep's names that choose its grid and its open cell. */
  places: Record<number, number[]>;
  /** The look of each roll or sweep that is charted. Empty for the first ones, in order. */
  charted: Record<number, number>;
  /** What is asked of each joint table, sweep of them, or table of rounds. */
  asks: Record<number, Ask>;
}

/** As a link or a widget's markup has them. */
export interface StoredChoices extends Choices {
  /** The lines that the counting leaves out, from 0, where another reader may not find the same ones without result. */
  skipped: number[] | null;
}

export const NO_CHOICES: Choices = {
  contest: null,
  row: null,
  tables: {},
  figures: {},
  places: {},
  charted: {},
  asks: {},
};

export function hasChoices({ contest, row, tables, figures, places, charted, asks }: Choices): boolean {
  return !!(contest || row) || Object.keys({ ...tables, ...figures, ...places, ...charted, ...asks }).length > 0;
}

export interface Asking {
  ask: Ask;
  onAsk(ask: Ask): void;
}

export const NO_ASK: Ask = {};

export interface Spelling<T> {
  /** Gives "" where nothing is chosen. */
  write(choice: T): string;
  /** Gives undefined for a text that is not understood. */
  read(text: string): T | undefined;
}

/** "1x14" is the first result and the number 14. There may be any number of parts after the result. */
export function writeItem(result: number, parts: (string | number)[]): string {
  return [result + 1, ...parts].map((part) => (typeof part === "number" ? spellOutcome(part) : part)).join("x");
}

function readItem(text: string): [result: number, rest: string] | undefined {
  const match = /^([1-9]\d{0,8})x(.+)$/.exec(text);
  return match ? [Number(match[1]) - 1, match[2] ?? ""] : undefined;
}

function readInteger(text: string): number | undefined {
  return /^-?\d{1,16}$/.test(text) ? Number(text) : undefined;
}

function readOutcomes(text: string): number[] | undefined {
  const values = text.split("x").map(readOutcome);
  return values.every((value) => value !== undefined) ? values : undefined;
}

function readFigure(text: string): Figure | undefined {
  const plain = PLAIN_FIGURES.find((kind) => kind === text);
  if (plain) return { kind: plain };
  const kind = OUTCOME_FIGURES.find((name) => text.startsWith(`${name}x`));
  const outcome = kind && (kind === "name" ? readInteger : readOutcome)(text.slice(kind.length + 1));
  return kind && outcome !== undefined ? { kind, outcome } : undefined;
}

function readLook(text: string): number | undefined {
  const look = (readInteger(text) ?? 0) - 1;
  return look >= 0 && look < MOST_SERIES ? look : undefined;
}

/** One item for each result that has a choice. A choice with no parts is left out. */
function perResult<T>(
  partsOf: (choice: T) => (string | number)[],
  readChoice: (text: string) => T | undefined,
): Spelling<Record<number, T>> {
  return {
    write: (choices) =>
      Object.entries(choices)
        .map(([result, choice]) => ({ result, parts: partsOf(choice) }))
        .filter(({ parts }) => parts.length > 0)
        .map(({ result, parts }) => writeItem(Number(result), parts))
        .join(" "),
    read(text) {
      const items = text.split(" ").map(readItem);
      const choices = items.map((item) => [item?.[0], item && readChoice(item[1])]);
      return choices.every(([, choice]) => choice !== undefined) ? Object.fromEntries(choices) : undefined;
    },
  };
}

const contest: Spelling<[number, number] | null> = {
  write: (pair) => (pair ? writeItem(pair[0], [pair[1] + 1]) : ""),
  read(text) {
    const item = readItem(text);
    const second = (item && readInteger(item[1])) ?? 0;
    return item && second > 0 ? [item[0], second - 1] : undefined;
  },
};

const row: Spelling<Choices["row"]> = {
  write: (open) => (open ? writeItem(open.result, [open.outcome]) : ""),
  read(text) {
    const item = readItem(text);
    const outcome = item && readOutcome(item[1]);
    return item && outcome !== undefined ? { result: item[0], outcome } : undefined;
  },
};

const skip: Spelling<StoredChoices["skipped"]> = {
  write: (skipped) => (skipped ? skipped.map((line) => line + 1).join(" ") || "0" : ""),
  read(text) {
    if (text === "0") return [];
    const lines = text.split(" ").map((line) => (readInteger(line) ?? 0) - 1);
    return lines.every((line) => line >= 0) ? lines : undefined;
  },
};

const FIELD_ROLES = ["down", "across", "chart"] as const;

/** A field's name comes last, since it may hold an "x". */
function itemsOf({ bounds = [], sorted, round, ...roles }: Ask): (string | number)[][] {
  return [
    ...bounds.map(({ mode, value, name }) => [mode, value, name]),
    ...FIELD_ROLES.flatMap((role) => (roles[role] ? [[role, roles[role]]] : [])),
    ...(sorted ? [["sorted"]] : []),
    ...(round === undefined ? [] : [["round", round]]),
  ];
}

function withItem(ask: Ask, item: string): Ask | undefined {
  if (item === "sorted") return { ...ask, sorted: true };
  const kind = [...FIELD_ROLES, ...MODES, "round"].find((word) => item.startsWith(`${word}x`)) ?? "";
  const rest = item.slice(kind.length + 1);
  if (FIELD_ROLES.some((role) => role === kind) && rest) return { ...ask, [kind]: rest };
  const [digits = "", name] = rest.split(/x(.+)/);
  const [value, mode] = [(kind === "round" ? readInteger : readOutcome)(digits), MODES.find((one) => one === kind)];
  if (value === undefined) return undefined;
  const { bounds = [] } = ask;
  if (mode && name) return named(bounds, name) ? undefined : { ...ask, bounds: [...bounds, { name, mode, value }] };
  return kind === "round" && !name && value >= 0 ? { ...ask, round: value } : undefined;
}

/** A result may have several items. */
const asks: Spelling<Record<number, Ask>> = {
  write: (choices) =>
    Object.entries(choices)
      .flatMap(([result, ask]) => itemsOf(ask).map((parts) => writeItem(Number(result), parts)))
      .join(" "),
  read(text) {
    const choices: Record<number, Ask> = {};
    for (const item of text.split(" ").map(readItem)) {
      const ask = item && withItem(choices[item[0]] ?? {}, item[1]);
      if (!ask) return undefined;
      choices[item[0]] = ask;
    }
    return choices;
  },
};

export const SPELLINGS = {
  ask: asks,
  contest,
  row,
  skip,
  tables: perResult<number>((table) => (table > 0 ? [table] : []), readInteger),
  figures: perResult<Figure>(({ kind, outcome }) => (outcome === undefined ? [kind] : [kind, outcome]), readFigure),
  cells: perResult<number[]>((place) => place, readOutcomes),
  charted: perResult<number>((look) => [look + 1], readLook),
};
