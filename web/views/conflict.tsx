/** A form's reader sees fields and no code, so an error that their values cause is told by the fields. */
import type { DiceError } from "../../wasm/api/error.ts";
import type { Outline } from "../../wasm/api/outline.ts";
import type { Span } from "../../wasm/api/types.ts";
import { named } from "../../wasm/text/joint.ts";
import { useJob } from "../client/use_job.ts";
import { clipped, LONGEST } from "./clipped.ts";
import { useHost } from "./context.ts";

/** The labels of the fields that a part of the text uses, also through definitions. The outline must have it all. */
export function fieldsIn(part: Span, source: string, { tokens, definitions, lines }: Outline): string[] {
  const names = tokens.filter(({ kind }) => kind === "name").map(({ span }) => span);
  const usedIn = (within: Span | undefined) =>
    names
      .filter(({ start, end }) => within && start >= within.start && end <= within.end)
      .flatMap(({ start, end }) => named(definitions, source.slice(start, end)) ?? []);
  const reached = new Set(usedIn(part));
  // A set's loop also meets what is added during it.
  for (const { line } of reached) for (const used of usedIn(lines[line]?.span)) reached.add(used);
  return definitions.flatMap((definition) => (reached.has(definition) && definition.control?.label) || []);
}

/** A longer text is no form that a reader fills in, and following its names would hold up the page. */
const LONGEST_FORM = 10_000;

/** Seen only inside `.pw-plain`, where it hides the engine's own words after it. Nothing, if no field is to blame. */
export function Conflict({ error, source }: { error: DiceError; source: string }) {
  const { client, text } = useHost();
  const { status, value: fields = [] } = useJob(
    async (signal) => {
      if (error.kind !== "value" || source.length > LONGEST_FORM) return [];
      const outline = await client.outline(source, { start: 0, end: source.length }, { language: "notation" }, signal);
      return fieldsIn(error.span, source, outline).map((label) => clipped(label, LONGEST.option));
    },
    [error, source],
  );
  if (error.limit === "work") return <span class="pw-conflict">{text.heavyValues}</span>;
  if (error.kind !== "value" || (fields.length === 0 && status !== "running")) return null;
  return <span class="pw-conflict">{fields.length > 0 && text.conflict(fields)}</span>;
}
