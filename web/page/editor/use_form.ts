import { useMemo, useState } from "preact/hooks";
import type { OutlineDefinition } from "../../../wasm/api/outline.ts";
import { captionOf } from "../../../wasm/text/form.ts";
import type { Outliner } from "../../client/outliner.ts";
import type { LinkedState } from "../state/use_linked_state.ts";

/** A plain number has a control too, but only an `input` has a range, choices or a label. */
function hasInput(definitions: OutlineDefinition[]): boolean {
  return definitions.some(
    ({ control, name }) => control && (control.range || control.choices || control.label !== name),
  );
}

/**
 * A text with a title and an input is shown as a form if it was opened as one. So a text never folds away, or moves,
 * under the hands of its author.
 */
export function useForm({ state, opened }: LinkedState, definitions: OutlineDefinition[], outliner: Outliner) {
  const cameAsForm = useMemo(
    () => captionOf(opened.source) && hasInput(outliner(opened.source, { start: 0, end: 0 }).definitions),
    [opened],
  );
  const [unfoldedIn, setUnfoldedIn] = useState<object | false>(false);
  const unfolded = unfoldedIn === opened;
  const caption = cameAsForm && (unfolded || hasInput(definitions)) ? captionOf(state.source) : undefined;
  return { caption, folded: !!caption && !unfolded, onUnfold: (open: boolean) => setUnfoldedIn(open && opened) };
}
