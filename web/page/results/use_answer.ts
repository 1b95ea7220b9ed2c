/** Has the engine answer the page's text, line by line. */
import { useMemo, useState } from "preact/hooks";
import type { Outline } from "../../../wasm/api/outline.ts";
import type { Language, Locale, Options } from "../../../wasm/api/types.ts";
import { optionsFor } from "../../../wasm/text/syntaxes.ts";
import type { Allowance, Answer, Slot } from "../../client/answer.ts";
import type { EngineClient, Report } from "../../client/engine_client.ts";
import { LineCache } from "../../client/line_cache.ts";
import { dealer } from "../../client/line_run.ts";
import { Roster } from "../../client/roster.ts";
import { useJob } from "../../client/use_job.ts";
import { KeptChoices } from "../state/kept_choices.ts";
import type { LinkedState } from "../state/use_linked_state.ts";
import { BUDGET } from "./budget.ts";

/** With the choices that go by the ids of its slots. */
export type KeptAnswer = Answer & { kept: KeptChoices };

interface Asking {
  source: string;
  options: Options;
  signal: AbortSignal;
  roster: Roster;
  kept: KeptChoices;
  /** The raised ones, by id. */
  budgets: Map<number, number>;
}

function allowanceOf(id: number, { budgets }: Asking): Allowance {
  return { id, budget: budgets.get(id) ?? BUDGET.initial };
}

/** A program is computed whole, on one budget. */
async function answerProgram(client: EngineClient, asking: Asking): Promise<KeptAnswer> {
  const { source, options, signal, roster, kept, budgets } = asking;
  const allowance = allowanceOf(roster.id, asking);
  const report = await client.evaluate(source, { ...options, budget: allowance.budget }, signal);
  const ids = roster.ofOutputs(report);
  const slots = report.results.map(({ span }, at): Slot => ({ id: ids[at] ?? 0, span, state: "answered" }));
  return { ...report, source, options, kept, slots, raised: budgets.has(roster.id), allowanceAt: () => allowance };
}

async function answerLines(
  cache: LineCache,
  { lines, definitions }: Outline,
  asking: Asking,
  publish: (answer: KeptAnswer) => void,
): Promise<KeptAnswer> {
  const { source, options, signal, roster, kept, budgets } = asking;
  const ids = roster.ofLines(source, lines);
  const raised = new Map(ids.flatMap((id, line) => (budgets.has(id) ? [[line, allowanceOf(id, asking).budget]] : [])));
  const inputs = definitions.flatMap(({ control }) => control ?? []);

  function answerOf(report: Report, pending: number[] = []): KeptAnswer {
    const waiting = new Set(pending);
    for (const { line } of definitions) waiting.delete(line);
    const resultsOf = dealer(report.results);
    const slots = lines.map(({ span }, line): Slot => {
      const state = resultsOf(span).length > 0 ? "answered" : waiting.has(line) ? "pending" : "none";
      return { id: ids[line] ?? 0, span, state };
    });
    const allowanceAt: Answer["allowanceAt"] = ({ start }) =>
      allowanceOf(slots.find(({ span }) => start <= span.end)?.id ?? roster.id, asking);
    return {
      ...report,
      source,
      options,
      kept,
      slots,
      raised: raised.size > 0,
      allowanceAt,
      ...(inputs.length > 0 && { inputs }),
    };
  }
  const onProgress = (report: Report, pending: number[]): void => publish(answerOf(report, pending));
  return answerOf(await cache.evaluate(source, lines, options, signal, { raised, onProgress }));
}

/** The language comes ahead of the answer, so that it is known even of a text that is slow or gets stopped. */
export function useAnswer(client: EngineClient, { state, opened }: LinkedState, locale: Locale) {
  const { source, cutoff, syntax } = state;
  const [cache] = useState(() => new LineCache(client));
  const memory = useMemo(() => ({ roster: new Roster(), kept: new KeptChoices(opened) }), [opened]);
  const [budgets, setBudgets] = useState(new Map<number, number>());
  const [recognised, setRecognised] = useState<Language>("notation");
  const job = useJob<KeptAnswer>(
    async (signal, publish) => {
      const given = { locale, explodeDepth: cutoff, ...optionsFor(syntax), budget: BUDGET.initial };
      const outline = await client.outline(source, undefined, given, signal);
      const { language } = outline;
      setRecognised(language);
      // A program is not told its language, so that a fix may be in the notation unless the reader has chosen.
      const asking = {
        source,
        options: language === "anydice" ? given : { ...given, language },
        signal,
        budgets,
        ...memory,
      };
      return language === "anydice" ? answerProgram(client, asking) : answerLines(cache, outline, asking, publish);
    },
    [source, locale, cutoff, syntax, budgets, memory],
  );
  return {
    job,
    kept: memory.kept,
    allow: ({ id, budget }: Allowance) => setBudgets((now) => new Map(now).set(id, budget)),
    language: syntax === "auto" ? recognised : syntax,
  };
}
