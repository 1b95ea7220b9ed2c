/** The definitions and inputs that elements with the view "definitions" lend to every widget of their page. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Options } from "../../wasm/api/types.ts";
import type { Answer } from "../client/answer.ts";
import type { Answerer } from "../client/answerer.ts";
import type { EngineClient } from "../client/engine_client.ts";

export type Values = Record<string, number | string>;

/** With the page's definitions that its source holds. */
export type Borrowing = Answer & { borrowed?: string[] };

export interface Page {
  source: string;
  /** What the reader has set. */
  values: Values;
}

const lenders = new Map<Element, string>();
/** The fixes that the reader has picked in them, by the text that each stands for. */
const fixes = new Map<string, string>();
const listeners = new Set<(page: Page) => void>();
let page: Page = { source: "", values: {} };

function publish(next: Page): void {
  page = next;
  for (const listener of listeners) listener(page);
}

function lentText(): string {
  return Array.from(new Set(lenders.values()), (text) => fixes.get(text) ?? text).join("\n");
}

/** Without a `text`, the element lends nothing any more. A template that is included twice counts once. */
export function lend(element: Element, text?: string): void {
  if (text) lenders.set(element, text);
  else lenders.delete(element);
  const source = lentText();
  if (source !== page.source) publish({ source, values: {} });
}

/** Lends `fixed` in the place of `text`. */
export function fixForPage(text: string, fixed: string): void {
  fixes.set(text, fixed);
  publish({ ...page, source: lentText() });
}

export function setForPage(values: Values): void {
  publish({ ...page, values: { ...page.values, ...values } });
}

export function usePage(): Page {
  const [, listener] = useState(page);
  useLayoutEffect(() => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return page;
}

/**
 * Answers a widget's text with the page's definitions after it, so that its spans stay as they are. Its own names hide
 * the page's, unless it `lends` them. The report has only its own inputs, and the page's mistakes only if one of its lines has no result.
 */
export async function answerIn(
  { source: lent, values }: Page,
  { client, answerer }: { client: EngineClient; answerer: Answerer },
  { source: text, lends }: { source: string; lends: boolean },
  options: Options,
  signal: AbortSignal,
  onProgress?: (part: Borrowing) => void,
): Promise<Borrowing> {
  const own = lent && !options.dialect ? await client.outline(text, undefined, options, signal) : undefined;
  if (own?.language !== "notation") return answerer.answer(text, options, signal, { onProgress });

  const { lines, definitions } = await client.outline(lent, undefined, { language: "notation" }, signal);
  const hidden = new Set(own.definitions.map(({ name }) => name.toLowerCase()));
  const borrowed = definitions
    .filter(({ name }) => !hidden.has(name.toLowerCase()))
    .map(({ line }) => lent.slice(lines[line]?.span.start, lines[line]?.span.end));
  const source = [text, ...borrowed].join("\n");
  const set = Object.entries(values).filter(([name]) => lends || !hidden.has(name.toLowerCase()));
  const inputs = { ...Object.fromEntries(set), ...options.inputs };

  const isOwn = ({ span }: { span: { start: number } }): boolean => span.start <= text.length;
  const ownOf = (report: Answer): Borrowing => {
    const answered = new Set(report.results.map(({ span }) => span.start)).size;
    const whole = answered === own.lines.length - own.definitions.length;
    const errors = whole ? report.errors.filter(isOwn) : report.errors;
    return { ...report, errors, borrowed, inputs: report.inputs?.filter(isOwn) ?? [] };
  };
  const extras = { onProgress: (part: Answer) => onProgress?.(ownOf(part)) };
  return ownOf(await answerer.answer(source, { ...options, language: "notation", inputs }, signal, extras));
}

/** The widget's own part of a text that `answerIn` made. A definition that a fix has changed becomes its own. */
export function ownPartOf(source: string, borrowed: string[] = []): string {
  function without(text: string, line: string): string {
    const at = `${text}\n`.lastIndexOf(`\n${line}\n`);
    return at < 0 ? text : text.slice(0, at) + text.slice(at + line.length + 1);
  }
  return borrowed.reduce(without, source);
}
