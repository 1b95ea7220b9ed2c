/** What the full page and the compact one share: the link's state joined to the engine, the editor and the results. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { OutlineDefinition } from "../../wasm/api/outline.ts";
import type { Locale } from "../../wasm/api/types.ts";
import type { SettledSyntax } from "../../wasm/text/syntaxes.ts";
import { type Answer, isUnfinished, type Slot } from "../client/answer.ts";
import type { EngineClient } from "../client/engine_client.ts";
import type { Outliner } from "../client/outliner.ts";
import { isPending } from "../client/use_job.ts";
import { Picked } from "../views/alternatives.tsx";
import { type Host, VIEW_TEXT } from "../views/context.ts";
import { SteeringContext } from "../views/estimate.tsx";
import { type Meanings, MeaningsContext, useMeanings } from "../views/use_meanings.ts";
import { Editor, type EditorStatus } from "./editor/editor.ts";
import { remarksOf } from "./editor/remarks.ts";
import { callOf } from "./editor/suggestions.ts";
import { useForm } from "./editor/use_form.ts";
import { largerThan } from "./results/budget.ts";
import { Progress } from "./results/pending.tsx";
import { Results } from "./results/results.tsx";
import { TextInputs } from "./results/text_inputs.tsx";
import { translated } from "./results/translation.tsx";
import { useAnswer } from "./results/use_answer.ts";
import { stateAt } from "./state/moment.ts";
import { preferredLocale } from "./state/preferences.ts";
import type { PageState } from "./state/state.ts";
import { useChoices } from "./state/use_choices.ts";
import type { LinkedState } from "./state/use_linked_state.ts";
import { PAGE_TEXT } from "./text.ts";

/** One computes, in a worker. The other only reads, and answers at once. */
export interface Engines {
  client: EngineClient;
  outliner: Outliner;
}

/** Also sets the document's language. */
function useHostValue(client: EngineClient, { state, change }: LinkedState): Host {
  const { settings } = state;
  const locale = useMemo(() => state.locale ?? preferredLocale(), [state.locale]);
  useLayoutEffect(() => {
    document.documentElement.lang = PAGE_TEXT[locale].languageTag;
  }, [locale]);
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

/** An editor that follows the state's text and marks the errors of `answer` for as long as that is current. */
function useEditor(
  linked: LinkedState,
  answer: Answer | undefined,
  meanings: Meanings,
  locale: Locale,
  language: SettledSyntax,
  outliner: Outliner,
) {
  const {
    state: { source, ...state },
    opened,
    change,
    restore,
  } = linked;
  const [status, setStatus] = useState<EditorStatus>({
    cursor: source.length,
    placed: false,
    canUndo: false,
    canRedo: false,
  });
  const moment = { state, opened, locale };
  const cursor = useRef<number>(undefined);
  const [editor] = useState(
    () =>
      new Editor(source, moment, PAGE_TEXT[locale], language, outliner, {
        onEdit: (typed) => change(() => ({ source: typed })),
        onReturn: (text, to, from) => restore(stateAt(to, text, from, outliner), to.opened),
        onStatus: setStatus,
      }),
  );
  useLayoutEffect(() => editor.configure(PAGE_TEXT[locale], language), [locale, language]);
  useLayoutEffect(() => {
    editor.show(source, moment, cursor.current);
    cursor.current = undefined;
  }, [linked.state, opened, locale]);
  useLayoutEffect(
    () => editor.mark(answer?.source === source ? remarksOf(answer, meanings, VIEW_TEXT[locale]) : []),
    [answer, source, meanings],
  );

  /** Whatever else the same press changes is undone together with this. */
  function write(next: string, at?: number): void {
    cursor.current = at;
    // The builder follows the cursor, and must never see the new text with the old one.
    if (at !== undefined) setStatus((now) => ({ ...now, cursor: at }));
    change(() => ({ source: next }));
  }
  return { editor, status, write };
}

function useResults(
  linked: LinkedState,
  { job, kept, allow }: ReturnType<typeof useAnswer>,
  { editor, write }: ReturnType<typeof useEditor>,
  locale: Locale,
  definitions: OutlineDefinition[],
  form: ReturnType<typeof useForm>,
  hasUndo: boolean,
) {
  const answer = job.value;
  const last = definitions.at(-1);
  const defined = last && callOf(last);
  const { choices, onChange } = useChoices(linked, answer, kept);
  const section = useRef<HTMLElement>(null);
  const pending = isPending(job);
  const { halted } = job;
  /** For a button that its own press takes away. */
  const keepFocus = (): void => section.current?.focus({ preventScroll: true });
  function retry(slot: Slot): void {
    job.resume(slot);
    keepFocus();
  }
  const [picks, setPicks] = useState<{ before: string; fixed: string }[]>([]);
  const picked = picks.at(-1);
  /** The focus goes to the text, unless that is folded away, or would raise a keyboard and scroll away. */
  function fix(fixed: string): void {
    write(fixed);
    setPicks((earlier) => [...earlier, { before: answer?.source ?? "", fixed }]);
    if (form.folded || matchMedia("(pointer: coarse)").matches) keepFocus();
    else editor.focus();
  }
  function undoPick(before: string): void {
    setPicks(picks.slice(0, -1));
    write(before);
    keepFocus();
  }
  function reread(syntax: PageState["syntax"]): void {
    linked.change(() => ({ syntax }));
    keepFocus();
  }
  function adopt(typed: Answer): void {
    linked.change(() => ({ syntax: "auto" }));
    fix(translated(typed));
  }
  // The same element is not rendered again, so a keystroke or a move of the cursor costs the results nothing.
  const results = useMemo(
    () =>
      answer && (
        <Results
          answer={answer}
          defined={defined}
          choices={choices}
          onChange={onChange}
          onFix={fix}
          onSyntax={reread}
          onAdopt={answer.slots.some(isUnfinished) ? undefined : () => adopt(answer)}
          onBudget={allow}
          halted={halted}
          onResume={retry}
          onShow={(span) => editor.select(span)}
        />
      ),
    [answer, choices, halted, defined, form.folded],
  );
  const marked = job.partial && !!answer?.slots.some((slot) => isUnfinished(slot) || slot.estimate?.work);
  function largerBudget({ span }: Slot) {
    const larger = answer && largerThan(answer.allowanceAt(span));
    return larger && { name: PAGE_TEXT[locale].tryExact(larger.times), allow: () => allow(larger) };
  }
  return (
    <section
      class={form.folded ? "results pw-plain" : "results"}
      aria-label={PAGE_TEXT[locale].results}
      tabIndex={-1}
      ref={section}
    >
      {!form.caption && <TextInputs source={linked.state.source} definitions={definitions} write={write} />}
      <Progress job={job} marked={marked} onStop={keepFocus} />
      {!hasUndo && picked?.fixed === linked.state.source && <Picked onUndo={() => undoPick(picked.before)} />}
      <div
        class={job.partial ? "pw-answer pw-partial" : "pw-answer"}
        aria-busy={pending}
        inert={answer !== undefined && answer.source !== linked.state.source}
      >
        <SteeringContext.Provider value={{ ...job, largerBudget }}>{results}</SteeringContext.Provider>
      </div>
    </section>
  );
}

/** `hasUndo` says whether the page has a button of its own to undo a fix. */
export function useCalculator({ client, outliner }: Engines, linked: LinkedState, hasUndo = true) {
  const { source, syntax } = linked.state;
  const host = useHostValue(client, linked);
  const { locale } = host;
  const answering = useAnswer(client, linked, locale);
  const { job, language } = answering;
  const meanings = useMeanings(job, host);
  const editing = useEditor(linked, job.value, meanings, locale, language, outliner);
  const { definitions } = useMemo(() => outliner(source, { start: 0, end: 0 }, language), [source, language]);
  const form = useForm(linked, definitions, outliner);
  const section = useResults(linked, answering, editing, locale, definitions, form, hasUndo);
  const results = <MeaningsContext.Provider value={meanings}>{section}</MeaningsContext.Provider>;
  const onSyntax = (next: PageState["syntax"]): void => linked.change(() => ({ syntax: next }));
  return {
    host,
    job,
    results,
    input: { ...editing, definitions, form, meanings, source, syntax, language, outliner, onSyntax },
  };
}

/** The text, its editor and its language. */
export type Input = ReturnType<typeof useCalculator>["input"];
