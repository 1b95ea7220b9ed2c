import type { Range } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tokensOf } from "./tokens.ts";

function colours({ viewportLineBlocks, state }: EditorView): DecorationSet {
  const ranges = viewportLineBlocks.flatMap(({ from: start }): Range<Decoration>[] =>
    tokensOf(state.doc.lineAt(start).text).map(({ kind, from, to }) =>
      Decoration.mark({ class: `token-${kind}` }).range(start + from, start + to),
    ),
  );
  return Decoration.set(ranges);
}

/** Colours the lines in view. */
export const highlighting = ViewPlugin.define(
  (view) => ({
    decorations: colours(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.decorations = colours(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);
