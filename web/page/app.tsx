/** The page: joins the link, the editor, the engine and the views. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Locale } from "../../wasm/api/types.ts";
import type { EngineClient } from "../client/engine_client.ts";
import { isPending, useJob } from "../client/use_job.ts";
import { type Host, HostContext } from "../views/context.ts";
import { JobStatus } from "../views/job_status.tsx";
import { Cutoff } from "./cutoff.tsx";
import { Editor, type EditorStatus } from "./editor.ts";
import { Examples } from "./examples.tsx";
import { recognise, writeRule } from "./games/template.ts";
import { Header } from "./header.tsx";
import { InputPanel } from "./input_panel.tsx";
import { Library } from "./library.tsx";
import { LinkWarning } from "./messages.tsx";
import { preferredLocale, remember } from "./preferences.ts";
import { type Answer, Results } from "./results.tsx";
import { Share } from "./share.tsx";
import { CUTOFF } from "./state.ts";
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

/** An example or a game's rule that was left as it came has its names translated. Any other text stays. */
function translated(source: string, from: Locale, to: Locale): string {
  const found = recognise(source);
  if (found) return writeRule(found.rule, found.values, to);
  const example = PAGE_TEXT[from].examples.findIndex((one) => one.source === source);
  return PAGE_TEXT[to].examples[example]?.source ?? source;
}

function useLocale({ state, change }: Linked): [Locale, (locale: Locale) => void] {
  const locale = useMemo(() => state.locale ?? preferredLocale(), [state.locale]);
  useLayoutEffect(() => {
    document.documentElement.lang = PAGE_TEXT[locale].languageTag;
    document.title = `Pipwise · ${PAGE_TEXT[locale].tagline}`;
  }, [locale]);

  function choose(next: Locale): void {
    remember("locale", next);
    change(({ source }) => ({ locale: next, source: translated(source, locale, next) }));
  }
  return [locale, choose];
}

function useHostValue(client: EngineClient, locale: Locale, { state: { settings }, change }: Linked): Host {
  return useMemo(
    (): Host => ({
      client,
      locale,
      settings,
      changeSettings: (some) => change((now) => ({ settings: { ...now.settings, ...some } })),
    }),
    [client, locale, settings],
  );
}

function useResults(
  { state, change }: Linked,
  answer: Answer | undefined,
  editor: Editor,
  write: (source: string) => void,
) {
  const { row, tables, figures, places } = state;
  // The same element is not rendered again, so a keystroke or a move of the cursor costs the results nothing.
  return useMemo(
    () =>
      answer && (
        <Results
          answer={answer}
          choices={{ row, tables, figures, places }}
          onChange={(some) => change(() => some)}
          onFix={write}
          onShow={(span) => editor.select(span)}
        />
      ),
    [answer, row, tables, figures, places],
  );
}

export function App({ client }: { client: EngineClient }) {
  const linked = useLinkedState(openingSource);
  const { state, change, problem } = linked;
  const { source, cutoff } = state;
  const [locale, chooseLocale] = useLocale(linked);
  const job = useJob(
    async (signal) => ({ source, ...(await client.evaluate(source, { locale, explodeDepth: cutoff }, signal)) }),
    [source, locale, cutoff],
  );
  const answer = job.value;
  const explodes = answer?.results.some(({ notices }) => notices.some(({ code }) => code === "cutoff"));
  const { editor, status, write } = useEditor(linked, answer);
  const host = useHostValue(client, locale, linked);
  const results = useResults(linked, answer, editor, write);

  return (
    <HostContext.Provider value={host}>
      <Header link={() => linkTo(state)} onLocale={chooseLocale}>
        <Share state={state} answer={job.status === "done" ? answer : undefined} />
      </Header>
      <main>
        {problem && <LinkWarning problem={problem} onDismiss={linked.dismissProblem} />}
        <div class="side">
          <InputPanel
            editor={editor}
            status={status}
            source={source}
            answer={job.status === "slow" ? undefined : answer}
            onWrite={write}
          >
            {(explodes || cutoff !== CUTOFF.initial) && (
              <Cutoff value={cutoff} onChange={(next) => change(() => ({ cutoff: next }))} />
            )}
          </InputPanel>
          <Library onOpen={linked.open} />
          <Examples source={source} onOpen={linked.open} />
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
