/** The answer to the markup's text as the reader has edited it, with the inputs as set. */
import { useMemo, useState } from "preact/hooks";
import { optionsFor } from "../../wasm/text/syntaxes.ts";
import { type Answer, skippedIn } from "../client/answer.ts";
import { Answerer } from "../client/answerer.ts";
import { chosenSides } from "../client/chosen_contest.ts";
import { useJob } from "../client/use_job.ts";
import { type Choices, hasChoices } from "../views/choices.ts";
import { useHost } from "../views/context.ts";
import { KeptChoices } from "../views/results/kept_choices.ts";
import type { Markup } from "./markup.ts";
import { answerIn, setForPage, usePage, type Values } from "./page_definitions.ts";
import { isTooHeavy } from "./shared_client.ts";

/** The lines that markup without `skip` leaves out. One that is too heavy for a widget had a result on the page. */
function uncountedIn(answer: Answer): number[] {
  const heavy = answer.errors.filter(isTooHeavy);
  const failing = new Set(heavy.map(({ span }) => answer.slots.findIndex((slot) => span.start <= slot.span.end)));
  return skippedIn(answer).filter((line) => !failing.has(line));
}

export function useAnswer(markup: Markup) {
  const { client, locale } = useHost();
  const page = usePage();
  const [edited, setEdited] = useState<string>();
  const source = edited ?? markup.source;
  const [own, setOwn] = useState<Values>({});
  const lends = markup.view === "definitions";
  const [answerer] = useState(() => new Answerer(client));
  // Definitions may come after the first answer, and give results to lines that had none.
  const kept = useMemo(
    () => new KeptChoices((answer) => ({ ...markup, skipped: markup.skipped ?? uncountedIn(answer) })),
    [page.source],
  );
  const job = useJob(
    async (signal) => {
      const options = { locale, explodeDepth: markup.cutoff, ...optionsFor(markup.syntax) };
      const ask = (text: string, values: Values, inputs: Values) =>
        answerIn({ ...page, values }, { client, answerer }, { source: text, lends }, { ...options, inputs }, signal);
      // The markup counts the results of its own text and values, and a reader may have changed those by now.
      const changed = source !== markup.source || Object.keys({ ...page.values, ...own }).length > 0;
      if (!kept.hasMet && changed && hasChoices(markup)) kept.meet(await ask(markup.source, {}, {}));
      const answer = await ask(source, page.values, own);
      const sides = chosenSides(answer.results, kept.meet(answer).shown.contest);
      return { ...answer, kept, contest: sides && (await client.contest(sides, { locale }, signal)) };
    },
    [source, own, page],
  );
  function onEdit(text: string): void {
    setEdited(text);
    setOwn({});
  }
  const form = { source, values: lends ? page.values : own, onChange: lends ? setForPage : setOwn };
  return { job, lends, form, onEdit, started: job.value !== undefined || edited !== undefined };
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
