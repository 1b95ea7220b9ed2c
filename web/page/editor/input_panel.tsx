/** The editor with its tools and the builder. */
import { useRef, useState } from "preact/hooks";
import type { DiceError } from "../../../wasm/api/error.ts";
import type { Answer } from "../../client/answer.ts";
import { Alternatives, editsOf } from "../../views/alternatives.tsx";
import { Conflict } from "../../views/conflict.tsx";
import { useHost } from "../../views/context.ts";
import { Icon, VIEW_ICONS } from "../../views/icon.tsx";
import { MeaningsContext } from "../../views/use_meanings.ts";
import { Builder, NoBuilder } from "../builder/builder.tsx";
import { ICONS } from "../icons.ts";
import { ReadAs } from "../results/messages.tsx";
import { useMedia } from "../state/preferences.ts";
import { usePageText } from "../text.ts";
import type { Input } from "../use_calculator.tsx";
import { Cutoff, type CutoffProps, CutoffSwitch } from "./cutoff.tsx";
import { Formula } from "./formula.tsx";
import { Headline } from "./headline.tsx";
import { lineNumberAt } from "./text_edits.ts";

/** The width from which styles/layout.css puts the results beside the input, so the builder does not push them away. */
const TWO_COLUMNS = "(min-width: 960px)";

interface Props extends CutoffProps {
  input: Input;
  answer: Answer | undefined;
  /** Whether the text is the example that the page opens on. */
  opening: boolean;
}

function Tool({ label, icon, enabled, onClick }: { label: string; icon: string; enabled: boolean; onClick(): void }) {
  return (
    <button type="button" class="pw-tool" aria-label={label} title={label} aria-disabled={!enabled} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );
}

/** Whether the first error's card stands above all results, and so is in view. */
function comesFirst({ language, results }: Answer, error: DiceError): boolean {
  return language !== "notation" || !results.some(({ span }, index) => index > 0 || span.start < error.span.start);
}

/** The first mistake and its fixes, beside the text. It is only spoken where its own card comes first. */
function Problem({
  answer,
  input: { source, editor, write, form, meanings, onSyntax },
}: Pick<Props, "answer" | "input">) {
  const { changeTo } = useHost().text;
  const text = usePageText();
  const error = answer?.errors[0];
  const seen = answer && error && !comesFirst(answer, error);
  function reread(syntax: Input["syntax"]): void {
    onSyntax(syntax);
    editor.focus();
  }
  function fix(fixed: string): void {
    write(fixed);
    if (form.folded) document.querySelector<HTMLElement>(".rule")?.focus({ preventScroll: true });
    else editor.focus();
  }
  return (
    <>
      <div role="status" class={form.folded ? "pw-plain" : undefined}>
        {answer && error && (
          <p class={seen ? "problem" : "pw-unseen"}>
            <Icon path={VIEW_ICONS.warning} />
            <Conflict error={error} source={answer.source} />
            <span>
              <b>{text.line(lineNumberAt(answer.source, error.span.start))}</b> {error.message}{" "}
              <span class="pw-muted">{error.hint}</span>
            </span>
          </p>
        )}
      </div>
      {seen && (
        <div class="problem-fixes" inert={answer.source !== source}>
          <ReadAs error={error} onSyntax={reread} />
          <MeaningsContext.Provider value={meanings}>
            <Alternatives lead={changeTo} edits={editsOf(error)} source={answer.source} onFix={fix} />
          </MeaningsContext.Provider>
        </div>
      )}
    </>
  );
}

/** Some thirty controls lie between the text and its answer. A link would replace the fragment, which holds the state. */
function SkipToResults() {
  return (
    <button
      type="button"
      class="pw-button skip"
      onClick={() => document.querySelector<HTMLElement>(".results")?.focus()}
    >
      {usePageText().skipToResults}
    </button>
  );
}

export function InputPanel({ input, answer, opening, ...rule }: Props) {
  const { editor, status, source, language, outliner, write } = input;
  const text = usePageText();
  const roomy = useMedia(TWO_COLUMNS);
  const [chosen, setChosen] = useState<boolean | null>(null);
  const game = input.form.caption;
  const obstacle =
    language !== "notation"
      ? { reason: text.otherTool(text.syntaxes[language]), leave: text.leaveTool }
      : game && { reason: text.gameIsOpen, leave: text.leaveGame };
  const building = chosen ?? (roomy && !game);
  const disclosure = useRef<HTMLButtonElement>(null);
  function leave(): void {
    disclosure.current?.focus();
    input.onSyntax("auto");
    write("");
  }

  return (
    <section class="input" aria-label={text.input}>
      <Formula
        input={input}
        headline={!roomy && <Headline answer={answer} />}
        setting={language !== "anydice" && <CutoffSwitch {...rule} />}
      >
        <Problem answer={answer} input={input} />
        <SkipToResults />
      </Formula>
      {language !== "anydice" && <Cutoff {...rule} />}
      <div class="tools">
        <button
          ref={disclosure}
          type="button"
          class="disclosure"
          aria-expanded={building}
          onClick={() => setChosen(!building)}
        >
          <Icon path={ICONS.die} />
          {text.build}
          <Icon path={ICONS.chevron} />
        </button>
        <Tool label={text.undo} icon={ICONS.undo} enabled={status.canUndo} onClick={() => editor.undo()} />
        <Tool label={text.redo} icon={ICONS.redo} enabled={status.canRedo} onClick={() => editor.redo()} />
        <Tool label={text.clearAll} icon={ICONS.bin} enabled={source !== ""} onClick={() => write("")} />
      </div>
      {building && obstacle && <NoBuilder {...obstacle} onLeave={leave} />}
      {building && !obstacle && (
        <Builder
          source={source}
          cursor={Math.min(status.cursor, source.length)}
          disposable={opening && !status.placed}
          outliner={outliner}
          answer={answer}
          onWrite={write}
        />
      )}
    </section>
  );
}
