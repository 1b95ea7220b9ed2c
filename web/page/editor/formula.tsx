/** The editor with what belongs right under it, on the full page and the compact one. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SYNTAXES } from "../../../wasm/text/syntaxes.ts";
import { Select } from "../../views/controls.tsx";
import { FormCaption } from "../../views/form.tsx";
import { TextInputs } from "../results/text_inputs.tsx";
import { usePageText } from "../text.ts";
import type { Input } from "../use_calculator.tsx";

function SyntaxSwitch({ syntax, language, onSyntax, children }: Input & { children: ComponentChildren }) {
  const text = usePageText();
  const options = SYNTAXES.map((choice, value) => ({
    value,
    name: choice === "auto" && syntax === "auto" ? text.recognised(text.syntaxes[language]) : text.syntaxes[choice],
  }));
  return (
    <div class="syntax">
      {children}
      <Select
        label={text.syntax}
        options={options}
        value={SYNTAXES.indexOf(syntax)}
        onChange={(value) => onSyntax(SYNTAXES[value] ?? "auto")}
      />
    </div>
  );
}

interface Props {
  input: Input;
  /** Stands under the fields of a form. */
  headline?: ComponentChildren;
  /** Stands beside "Read as". */
  setting?: ComponentChildren;
  /** Messages about the text. */
  children?: ComponentChildren;
}

export function Formula({ input, headline, setting, children }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(input.editor.element), [input.editor]);
  const { editRule } = usePageText();
  const { caption, folded, onUnfold } = input.form;
  return (
    <>
      {caption && (
        <section class="rule pw-form" aria-label={caption.title} tabIndex={-1}>
          <FormCaption {...caption} />
          <TextInputs {...input} />
          {headline}
        </section>
      )}
      <details class="pw-rule" open={!folded} onToggle={({ currentTarget }) => onUnfold(currentTarget.open)}>
        <summary hidden={!caption}>{editRule}</summary>
        <div class="editor" data-language={input.language} ref={holder} />
      </details>
      {children}
      {!folded && <SyntaxSwitch {...input}>{setting}</SyntaxSwitch>}
    </>
  );
}
