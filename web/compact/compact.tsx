/** The page for an iframe: the formula, its results and a link to the full page. */
import { useLayoutEffect } from "preact/hooks";
import { Formula } from "../page/editor/formula.tsx";
import { LinkWarning } from "../page/results/messages.tsx";
import { useMedia } from "../page/state/preferences.ts";
import { useLinkedState } from "../page/state/use_linked_state.ts";
import { PAGE_TEXT } from "../page/text.ts";
import { type Engines, useCalculator } from "../page/use_calculator.tsx";
import { HostContext } from "../views/context.ts";
import { Masthead } from "./masthead.tsx";

const noSource = (): string => "";

/** The embedding site chooses the theme, as the frame must match it. */
function useFrameTheme(): void {
  const system = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  useLayoutEffect(() => {
    const chosen = new URLSearchParams(location.search).get("theme");
    document.documentElement.dataset.theme = chosen === "light" || chosen === "dark" ? chosen : system;
  }, [system]);
}

export function Compact(engines: Engines) {
  const linked = useLinkedState(noSource);
  const { host, input, results } = useCalculator(engines, linked, false);
  useFrameTheme();
  useLayoutEffect(() => document.documentElement.classList.add("framed"), []);

  return (
    <HostContext.Provider value={host}>
      <div class="compact">
        <Masthead state={linked.state} />
        <main>
          {linked.problem && <LinkWarning problem={linked.problem} onDismiss={linked.dismissProblem} />}
          <section class="input" aria-label={PAGE_TEXT[host.locale].input}>
            <Formula input={input} />
          </section>
          {results}
        </main>
      </div>
    </HostContext.Provider>
  );
}
