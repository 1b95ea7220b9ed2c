/** Has the engine answer the page's text. */
import { useState } from "preact/hooks";
import type { Language, Locale } from "../../../wasm/api/types.ts";
import { optionsFor } from "../../../wasm/text/syntaxes.ts";
import type { Allowance, Answer } from "../../client/answer.ts";
import { Answerer } from "../../client/answerer.ts";
import type { EngineClient } from "../../client/engine_client.ts";
import { LineCache } from "../../client/line_cache.ts";
import { steered } from "../../client/steering.ts";
import { useJob } from "../../client/use_job.ts";
import { KeptChoices } from "../../views/results/kept_choices.ts";
import type { KeptAnswer } from "../../views/results/showing.tsx";
import type { PageState } from "../state/state.ts";
import type { LinkedState } from "../state/use_linked_state.ts";

interface Memory {
  answerer: Answerer;
  kept: KeptChoices;
}

/** What lasts through the edits of a text that was opened. It is still there when Undo returns to that text. */
function useMemory(client: EngineClient, opened: PageState): Memory {
  const [[cache, memories]] = useState(() => [new LineCache(client), new WeakMap<PageState, Memory>()] as const);
  const memory = memories.get(opened) ?? {
    answerer: new Answerer(client, cache),
    kept: new KeptChoices(({ source, raised }) => (source === opened.source && !raised ? opened : undefined)),
  };
  memories.set(opened, memory);
  return memory;
}

export function useAnswer(client: EngineClient, { state, opened }: LinkedState, locale: Locale) {
  const { source, cutoff, syntax } = state;
  const { answerer, kept } = useMemory(client, opened);
  const [budgets, setBudgets] = useState(new Map<number, number>());
  const [recognised, onLanguage] = useState<Language>("notation");
  /** The page has a control for each plain number too, and its exports list them all. */
  const own = (answer: Answer) => ({ ...answer, kept, ...(answer.controls.length > 0 && { inputs: answer.controls }) });
  const job = useJob<KeptAnswer>(
    async (signal, publish) => {
      const options = { locale, ...(cutoff !== null && { explodeDepth: cutoff }), ...optionsFor(syntax) };
      const onProgress = (part: Answer): void => publish(own(part));
      return own(await answerer.answer(source, options, signal, { budgets, onLanguage, onProgress }));
    },
    [source, locale, cutoff, syntax, budgets, answerer],
  );
  return {
    job: steered(job, answerer),
    kept,
    allow: ({ id, budget }: Allowance) => setBudgets((now) => new Map(now).set(id, budget)),
    language: syntax === "auto" ? recognised : syntax,
  };
}
