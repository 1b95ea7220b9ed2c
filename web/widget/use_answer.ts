/** The answer to the markup's text as the reader has edited it, with the inputs as set. */
import { useMemo, useState } from "preact/hooks";
import type { Contest, Input } from "../../wasm/api/types.ts";
import { optionsFor } from "../../wasm/text/syntaxes.ts";
import { type Answer, skippedIn, wholeOf } from "../client/answer.ts";
import { Answerer } from "../client/answerer.ts";
import { chosenSides } from "../client/chosen_contest.ts";
import type { EngineClient } from "../client/engine_client.ts";
import { hasEstimate } from "../client/estimates.ts";
import { steered } from "../client/steering.ts";
import { useJob } from "../client/use_job.ts";
import { type Choices, hasChoices } from "../views/choices.ts";
import { useHost } from "../views/context.ts";
import { KeptChoices } from "../views/results/kept_choices.ts";
import type { Markup } from "./markup.ts";
import { answerIn, type Borrowing, type Page, setForPage, usePage, type Values } from "./page_definitions.ts";
import { isTooHeavy } from "./shared_client.ts";

/** The lines that markup without `skip` leaves out. One that is too heavy for a widget had a result on the page. */
function uncountedIn(answer: Answer): number[] {
  const heavy = answer.errors.filter(isTooHeavy);
  const failing = new Set(heavy.map(({ span }) => answer.slots.findIndex((slot) => span.start <= slot.span.end)));
  return skippedIn(answer).filter((line) => !failing.has(line));
}

/** What the reader has set, by the text of each input's definition. So a value lasts until that itself is edited. */
type Settings = Map<string, Values[string]>;

function definitionOf({ span }: Input, source: string): string {
  return source.slice(span.start, span.end);
}

function valuesOf(inputs: Input[], source: string, settings: Settings): Values {
  const set = inputs.map((input) => [input.name, settings.get(definitionOf(input, source))]);
  return Object.fromEntries(set.filter(([, value]) => value !== undefined));
}

function withValues(settings: Settings, { inputs = [], source }: Answer, values: Values): Settings {
  const set = Object.entries(values).flatMap(([name, value]) =>
    inputs.filter((input) => input.name === name).map((input) => [definitionOf(input, source), value] as const),
  );
  return new Map([...settings, ...set]);
}

interface Question {
  markup: Markup;
  source: string;
  page: Page;
  settings: Settings;
}

interface Engine {
  client: EngineClient;
  answerer: Answerer;
  kept: KeptChoices;
}

/** `own` is the widget's own text, and `contest` that of the markup. */
type WidgetAnswer = Borrowing & { own: string; kept: KeptChoices; contest: Contest | undefined };

/** A part is published only for an estimate, and only if every line has a figure. */
async function answerTo(
  { markup, source, page, settings }: Question,
  engine: Engine,
  signal: AbortSignal,
  publish: (part: WidgetAnswer) => void,
): Promise<WidgetAnswer> {
  const { client, kept } = engine;
  const { locale, cutoff, syntax, view } = markup;
  const options = { locale, explodeDepth: cutoff, ...optionsFor(syntax) };
  const ask = (text: string, values: Values, inputs: Values, onProgress?: (part: Borrowing) => void) =>
    answerIn(
      { ...page, values },
      engine,
      { source: text, lends: view === "definitions" },
      { ...options, inputs },
      signal,
      onProgress,
    );
  // The markup counts the results of its own text and values, and a reader may have changed those by now.
  const changed = source !== markup.source || settings.size > 0 || Object.keys(page.values).length > 0;
  if (!kept.hasMet && changed && hasChoices(markup)) kept.meet(await ask(markup.source, {}, {}));
  const outline = settings.size > 0 ? await client.outline(source, undefined, options, signal) : undefined;
  const inputs = outline?.definitions.flatMap(({ control }) => control ?? []) ?? [];
  async function completed(answer: Borrowing): Promise<WidgetAnswer> {
    const sides = chosenSides(answer.results, kept.meet(answer).shown.contest);
    return { ...answer, own: source, kept, contest: sides && (await client.contest(sides, { locale }, signal)) };
  }
  // What fails here fails again at the end, and is reported then.
  const onProgress = (part: Borrowing) => wholeOf(part) && hasEstimate(part) && completed(part).then(publish, () => {});
  return completed(await ask(source, page.values, valuesOf(inputs, source, settings), onProgress));
}

export function useAnswer(markup: Markup, source: string) {
  const { client } = useHost();
  const page = usePage();
  const [settings, setSettings] = useState<Settings>(new Map());
  const lends = markup.view === "definitions";
  const [answerer] = useState(() => new Answerer(client));
  // Definitions may come after the first answer, and give results to lines that had none.
  const kept = useMemo(
    () => new KeptChoices((answer) => ({ ...markup, skipped: markup.skipped ?? uncountedIn(answer) })),
    [page.source],
  );
  const job = useJob<WidgetAnswer>(
    (signal, publish) => answerTo({ markup, source, page, settings }, { client, answerer, kept }, signal, publish),
    [source, settings, page],
  );
  const answer = job.value;
  const own = {
    values: answer ? valuesOf(answer.inputs ?? [], answer.source, settings) : {},
    onChange: (values: Values) => answer && setSettings(withValues(settings, answer, values)),
  };
  const form = { source, ...(lends ? { values: page.values, onChange: setForPage } : own) };
  return { job: steered(job, answerer), lends, form };
}

/** No named outcome has this number. */
const ABSENT = -1;

/**
 * What one number is asked, in the numbers of the present answer. It must never answer another question, so a name that
 * is gone has no chance, and bounds hold all together or not at all.
 */
export function askedOfNumber(markup: Markup, { figures, asks }: Choices): Markup {
  const gone: Choices["figures"] = markup.figures[0]?.kind === "name" ? { 0: { kind: "name", outcome: ABSENT } } : {};
  const whole = asks[0]?.bounds?.length === markup.asks[0]?.bounds?.length;
  return { ...markup, figures: { ...markup.figures, ...gone, ...figures }, asks: whole ? asks : {} };
}
