/** The snippets that show the whole text live in another page. */
import { useState } from "preact/hooks";
import { entriesOf } from "../../wasm/text/sweeps.ts";
import { useHost } from "../views/context.ts";
import { Select, Toggle } from "../views/controls.tsx";
import { DEFAULT_SETTINGS } from "../views/settings.ts";
import { SnippetPanel } from "./panel.tsx";
import type { Sharing } from "./sharing.ts";
import { frameSnippet, templateSnippet, WIDGET_VIEWS, widgetSnippet } from "./snippets.ts";
import { useShareText } from "./text.ts";

interface Props {
  sharing: Sharing;
  page: string | undefined;
}

export function LinkPanel({ sharing, page = location.href.split(/[?#]/)[0] }: Props) {
  return <SnippetPanel content={`${page}#${sharing.fragment}`} />;
}

export function FramePanel({ sharing: { answer, fragment }, page }: Props) {
  const title = ["Pipwise", answer?.results[0]?.label ?? []].flat().join(": ");
  return <SnippetPanel content={frameSnippet(title, fragment, page)} />;
}

/** The options that make a widget show the first sweep's figure, if that is the chance of a total. */
function totalOf({ answer, figure }: Sharing) {
  const sweep = entriesOf(answer?.results ?? []).find((entry) => entry.kind === "sweep");
  const chosen = sweep?.type === "number" ? figure?.(sweep) : undefined;
  return chosen?.outcome === undefined || chosen.kind === "name"
    ? undefined
    : { mode: chosen.kind, total: chosen.outcome };
}

/** The widget as HTML, or as a call of the MediaWiki template. */
export function WidgetPanel({ sharing, page, wiki }: Props & { wiki: boolean }) {
  const text = useShareText();
  const { settings } = useHost();
  const { decimals } = settings;
  const { mode, total } = totalOf(sharing) ?? { mode: settings.mode, total: undefined };
  const contests = sharing.answer?.results.every(({ kind }) => kind === "contest");
  const [view, setView] = useState(WIDGET_VIEWS.indexOf(contests ? "contest" : "table"));
  const [editable, setEditable] = useState(false);
  const suits = { table: true, chart: true, contest: contests, number: sharing.answer?.results.length === 1 };
  const views = WIDGET_VIEWS.flatMap((name, value) => (suits[name] ? { value, name: text.views[value] } : []));
  const options = {
    view: WIDGET_VIEWS[view],
    mode: mode !== DEFAULT_SETTINGS.mode && mode,
    total,
    decimals: decimals !== DEFAULT_SETTINGS.decimals && decimals,
    lang: sharing.chosenLocale ?? undefined,
    edit: editable && "formula",
    syntax: sharing.syntax,
    cutoff: sharing.changedDepth && sharing.explodeDepth,
  };
  return (
    <>
      <div class="pw-controls">
        <Select label={text.view} options={views} value={view} onChange={setView} />
        <Toggle label={text.editable} on={editable} onChange={setEditable} />
      </div>
      <SnippetPanel
        content={wiki ? templateSnippet(sharing.source, options) : widgetSnippet(sharing.source, options, page)}
      />
    </>
  );
}
