import type { Span } from "../../wasm/api/types.ts";
import { lineAt } from "../../wasm/text/lines.ts";

/** The most characters of a line that are quoted on either side of a mistake, and of the mistake itself. */
const QUOTED = 60;

/** The line of a mistake, with the mistake underlined, or a gap marked where something is missing. */
export function Quotation({ source, span: { start, end } }: { source: string; span: Span }) {
  const line = lineAt(source, start);
  const stop = Math.min(end, line.end, start + QUOTED);
  const [from, to] = [Math.max(line.start, start - QUOTED), Math.min(line.end, stop + QUOTED)];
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
