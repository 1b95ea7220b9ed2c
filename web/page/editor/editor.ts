/** The text field. Only the files in this folder know of CodeMirror. */
import {
  history,
  historyKeymap,
  insertNewline,
  insertNewlineKeepIndent,
  isolateHistory,
  redo,
  redoDepth,
  standardKeymap,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Span } from "../../../wasm/api/types.ts";
import { isDialect, type SettledSyntax } from "../../../wasm/text/syntaxes.ts";
import { difference } from "../../client/difference.ts";
import type { Outliner } from "../../client/outliner.ts";
import type { PageText } from "../../locales/page_en.ts";
import { completion } from "./completion.ts";
import { highlighting } from "./highlighting.ts";
import { mark, marks } from "./marks.tsx";
import { placed } from "./placed.ts";
import type { Remark } from "./remarks.ts";

export interface EditorStatus {
  cursor: number;
  /** Whether the reader has ever moved the cursor or typed. */
  placed: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

interface Listeners {
  onEdit(source: string): void;
  onStatus(status: EditorStatus): void;
}

/** On a change that only brings the editor up to date with the page, and so is no news to it. */
const fromPage = Annotation.define<boolean>();

function listening({ onEdit, onStatus }: Listeners): Extension {
  return EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
    if (docChanged && !transactions.some((change) => change.annotation(fromPage))) onEdit(state.doc.toString());
    if (docChanged || selectionSet) {
      onStatus({
        cursor: state.selection.main.head,
        placed: state.field(placed),
        canUndo: undoDepth(state) > 0,
        canRedo: redoDepth(state) > 0,
      });
    }
  });
}

function configuration(text: PageText, language: SettledSyntax, outliner: Outliner): Extension {
  const { label, hint } = text.editor[isDialect(language) ? "dialect" : language];
  const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
  return [attributes, placeholder(hint), highlighting(language, outliner), completion(text, language, outliner)];
}

/** Every dispatch makes the browser lay out the page, so those that would change nothing are left out. */
export class Editor {
  readonly #view: EditorView;
  readonly #configuration = new Compartment();
  readonly #outliner: Outliner;
  #configured: { text: PageText; language: SettledSyntax };

  constructor(source: string, text: PageText, language: SettledSyntax, outliner: Outliner, listeners: Listeners) {
    this.#outliner = outliner;
    this.#configured = { text, language };
    this.#view = new EditorView({
      doc: source,
      selection: { anchor: source.length },
      extensions: [
        history(),
        // The standard Enter keeps the indent, which would join the new line to the one above.
        keymap.of([
          { key: "Enter", run: insertNewline, shift: insertNewlineKeepIndent },
          ...standardKeymap,
          ...historyKeymap,
        ]),
        lineNumbers(),
        highlightActiveLineGutter(),
        EditorView.lineWrapping,
        // In this order a mistake's mark wraps the colours, and so stays in one piece.
        this.#configuration.of(configuration(text, language, outliner)),
        marks,
        placed,
        listening(listeners),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  configure(text: PageText, language: SettledSyntax): void {
    if (text === this.#configured.text && language === this.#configured.language) return;
    this.#configured = { text, language };
    this.#view.dispatch({ effects: this.#configuration.reconfigure(configuration(text, language, this.#outliner)) });
  }

  /** Shows `source`, as one step that can be undone. The cursor goes to `cursor`, else to the end of what changed. */
  show(source: string, cursor?: number): void {
    const current = this.#view.state.doc.toString();
    if (source === current && cursor === undefined) return;
    const changes = difference(current, source);
    this.#view.dispatch({
      changes,
      selection: { anchor: cursor ?? changes.from + changes.insert.length },
      annotations: [isolateHistory.of("full"), fromPage.of(true)],
    });
  }

  /** The remarks must be about the text now shown. */
  mark(remarks: Remark[]): void {
    mark(this.#view, remarks);
  }

  /** Also unfolds the text. */
  focus(): void {
    this.element.closest("details")?.setAttribute("open", "");
    this.#view.focus();
  }

  select({ start, end }: Span): void {
    const { length } = this.#view.state.doc;
    this.#view.dispatch({
      selection: { anchor: Math.min(start, length), head: Math.min(end, length) },
      scrollIntoView: true,
    });
    this.focus();
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }
}
