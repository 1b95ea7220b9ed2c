/** Marks mistakes and doubtful readings in the text, and offers their fixes when the reader puts the cursor on one. */
import { type EditorState, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  showTooltip,
  type Tooltip,
  WidgetType,
} from "@codemirror/view";
import { render } from "preact";
import { difference } from "../../client/difference.ts";
import { Alternatives } from "../../views/alternatives.tsx";
import { MeaningsContext } from "../../views/use_meanings.ts";
import type { Remark } from "./remarks.ts";

/** Marks the place of something that is missing, where there is no text to underline. */
class Gap extends WidgetType {
  constructor(readonly title: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("span"), { className: "mistake-gap", title: this.title });
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

function markOf(remark: Remark, state: EditorState): Range<Decoration> {
  const { kind, span, message, hint } = remark;
  const title = hint ? `${message}\n${hint}` : message;
  if (state.sliceDoc(span.start, span.end).trim() === "") {
    return Decoration.widget({ widget: new Gap(title), side: 1, remark }).range(span.start);
  }
  return Decoration.mark({ class: kind, attributes: { title }, remark }).range(span.start, span.end);
}

const setMarks = StateEffect.define<DecorationSet>();
const dismiss = StateEffect.define();
const decorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (current, change) =>
    change.effects.find((effect) => effect.is(setMarks))?.value ?? current.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** The remarks must be about the text now shown. */
export function mark(view: EditorView, remarks: Remark[]): void {
  if (remarks.length === 0 && view.state.field(decorations).size === 0) return;
  const ranges = remarks.map((remark) => markOf(remark, view.state));
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
}

function offerOf({ message, hint, lead, edits, meanings }: Remark, view: EditorView): HTMLElement {
  const source = view.state.doc.toString();
  function fix(fixed: string): void {
    const changes = difference(source, fixed);
    view.dispatch({ changes, selection: { anchor: changes.from + changes.insert.length }, userEvent: "input.fix" });
    view.focus();
  }
  const box = Object.assign(document.createElement("div"), { className: "offer" });
  // Safari gives a button no focus, so the text would lose it, and the offer go, before the click.
  box.onmousedown = (event) => event.preventDefault();
  box.onkeydown = ({ key }) => {
    if (key === "Escape" && dismissOffer(view)) view.focus();
  };
  render(
    <MeaningsContext.Provider value={meanings}>
      <p>
        {message} <span class="pw-muted">{hint}</span>
      </p>
      <Alternatives lead={lead} edits={edits} source={source} onFix={fix} />
    </MeaningsContext.Provider>,
    box,
  );
  return box;
}

/** How many characters a finger may miss a mark by. */
const SLACK = 2;

function remarkNear(state: EditorState, place: number, slack: number): Remark | undefined {
  const line = state.doc.lineAt(place);
  const { value, from } = state.field(decorations).iter(Math.max(line.from, place - slack));
  return from <= Math.min(line.to, place + slack) ? value?.spec.remark : undefined;
}

function offerAt(state: EditorState): Tooltip | null {
  const { head } = state.selection.main;
  const remark = remarkNear(state, head, 0) ?? remarkNear(state, head, SLACK);
  if (!remark) return null;
  return { pos: head, create: (view) => ({ dom: offerOf(remark, view), offset: { x: 0, y: 6 } }) };
}

/** Typing never opens it, since that place belongs to the completions. */
const offer = StateField.define<Tooltip | null>({
  create: () => null,
  update(current, change) {
    if (change.docChanged || change.effects.some((effect) => effect.is(dismiss))) return null;
    if (change.selection) return change.isUserEvent("select") ? offerAt(change.state) : null;
    return current && change.effects.some((effect) => effect.is(setMarks)) ? offerAt(change.state) : current;
  },
  provide: (field) => showTooltip.from(field),
});

function dismissOffer(view: EditorView): boolean {
  if (!view.state.field(offer)) return false;
  view.dispatch({ effects: dismiss.of(null) });
  return true;
}

export const marks: Extension = [decorations, offer, keymap.of([{ key: "Escape", run: dismissOffer }])];
