import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Editor } from "../page/editor.ts";
import { RuleFields } from "../page/games/rule_fields.tsx";
import { recognise } from "../page/games/template.ts";
import { usePageText } from "../page/text.ts";

/** The editor, with a game's numbers as fields. */
export function Formula({
  editor,
  source,
  onWrite,
}: {
  editor: Editor;
  source: string;
  onWrite(source: string): void;
}) {
  const text = usePageText();
  const holder = useRef<HTMLDivElement>(null);
  const game = useMemo(() => recognise(source), [source]);
  useLayoutEffect(() => holder.current?.append(editor.element), [editor]);
  useLayoutEffect(() => editor.setWording(text), [editor, text]);
  return (
    <section class="input" aria-label={text.input}>
      <div class="editor" ref={holder} />
      {game && <RuleFields {...game} onWrite={onWrite} />}
    </section>
  );
}
