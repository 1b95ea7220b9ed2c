/** The page for an iframe: the formula, its results and a link to the full page. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { EngineClient } from "../client/engine_client.ts";
import { isPending, useJob } from "../client/use_job.ts";
import { Editor } from "../page/editor.ts";
import { LinkWarning } from "../page/messages.tsx";
import { preferredLocale, useMedia } from "../page/preferences.ts";
import { type Answer, Results } from "../page/results.tsx";
import { PAGE_TEXT } from "../page/text.ts";
import { useLinkedState } from "../page/use_linked_state.ts";
import { type Host, HostContext } from "../views/context.ts";
import { JobStatus } from "../views/job_status.tsx";
import { Formula } from "./formula.tsx";
import { Masthead } from "./masthead.tsx";

type Linked = ReturnType<typeof useLinkedState>;

const noSource = (): string => "";

/** Sets the document's language and theme. The embedding site chooses the theme, as the frame must match it. */
function useFrameHost(client: EngineClient, { state, change }: Linked): Host {
  const { settings } = state;
  const locale = useMemo(() => state.locale ?? preferredLocale(), [state.locale]);
  const system = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  useLayoutEffect(() => {
    const chosen = new URLSearchParams(location.search).get("theme");
    document.documentElement.dataset.theme = chosen === "light" || chosen === "dark" ? chosen : system;
    document.documentElement.lang = PAGE_TEXT[locale].languageTag;
  }, [locale, system]);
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

function useEditing({ state, change }: Linked, answer: Answer | undefined) {
  const { source, row, tables, figures, places } = state;
  const write = (next: string): void => change(() => ({ source: next }));
  const [editor] = useState(() => new Editor(source, { onEdit: write, onStatus: () => undefined }));
  useLayoutEffect(() => editor.show(source), [source]);
  useLayoutEffect(() => editor.markErrors(answer?.source === source ? answer.errors : []), [answer, source]);
  const results = useMemo(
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
  return { editor, write, results };
}

export function Compact({ client }: { client: EngineClient }) {
  const linked = useLinkedState(noSource);
  const { source, cutoff } = linked.state;
  const host = useFrameHost(client, linked);
  const { locale } = host;
  const job = useJob(
    async (signal) => ({ source, ...(await client.evaluate(source, { locale, explodeDepth: cutoff }, signal)) }),
    [source, locale, cutoff],
  );
  const answer = job.value;
  const { editor, write, results } = useEditing(linked, answer);

  return (
    <HostContext.Provider value={host}>
      <div class="compact">
        <Masthead state={linked.state} />
        <main>
          {linked.problem && <LinkWarning problem={linked.problem} onDismiss={linked.dismissProblem} />}
          <Formula editor={editor} source={source} onWrite={write} />
          <section class="results" aria-label={PAGE_TEXT[locale].results}>
            <JobStatus job={job} />
            <div class="pw-answer" aria-busy={isPending(job)} inert={answer !== undefined && answer.source !== source}>
              {results}
            </div>
          </section>
        </main>
      </div>
    </HostContext.Provider>
  );
}
