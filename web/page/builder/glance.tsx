/** One line's answer in a sentence, for small screens, where the builder pushes the results out of view. */

import { finerBy } from "../../../wasm/text/outcomes.ts";
import { WORDS } from "../../../wasm/text/words.ts";
import type { Answer } from "../../client/answer.ts";
import { useHost } from "../../views/context.ts";
import { momentText, percentText } from "../../views/figures.ts";
import { verdictOf } from "../../views/verdict.ts";
import { lineNumberAt } from "../editor/text_edits.ts";
import { usePageText } from "../text.ts";

/** `line` counts from 1. */
export function Glance({ answer, line }: { answer: Answer; line: number }) {
  const { text, settings, locale } = useHost();
  const { onAverage } = usePageText();
  const lineStart = answer.source.split("\n", line - 1).reduce((start, { length }) => start + length + 1, 0);
  const result = answer.results.find(({ span }) => span.start >= lineStart);
  if (!result || lineNumberAt(answer.source, result.span.start) !== line) return null;
  if (result.kind === "contest") return <>{verdictOf(result, settings.decimals, text)}</>;
  if (result.type === "boolean")
    return (
      <>{WORDS[locale].labelled(text.chanceOfYes, percentText(result.count(1), result.total, settings.decimals))}</>
    );
  return (
    <>
      {result.type === "number" &&
        result.exactMean &&
        onAverage(momentText(result.exactMean, settings, { finer: finerBy(result) }))}
    </>
  );
}
