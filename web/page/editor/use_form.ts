import { useMemo, useState } from "preact/hooks";
import type { OutlineDefinition } from "../../../wasm/api/outline.ts";
import { captionOf, isField } from "../../../wasm/text/form.ts";
import type { Outliner } from "../../client/outliner.ts";
import type { LinkedState } from "../state/use_linked_state.ts";

function hasInput(definitions: OutlineDefinition[]): boolean {
  return definitions.some(({ control }) => control && isField(control));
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
