import type { Caption } from "../../wasm/text/form.ts";
import { clipped, LONGEST } from "./clipped.ts";

export function FormCaption({ title, note }: Caption) {
  return (
    <>
      <h2>{clipped(title)}</h2>
      {note && <p class="pw-muted">{clipped(note, LONGEST.passage)}</p>}
    </>
  );
}
