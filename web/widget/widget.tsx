/** One widget: joins its markup, the reader's edits, the engine and the views. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Contest } from "../../wasm/api/types.ts";
import { type Answer, wholeOf } from "../client/answer.ts";
import { type EngineClient, isUnsupported } from "../client/engine_client.ts";
import { isPending } from "../client/use_job.ts";
import { Picked } from "../views/alternatives.tsx";
import type { StoredChoices } from "../views/choices.ts";
import { type Host, HostContext, useHost } from "../views/context.ts";
import { SteeringContext } from "../views/estimate.tsx";
import { JobStatus } from "../views/job_status.tsx";
import { useKeptChoices } from "../views/results/showing.tsx";
import { DEFAULT_SETTINGS, type Settings } from "../views/settings.ts";
import { MeaningsContext, useMeanings } from "../views/use_meanings.ts";
import { Form, Rule } from "./calculator.tsx";
import { Editor, useFields } from "./editor.tsx";
import type { Markup } from "./markup.ts";
import { Problem } from "./messages.tsx";
import { ownPartOf, type Values } from "./page_definitions.ts";
import { Results } from "./results.tsx";
import { SingleNumber } from "./single_number.tsx";
import { useSurroundings } from "./surroundings.tsx";
import { useWidgetText } from "./text.ts";
import { askedOfNumber, useAnswer } from "./use_answer.ts";
import { useSource } from "./use_source.ts";

/** In characters. The editor of a longer text, or of several lines, is folded away in a sentence. */
const LONGEST_INLINE = 80;

/** What a widget shows, after its reader's changes. */
export interface Shown {
  source: string;
  values: Values;
  settings: Settings;
  answer: Answer & { contest: Contest | undefined };
  /** Undefined while they are the markup's. */
  choices: StoredChoices | undefined;
}

interface Props {
  markup: Markup;
  onShown: ((now: Shown) => void) | undefined;
}

function Frame({ markup, children }: { markup: Markup; children: ComponentChildren }) {
  const { theme, probe } = useSurroundings();
  return (
    <>
      {probe}
      <div
        class={markup.view === "number" ? "pw-widget pw-inline" : "pw-widget pw-block"}
        data-theme={markup.theme === "auto" ? theme : markup.theme}
        lang={useWidgetText().languageTag}
      >
        <div class="pw">{children}</div>
      </div>
    </>
  );
}

/** Keeps room for the answer. Without it, a screenful of bare formulas would all count as in view and start at once. */
export function Waiting() {
  return <slot class="pw-waiting" />;
}

/** Until there is an answer, and for good where the engine cannot run, the slot shows the element's own content. */
function Calculation({ markup, onShown }: Props) {
  const { touched, pick, undoPick, ...editing } = useSource(markup);
  // Asked for first, so that they are there when the answer is.
  const fields = useFields(markup, editing.base);
  const { job, lends, form } = useAnswer(markup, editing.source);
  const started = job.value !== undefined || touched;
  const [unfolded, setUnfolded] = useState(false);
  const answer = job.value;
  const choosing = useKeptChoices(answer);
  const host = useHost();
  const { settings } = host;
  const meanings = useMeanings(job, host);
  const box = useRef<HTMLDivElement>(null);
  const { source, values } = form;
  useEffect(() => {
    if (answer) onShown?.({ source, values, settings, answer, choices: answer.kept.linked });
  }, [source, values, settings, answer, choosing.choices]);
  const inline = markup.view === "number";
  const inputs = ((!inline || markup.edit === "numbers") && answer?.inputs) || [];
  // The first answer decides, so that an editor never moves while it is in use.
  const calculator = useMemo(() => inputs.length > 0, [started]);
  const silent = lends && answer?.results.length === 0 && answer.errors.length === 0;
  const editor = started && markup.edit && !lends && !(inline && calculator) && (
    <Editor markup={markup} fields={fields} {...editing} />
  );
  const folded = inline
    ? editor && (markup.source.includes("\n") || markup.source.length > LONGEST_INLINE)
    : calculator;
  /** The button that is pressed goes away, so the focus moves to the answer. */
  function turn(change: () => void): void {
    box.current?.focus({ preventScroll: true });
    change();
  }
  function onFix(fixed: string): void {
    // The fix of an earlier text would undo what has been typed since.
    if (answer?.own === source) turn(() => pick(ownPartOf(fixed, answer.borrowed)));
  }
  // An estimate tells of its own work, and a sentence has no room for that.
  const isQuiet = job.partial && wholeOf(answer) ? job.status !== "failed" : inline && isPending(job);
  if (!started && job.status === "running") return <Waiting />;
  if (!started && isUnsupported(job.error)) return <slot />;
  if (silent && !calculator && !undoPick) return null;
  return (
    <>
      {!started && <slot />}
      <Frame markup={markup}>
        {!folded && editor}
        {inputs.length > 0 && <Form inputs={inputs} {...form} />}
        {!isQuiet && <JobStatus job={job} />}
        {answer && !silent && (
          <div
            class={`pw-answer${calculator && !unfolded ? " pw-plain" : ""}${job.partial ? " pw-partial" : ""}`}
            aria-busy={isPending(job)}
            role={inline && markup.edit ? "status" : undefined}
            tabIndex={-1}
            ref={box}
          >
            <MeaningsContext.Provider value={meanings}>
              {inline ? (
                <SingleNumber answer={answer} markup={askedOfNumber(markup, choosing.choices)} onFix={onFix} />
              ) : (
                <SteeringContext.Provider value={job}>
                  <Results answer={answer} markup={markup} onFix={onFix} {...choosing} />
                </SteeringContext.Provider>
              )}
            </MeaningsContext.Provider>
          </div>
        )}
        {undoPick && <Picked onUndo={() => turn(undoPick)} />}
        {folded && (
          <Rule source={source} onToggle={setUnfolded}>
            {editor}
          </Rule>
        )}
      </Frame>
    </>
  );
}

export function Widget({ markup, client, onShown }: Props & { client: EngineClient }) {
  const { locale, mode, decimals, fractions, log, ordered, problems } = markup;
  const [settings, setSettings] = useState({ ...DEFAULT_SETTINGS, mode, decimals, fractions, log, ordered });
  const host = useMemo(
    (): Host => ({ client, locale, settings, changeSettings: (some) => setSettings((now) => ({ ...now, ...some })) }),
    [settings],
  );
  return (
    <HostContext.Provider value={host}>
      {problems.length === 0 ? (
        <Calculation markup={markup} onShown={onShown} />
      ) : (
        <>
          <slot />
          <Frame markup={markup}>
            <Problem>{problems.join(" ")}</Problem>
          </Frame>
        </>
      )}
    </HostContext.Provider>
  );
}
