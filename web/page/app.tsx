/** The full page. */
import { useLayoutEffect } from "preact/hooks";
import type { Locale } from "../../wasm/api/types.ts";
import { wholeOf } from "../client/answer.ts";
import { linkAt, pageAddress } from "../exports/address_field.tsx";
import { HostContext } from "../views/context.ts";
import { InputPanel } from "./editor/input_panel.tsx";
import { Examples } from "./examples.tsx";
import { Header } from "./header.tsx";
import { Library } from "./library.tsx";
import { LinkWarning } from "./results/messages.tsx";
import { Share } from "./share.tsx";
import { encodeLink } from "./state/link.ts";
import { inLanguage } from "./state/moment.ts";
import { preferredLocale, remember, useAddress } from "./state/preferences.ts";
import { useLinkedState } from "./state/use_linked_state.ts";
import { PAGE_TEXT } from "./text.ts";
import { type Engines, useCalculator } from "./use_calculator.tsx";

function openingSource(): string {
  return PAGE_TEXT[preferredLocale()].examples[0]?.source ?? "";
}

export function App(engines: Engines) {
  const linked = useLinkedState(openingSource);
  const { state, change, problem } = linked;
  const { host, job, input, results } = useCalculator(engines, linked);
  const [address, setAddress] = useAddress();
  const text = PAGE_TEXT[host.locale];
  useLayoutEffect(() => {
    document.title = `Pipwise · ${text.tagline}`;
  }, [text]);

  function chooseLocale(locale: Locale): void {
    remember("locale", locale);
    change(({ source }) => ({ locale, source: inLanguage(source, host.locale, locale, engines.outliner) }));
  }
  return (
    <HostContext.Provider value={host}>
      <Header link={() => linkAt(pageAddress(address), encodeLink(state))} onLocale={chooseLocale}>
        <Share
          address={address}
          onAddress={setAddress}
          outliner={engines.outliner}
          state={state}
          answer={job.status === "done" || job.partial ? wholeOf(job.value) : undefined}
        />
      </Header>
      <main>
        {problem && <LinkWarning problem={problem} onDismiss={linked.dismissProblem} />}
        <div class="side">
          <InputPanel
            input={input}
            opening={state.source === text.examples[0]?.source}
            answer={job.status === "slow" && !job.partial ? undefined : job.value}
            cutoff={state.cutoff}
            onCutoff={(cutoff) => change(() => ({ cutoff }))}
          />
          <Library outliner={engines.outliner} current={state} onOpen={linked.open} />
          <Examples
            source={state.source}
            outliner={engines.outliner}
            hasAnswered={job.status !== "running" || !!job.value}
            onOpen={linked.open}
          />
        </div>
        {results}
      </main>
      <footer>{text.privacy}</footer>
    </HostContext.Provider>
  );
}
