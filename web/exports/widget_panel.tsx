/** The widget as HTML, or as a call of the MediaWiki template, under the widget itself. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isJoint, sweepOf } from "../../wasm/text/sweeps.ts";
import { useHost } from "../views/context.ts";
import { Select } from "../views/controls.tsx";
import { type Figure, figureChoice } from "../views/sweep/figure.ts";
import { FigureControl } from "../views/sweep/figure_control.tsx";
import { start } from "../widget/mount.tsx";
import { Preview, SnippetPanel } from "./panel.tsx";
import type { Sharing } from "./sharing.ts";
import { dataAttributes, type Options, templateSnippet, widgetSnippet } from "./snippets.ts";
import { useShareText } from "./text.ts";
import { soleResult, WIDGET_EDITS, WIDGET_VIEWS, widgetOptions } from "./widget_options.ts";

/** A real widget with the snippet's attributes, so the two cannot differ. */
function WidgetPreview({ source, options }: { source: string; options: Options }) {
  const element = useRef<HTMLDivElement>(null);
  // Starting it is itself a render, which must not begin inside another.
  useEffect(() => (element.current ? start(element.current) : undefined), []);
  return (
    <Preview kind="widget">
      <div class="share-widget">
        <div ref={element} {...dataAttributes(options)}>
          <code>{source.trim()}</code>
        </div>
      </div>
    </Preview>
  );
}

/** The figures that one number can show. Undefined if the text cannot be one number, or its bounds say which. */
function useNumber(sharing: Sharing) {
  const { text } = useHost();
  const [wanted, onFigure] = useState<Figure>();
  return useMemo(() => {
    const result = soleResult(sharing);
    return !result || isJoint(result) ? undefined : { ...figureChoice([sweepOf(result)], wanted, text), onFigure };
  }, [sharing, wanted, text]);
}

/** A widget's own default for named outcomes is the first name written, even one that cannot occur. */
function isDefault({ kind, outcome }: Figure): boolean {
  return kind === "name" ? outcome === 0 : kind === "mean" || kind === "yes" || kind === "win";
}

export function WidgetPanel({ sharing, page, wiki }: { sharing: Sharing; page: string | undefined; wiki: boolean }) {
  const text = useShareText();
  const { source, answer, contest } = sharing;
  const contests = answer?.results.every(({ kind }) => kind === "contest");
  const inputs = answer?.inputs;
  const [view, setView] = useState(
    WIDGET_VIEWS.indexOf(!answer?.results[0] ? "definitions" : contests ? "contest" : "table"),
  );
  const [edit, setEdit] = useState(0);
  const number = useNumber(sharing);
  const suits = {
    table: true,
    chart: true,
    contest: contests || contest,
    number: soleResult(sharing),
    definitions: inputs,
  };
  const nameOf = (value: number) => (inputs && value === 0 ? text.calculator : text.views[value]);
  const views = WIDGET_VIEWS.flatMap((name, value) => (suits[name] ? { value, name: nameOf(value) } : []));
  const options = widgetOptions(sharing, {
    view: WIDGET_VIEWS[view] ?? "table",
    edit: WIDGET_EDITS[edit],
    figure: number && !isDefault(number.figure) ? number.figure : undefined,
  });
  return (
    <>
      <div class="pw-controls">
        <Select label={text.view} options={views} value={view} onChange={setView} />
        {options.view === "number" && number && <FigureControl {...number} />}
        {options.view !== "definitions" && (
          <Select
            label={text.editable}
            options={text.edits.map((name, value) => ({ value, name }))}
            value={edit}
            onChange={setEdit}
          />
        )}
      </div>
      {options.view === "definitions" && <p class="pw-muted">{text.aboutDefinitions}</p>}
      <WidgetPreview source={source} options={options} />
      <SnippetPanel content={wiki ? templateSnippet(source, options) : widgetSnippet(source, options, page)} />
    </>
  );
}
