/** The text field. Only the files in this folder know of CodeMirror. */
import {
  history,
  historyKeymap,
  insertNewline,
  insertNewlineKeepIndent,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  standardKeymap,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { Annotation, Compartment, type Extension, StateEffect, type Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import type { Span } from "../../../wasm/api/types.ts";
import { isDialect, type SettledSyntax } from "../../../wasm/text/syntaxes.ts";
import { difference } from "../../client/difference.ts";
import type { Outliner } from "../../client/outliner.ts";
import type { PageText } from "../../locales/page_en.ts";
import { isStep, type Moment } from "../state/moment.ts";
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
  /** After Undo or Redo, in place of `onEdit`. */
  onReturn(source: string, to: Moment, from: Moment): void;
  onStatus(status: EditorStatus): void;
}

/** On a change that only brings the editor up to date with the page, and so is no news to it. */
const fromPage = Annotation.define<boolean>();

/** Each step of history has one, which Undo or Redo then brings with it. */
const returnTo = StateEffect.define<Moment>();

/** Keys that were joined into one step have a moment each, with the earliest last. */
function momentIn(transactions: readonly Transaction[]): Moment | undefined {
  return transactions.flatMap(({ effects }) => effects.filter((effect) => effect.is(returnTo))).at(-1)?.value;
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
  /** How the page stands around the text that is shown. */
  #moment: Moment;

  constructor(
    source: string,
    moment: Moment,
    text: PageText,
    language: SettledSyntax,
    outliner: Outliner,
    listeners: Listeners,
  ) {
    this.#outliner = outliner;
    this.#moment = moment;
    this.#configured = { text, language };
    this.#view = new EditorView({
      doc: source,
      selection: { anchor: source.length },
      extensions: [
        history(),
        invertedEffects.of((change) => (change.docChanged || momentIn([change]) ? [returnTo.of(this.#moment)] : [])),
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
        EditorView.updateListener.of((update) => this.#tell(update, listeners)),
      ],
    });
  }

  #tell(
    { docChanged, selectionSet, state, transactions }: ViewUpdate,
    { onEdit, onReturn, onStatus }: Listeners,
  ): void {
    const [from, to] = [this.#moment, momentIn(transactions)];
    this.#moment = to ?? from;
    if (!transactions.some((change) => change.annotation(fromPage))) {
      if (to) onReturn(state.doc.toString(), to, from);
      else if (docChanged) onEdit(state.doc.toString());
    }
    if (docChanged || selectionSet || to) {
      onStatus({
        cursor: state.selection.main.head,
        placed: state.field(placed),
        canUndo: undoDepth(state) > 0,
        canRedo: redoDepth(state) > 0,
      });
    }
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  configure(text: PageText, language: SettledSyntax): void {
    if (text === this.#configured.text && language === this.#configured.language) return;
    this.#configured = { text, language };
    this.#view.dispatch({ effects: this.#configuration.reconfigure(configuration(text, language, this.#outliner)) });
  }

  /**
   * Shows `source`. If that or its meaning is new, this is one step that can be undone. The cursor goes to `cursor`,
   * else to the end of what changed.
   */
  show(source: string, moment: Moment, cursor?: number): void {
    const current = this.#view.state.doc.toString();
    const changes = source === current ? undefined : difference(current, source);
    const anchor = cursor ?? (changes && changes.from + changes.insert.length);
    const step = changes || isStep(this.#moment, moment);
    if (step || anchor !== undefined) {
      this.#view.dispatch({
        changes: changes ?? [],
        ...(anchor !== undefined && { selection: { anchor } }),
        effects: step ? returnTo.of(moment) : [],
        annotations: [isolateHistory.of("full"), fromPage.of(true)],
      });
    }
    this.#moment = moment;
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
