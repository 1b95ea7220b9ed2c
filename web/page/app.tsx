/** The page: joins the link, the editor, the engine and the views. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Locale } from "../../wasm/api/types.ts";
import type { EngineClient } from "../client/engine_client.ts";
import { isPending, useJob } from "../client/use_job.ts";
import { type Host, HostContext } from "../views/context.ts";
import { JobStatus } from "../views/job_status.tsx";
import { Editor, type EditorStatus } from "./editor.ts";
import { Gallery } from "./gallery.tsx";
import { Header } from "./header.tsx";
import { InputPanel } from "./input_panel.tsx";
import { LinkWarning } from "./messages.tsx";
import { preferredLocale, remember } from "./preferences.ts";
import { type Answer, Results } from "./results.tsx";
import { PAGE_TEXT } from "./text.ts";
import { linkTo, useLinkedState } from "./use_linked_state.ts";

type Linked = ReturnType<typeof useLinkedState>;

function openingSource(): string {
  return PAGE_TEXT[preferredLocale()].examples[0]?.source ?? "";
}

/** An editor that follows the state's text and marks the errors of `answer` for as long as that is current. */
function useEditor({ state: { source }, change }: Linked, answer: Answer | undefined) {
  const [status, setStatus] = useState<EditorStatus>({ cursor: source.length, canUndo: false, canRedo: false });
  const [editor] = useState(
    () => new Editor(source, { onEdit: (typed) => change(() => ({ source: typed })), onStatus: setStatus }),
  );
  useLayoutEffect(() => editor.show(source), [source]);
  useLayoutEffect(() => editor.markErrors(answer?.source === source ? answer.errors : []), [answer, source]);

  function write(next: string, cursor?: number): void {
    editor.show(next, cursor);
    change(() => ({ source: next }));
  }
  return { editor, status, write };
}

function useLocale({ state, change }: Linked): [Locale, (locale: Locale) => void] {
  const locale = useMemo(() => state.locale ?? preferredLocale(), [state.locale]);
  useLayoutEffect(() => {
    document.documentElement.lang = PAGE_TEXT[locale].languageTag;
    document.title = `Pipwise · ${PAGE_TEXT[locale].tagline}`;
  }, [locale]);

  function choose(next: Locale): void {
    remember("locale", next);
    // An example that was left as it came has its names translated too.
    const example = PAGE_TEXT[locale].examples.findIndex(({ source }) => source === state.source);
    change(({ source }) => ({ locale: next, source: PAGE_TEXT[next].examples[example]?.source ?? source }));
  }
  return [locale, choose];
}

export function App({ client }: { client: EngineClient }) {
  const linked = useLinkedState(openingSource);
  const { state, change, problem } = linked;
  const { source, settings, row, tables } = state;
  const [locale, chooseLocale] = useLocale(linked);
  const job = useJob(
    async (signal) => ({ source, ...(await client.evaluate(source, { locale }, signal)) }),
    [source, locale],
  );
  const answer = job.value;
  const { editor, status, write } = useEditor(linked, answer);
  const host = useMemo(
    (): Host => ({
      client,
      locale,
      settings,
      changeSettings: (some) => change((now) => ({ settings: { ...now.settings, ...some } })),
    }),
    [client, locale, settings],
  );
  // The same element is not rendered again, so a keystroke or a move of the cursor costs the results nothing.
  const results = useMemo(
    () =>
      answer && (
        <Results
          answer={answer}
          row={row}
          tables={tables}
          onChange={(some) => change(() => some)}
          onFix={write}
          onShow={(span) => editor.select(span)}
        />
      ),
    [answer, row, tables],
  );

  return (
    <HostContext.Provider value={host}>
      <Header link={() => linkTo(state)} onLocale={chooseLocale} />
      <main>
        {problem && <LinkWarning problem={problem} onDismiss={linked.dismissProblem} />}
        <div class="side">
          <InputPanel
            editor={editor}
            status={status}
            source={source}
            answer={job.status === "slow" ? undefined : answer}
            onWrite={write}
          />
          <Gallery source={source} onOpen={linked.open} />
        </div>
        <section class="results" aria-label={PAGE_TEXT[locale].results}>
          <JobStatus job={job} />
          <div class="pw-answer" aria-busy={isPending(job)} inert={answer !== undefined && answer.source !== source}>
            {results}
          </div>
        </section>
      </main>
      <footer>{PAGE_TEXT[locale].privacy}</footer>
    </HostContext.Provider>
  );
}
