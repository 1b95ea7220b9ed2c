/** The fixes of an error or a notice as buttons, each with its answer where it has been tried. */
import { useContext, useRef } from "preact/hooks";
import type { DiceError } from "../../wasm/api/error.ts";
import { edited } from "../../wasm/api/fixes.ts";
import type { Edit, Notice } from "../../wasm/api/types.ts";
import { type Change, changeOf } from "../../wasm/text/change.ts";
import { clipped, LONGEST } from "./clipped.ts";
import { useHost } from "./context.ts";
import { MeaningsContext } from "./use_meanings.ts";

const LONGEST_READING = 200;

export interface Fixing {
  /** The text that the message is about. */
  source: string;
  onFix(source: string): void;
}

export function editsOf(fault: DiceError | Notice): Edit[] {
  return ("code" in fault ? fault.edit && [fault.edit] : fault.edits) ?? [];
}

/** Words that go are drawn by the style sheet, so that they are seen but not read out as part of the fix. */
function ChangedLines({ pieces, removes }: Change) {
  const marked = (text: string) => (removes ? <del data-text={text} /> : <mark>{text}</mark>);
  return (
    <code>{pieces.map(({ text, isNew }) => (isNew && text ? marked(clipped(text, LONGEST.passage)) : text))}</code>
  );
}

function Alternative({ edit, source, onFix }: { edit: Edit } & Fixing) {
  const answer = useContext(MeaningsContext).get(edit);
  // While the same fix is tried again after an edit, its last answer keeps the place.
  const shown = useRef(answer);
  if (answer !== null) shown.current = answer;
  return (
    <span class="alternative">
      <button type="button" class="pw-button" onClick={() => onFix(edited(source, edit))}>
        <ChangedLines {...changeOf(source, edit)} />{" "}
        {(answer === null || !!answer?.length) && (
          <span class="pw-meaning" aria-busy={answer === null}>
            {shown.current?.map((part, at) => (
              <span key={at}>{part}</span>
            ))}
          </span>
        )}
      </button>
      {edit.reading && <span class="pw-muted">{clipped(edit.reading, LONGEST_READING)}</span>}
    </span>
  );
}

export function Alternatives({ lead, edits, ...fixing }: { lead: string; edits: Edit[] } & Fixing) {
  const meanings = useContext(MeaningsContext);
  if (edits.length === 0) return null;
  const layout = edits.some((edit) => meanings.has(edit))
    ? "with-answers"
    : edits.some(({ reading }) => reading) && "with-readings";
  return (
    <p class={`alternatives ${layout || ""}`}>
      <span>{lead}</span>
      {edits.map((edit, at) => (
        <Alternative key={`${at} ${edit.replacement}`} edit={edit} {...fixing} />
      ))}
    </p>
  );
}

/** The way back from a fix, where the text is out of sight or no other button undoes it. */
export function Picked({ onUndo }: { onUndo(): void }) {
  const { text } = useHost();
  return (
    <p class="pw-picked">
      <span class="pw-muted">{text.picked}</span>
      <button type="button" class="pw-button" onClick={onUndo}>
        {text.undoPick}
      </button>
    </p>
  );
}
