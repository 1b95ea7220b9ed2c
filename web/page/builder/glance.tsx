/** One line's answer in a sentence, for small screens, where the builder pushes the results out of view. */

import { chanceIn, meanOf } from "../../../wasm/text/measures.ts";
import { finerBy } from "../../../wasm/text/outcomes.ts";
import { WORDS } from "../../../wasm/text/words.ts";
import { chanceText, meanText } from "../../../wasm/text/writing.ts";
import type { Answer } from "../../client/answer.ts";
import { useHost } from "../../views/context.ts";
import { verdictOf } from "../../views/verdict.ts";
import { lineNumberAt } from "../editor/text_edits.ts";
import { usePageText } from "../text.ts";

/** `line` counts from 1. */
export function Glance({ answer, line }: { answer: Answer; line: number }) {
  const { text, writing, locale } = useHost();
  const { onAverage } = usePageText();
  const lineStart = answer.source.split("\n", line - 1).reduce((start, { length }) => start + length + 1, 0);
  const result = answer.results.find(({ span }) => span.start >= lineStart);
  if (!result || lineNumberAt(answer.source, result.span.start) !== line) return null;
  if (result.kind === "contest") return <>{verdictOf(result, writing, text)}</>;
  if (result.type === "boolean")
    return (
      <>
        {WORDS[locale].labelled(
          result.isLongRun ? text.shareOfYes : text.chanceOfYes,
          chanceText(chanceIn("exactly", result, 1), { ...writing, fractions: false }),
        )}
      </>
    );
  const mean = meanOf(result);
  return <>{result.type === "number" && mean && onAverage(meanText(mean, writing, { finer: finerBy(result) }))}</>;
}
