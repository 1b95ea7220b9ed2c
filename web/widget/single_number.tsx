/** The answer as one number, to stand inside a sentence. */

import { useContext } from "preact/hooks";
import type { Result } from "../../wasm/api/types.ts";
import { conditionTexts } from "../../wasm/text/conditions.ts";
import { type Ask, answerTo, bounded } from "../../wasm/text/joint.ts";
import { entriesOf, isJoint, measure, type Figure as SingleFigure, suits, sweepOf } from "../../wasm/text/sweeps.ts";
import { chanceText, meanText } from "../../wasm/text/writing.ts";
import { NO_ASK } from "../views/choices.ts";
import { useHost } from "../views/context.ts";
import { type Figure, figureTitle } from "../views/sweep/figure.ts";
import { MeaningsContext } from "../views/use_meanings.ts";
import { figureAt } from "./markup.ts";
import { Mistake, Problem } from "./messages.tsx";
import type { ViewProps } from "./results.tsx";
import { useWidgetText } from "./text.ts";

function figureOf(result: Result, wanted: Figure | undefined): SingleFigure {
  const named = result.kind === "distribution" && result.type === "named";
  // Names are numbered as written, so a name stays the same even where it cannot occur.
  if (named) return wanted?.kind === "name" ? wanted : { kind: "name", outcome: 0 };
  if (wanted && wanted.kind !== "each" && suits(wanted, sweepOf(result))) return wanted;
  if (result.kind === "contest") return { kind: "win" };
  return { kind: result.type === "boolean" ? "yes" : "mean" };
}

function Value({
  result,
  wanted,
  ask = NO_ASK,
}: {
  result: Result;
  wanted: Figure | undefined;
  ask?: Ask | undefined;
}) {
  const { text, writing } = useHost();
  const { needsBounds } = useWidgetText();
  const meanings = useContext(MeaningsContext);
  const figure = figureOf(result, wanted);
  const within = isJoint(result) ? bounded(result, ask, text) : undefined;
  // A bound that is passed over would give the answer to another question.
  if (isJoint(result) && (!within || within.applied !== ask.bounds?.length)) return <Problem>{needsBounds}</Problem>;
  const round = wanted ? (wanted.kind === "most" ? { round: wanted.outcome } : {}) : ask;
  const asked = within ?? (result.kind === "distribution" ? answerTo(result, round, text) : undefined);
  const value = asked?.chance ?? measure(result, figure);
  if (!value) return <Problem>{result.total ? text.labelled(text.mean, text.unknown) : text.noOutcomes}</Problem>;
  const detail = asked?.question ?? (figure.kind === "name" ? "" : figureTitle(figure, new Map(), text));
  const meaning = detail ? `${result.label} · ${detail}` : result.label;
  return (
    <span
      class="pw-number"
      title={[
        meaning,
        ...conditionTexts(result, writing),
        ...result.notices.flatMap(({ code, message, edit }) => {
          if (code === "estimate" && value.kind !== "estimate") return [];
          const other = edit && meanings.get(edit)?.join("");
          return other ? [message, text.labelled(text.otherReading, other)] : message;
        }),
      ].join("\n")}
    >
      {figure.kind === "mean" && !asked
        ? meanText(value, writing, { decimals: writing.decimals + sweepOf(result).finer })
        : chanceText(value, writing)}
    </span>
  );
}

export function SingleNumber({ answer: { source, results, errors, language, contest }, markup, onFix }: ViewProps) {
  const text = useWidgetText();
  const { noOutput } = useHost().text;
  const [result] = results;
  if (errors[0]) return <Mistake error={errors[0]} source={source} onFix={onFix} />;
  if (!result) return <Problem>{language === "anydice" ? noOutput : text.blank}</Problem>;
  if (contest) return <Value result={contest} wanted={figureAt(markup, entriesOf(results).length)} />;
  if (results.length > 1) return <Problem>{text.oneRollOnly}</Problem>;
  return <Value result={result} wanted={figureAt(markup, 0)} ask={markup.asks[0]} />;
}
