/** The snippets that show the whole text live in another page. */
import { useState } from "preact/hooks";
import { useHost } from "../views/context.ts";
import { Select, Toggle } from "../views/controls.tsx";
import { DEFAULT_SETTINGS } from "../views/settings.ts";
import { SnippetPanel } from "./panel.tsx";
import type { Sharing } from "./sharing.ts";
import { frameSnippet, WIDGET_VIEWS, widgetSnippet } from "./snippets.ts";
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

export function WidgetPanel({ sharing, page }: Props) {
  const text = useShareText();
  const { mode, decimals } = useHost().settings;
  const contests = sharing.answer?.results.every(({ kind }) => kind === "contest");
  const [view, setView] = useState(WIDGET_VIEWS.indexOf(contests ? "contest" : "table"));
  const [editable, setEditable] = useState(false);
  const views = WIDGET_VIEWS.flatMap((name, value) =>
    name !== "contest" || contests ? { value, name: text.views[value] } : [],
  );
  const options = {
    view: WIDGET_VIEWS[view],
    mode: mode !== DEFAULT_SETTINGS.mode && mode,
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
      <SnippetPanel content={widgetSnippet(sharing.source, options, page)} />
    </>
  );
}
