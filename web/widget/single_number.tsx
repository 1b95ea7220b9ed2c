/** The answer as one number, to stand inside a sentence. */

import type { Result } from "../../wasm/api/types.ts";
import { type Figure, measure } from "../../wasm/text/sweeps.ts";
import { useHost } from "../views/context.ts";
import { momentText } from "../views/figures.ts";
import { figureTitle, valueText } from "../views/sweep/figure.ts";
import type { Markup } from "./markup.ts";
import { Mistake, Problem } from "./messages.tsx";
import type { ViewProps } from "./results.tsx";
import { useWidgetText } from "./text.ts";

function figureOf(result: Result, { mode, total }: Markup): Figure {
  if (result.kind === "contest") return { kind: "win" };
  if (result.type === "boolean") return { kind: "yes" };
  // Names are numbered as written, so this stays the same name even where it cannot occur.
  if (result.type === "named") return { kind: "name", outcome: 0 };
  return total === undefined ? { kind: "mean" } : { kind: mode, outcome: total };
}

function Value({ result, markup }: { result: Result; markup: Markup }) {
  const { text, settings } = useHost();
  const figure = figureOf(result, markup);
  const value = measure(result, figure);
  if (!value) return <Problem>{text.noOutcomes}</Problem>;
  const meaning = figure.kind === "name" ? result.label : `${result.label} · ${figureTitle(figure, new Map(), text)}`;
  return (
    <span class="pw-number" title={[meaning, ...result.notices.map(({ message }) => message)].join("\n")}>
      {!result.exact && "≈"}
      {figure.kind === "mean"
        ? momentText(value, settings, { decimals: settings.decimals })
        : valueText(value, figure, settings)}
    </span>
  );
}

export function SingleNumber({ answer: { source, results, errors, language }, markup }: ViewProps) {
  const text = useWidgetText();
  const { noOutput } = useHost().text;
  const [result] = results;
  if (errors[0]) return <Mistake error={errors[0]} source={source} />;
  if (!result) return <Problem>{language === "anydice" ? noOutput : text.blank}</Problem>;
  if (results.length > 1) return <Problem>{text.oneRollOnly}</Problem>;
  return <Value result={result} markup={markup} />;
}
