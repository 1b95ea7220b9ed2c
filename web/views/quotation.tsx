import type { Span } from "../../wasm/api/types.ts";
import { lineAt } from "../../wasm/text/lines.ts";

/** The most characters of a line that are quoted on either side of a mistake. A long one is cut at twice that. */
const QUOTED = 60;

/** The line of a mistake, with the mistake underlined, or a gap marked where something is missing. */
export function Quotation({ source, span: { start, end } }: { source: string; span: Span }) {
  const line = lineAt(source, start);
  const from = Math.max(line.start, start - QUOTED);
  const to = Math.min(line.end, Math.min(end, start + QUOTED) + QUOTED);
  const stop = Math.min(end, to);
  const fault = source.slice(start, stop);
  return (
    <code class="pw-quotation">
      {from > line.start && "…"}
      {source.slice(from, start)}
      <u class={fault.trim() ? "mistake" : "mistake-gap"}>{fault}</u>
      {source.slice(stop, to)}
      {to < line.end && "…"}
    </code>
  );
}
