/** The widget as HTML, or as a call of the MediaWiki template, under the widget itself. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isField } from "../../wasm/text/form.ts";
import { isJoint, sweepOf } from "../../wasm/text/sweeps.ts";
import type { Answer } from "../client/answer.ts";
import { useHost } from "../views/context.ts";
import { Select } from "../views/controls.tsx";
import { type Figure, figureChoice } from "../views/sweep/figure.ts";
import { FigureControl } from "../views/sweep/figure_control.tsx";
import { start } from "../widget/mount.tsx";
import type { Shown } from "../widget/widget.tsx";
import { Preview, SnippetPanel } from "./panel.tsx";
import type { Sharing } from "./sharing.ts";
import { dataAttributes, type Options, templateSnippet, widgetSnippet } from "./snippets.ts";
import { useShareText } from "./text.ts";
import {
  type Content,
  contentOf,
  soleResult,
  WIDGET_EDITS,
  WIDGET_VIEWS,
  type WidgetChoices,
  widgetOptions,
} from "./widget_options.ts";

/** A real widget, which tells of every change that is made in it. */
function WidgetPreview({ source, options, onShown }: { source: string; options: Options; onShown(now: Shown): void }) {
  const element = useRef<HTMLDivElement>(null);
  // Starting it is itself a render, which must not begin inside another.
  useEffect(() => (element.current ? start(element.current, onShown) : undefined), []);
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
function useNumber(content: Content, wanted: Figure | undefined) {
  const { text } = useHost();
  return useMemo(() => {
    const result = soleResult(content);
    if (!result || isJoint(result)) return undefined;
    const round = result.kind === "distribution" && result.countsRounds ? content.choices.asks[0]?.round : undefined;
    const asked: Figure | undefined = round === undefined ? undefined : { kind: "most", outcome: round };
    return figureChoice([sweepOf(result)], wanted ?? asked, text);
  }, [content, wanted, text]);
}

/** A widget's own default for named outcomes is the first name written, even one that cannot occur. */
function isDefault({ kind, outcome }: Figure): boolean {
  return kind === "name" ? outcome === 0 : kind === "mean" || kind === "yes" || kind === "win";
}

const areContests = ({ results }: Answer): boolean => results.every(({ kind }) => kind === "contest");

/** Only the view "table" has a contest's tables, so it opens where one of them, or a row in it, was chosen. */
function usualView({ choices }: Sharing, answer: Answer): WidgetChoices["view"] {
  if (!answer.results[0]) return "definitions";
  return areContests(answer) && !choices.row && !Object.values(choices.tables).some(Boolean) ? "contest" : "table";
}

/** The content after changes in the preview. Choices that its view was not given stay as they were. */
function changed(before: Content, shown: Shown, view: WidgetChoices["view"], { withValues }: Sharing): Content {
  const { answer, settings, choices = before.choices } = shown;
  const now = { ...before, source: withValues(shown.source, shown.values), answer, contest: answer.contest };
  if (view === "number") return now;
  return { ...now, settings, choices: view === "table" ? choices : { ...choices, tables: before.choices.tables } };
}

/** `content` is what the preview shows now. It starts afresh from that whenever a control of the dialog changes. */
function usePreview(sharing: Sharing, answer: Answer) {
  const [opened, open] = useState(() => ({
    content: contentOf(sharing, answer),
    view: usualView(sharing, answer),
    edit: undefined as WidgetChoices["edit"],
    figure: undefined as WidgetChoices["figure"],
  }));
  const [shown, onShown] = useState<Shown>();
  const content = useMemo(
    () => (shown ? changed(opened.content, shown, opened.view, sharing) : opened.content),
    [opened, shown],
  );
  function choose(change: Partial<WidgetChoices>): void {
    open({ ...opened, content, ...change });
    onShown(undefined);
  }
  return { opened, content, onShown, choose };
}

function ViewSelect({
  content,
  view,
  onChange,
}: {
  content: Content;
  view: WidgetChoices["view"];
  onChange(view: WidgetChoices["view"]): void;
}) {
  const text = useShareText();
  const { answer, contest } = content;
  const suits = {
    table: true,
    chart: true,
    contest: areContests(answer) || contest,
    number: soleResult(content),
    definitions: answer.controls.length > 0,
  };
  const nameOf = (value: number) =>
    answer.controls.some(isField) && value === 0 ? text.calculator : text.views[value];
  const views = WIDGET_VIEWS.flatMap((name, value) =>
    suits[name] || name === view ? { value, name: nameOf(value) } : [],
  );
  return (
    <Select
      label={text.view}
      options={views}
      value={WIDGET_VIEWS.indexOf(view)}
      onChange={(value) => onChange(WIDGET_VIEWS[value] ?? "table")}
    />
  );
}

interface Props {
  sharing: Sharing;
  answer: Answer;
  page: string | undefined;
  wiki: boolean;
}

export function WidgetPanel({ sharing, answer, page, wiki }: Props) {
  const text = useShareText();
  const { opened, content, onShown, choose } = usePreview(sharing, answer);
  const { view, edit } = opened;
  const number = useNumber(opened.content, opened.figure);
  const figure = number && !isDefault(number.figure) ? number.figure : undefined;
  const optionsOf = (of: Content): Options => widgetOptions(of, { view, edit, figure }, sharing);
  const [source, options] = [content.source, optionsOf(content)];
  return (
    <>
      <div class="pw-controls">
        <ViewSelect content={content} view={view} onChange={(next) => choose({ view: next })} />
        {view === "number" && number && <FigureControl {...number} onFigure={(next) => choose({ figure: next })} />}
        {view !== "definitions" && (
          <Select
            label={text.editable}
            options={text.edits.map((name, value) => ({ value, name }))}
            value={WIDGET_EDITS.indexOf(edit)}
            onChange={(value) => choose({ edit: WIDGET_EDITS[value] })}
          />
        )}
      </div>
      {view === "definitions" && <p class="pw-muted">{text.aboutDefinitions}</p>}
      <WidgetPreview source={opened.content.source} options={optionsOf(opened.content)} onShown={onShown} />
      <SnippetPanel content={wiki ? templateSnippet(source, options) : widgetSnippet(source, options, page)} />
    </>
  );
}
