import { useMemo } from "preact/hooks";
import { conditionTexts } from "../../wasm/text/conditions.ts";
import type { Entry } from "../../wasm/text/sweeps.ts";
import { useHost } from "./context.ts";

/** Where a sweep with `until` stops, the chance of a `given`, and what the chances of `forever` are. */
export function Conditions({ entry }: { entry: Entry }) {
  const { locale, settings, writing } = useHost();
  const sentences = useMemo(() => conditionTexts(entry, writing), [entry, locale, settings]);
  return sentences.map((sentence) => (
    <p key={sentence} class="pw-condition">
      {sentence}
    </p>
  ));
}
