/** What a table of rounds or of tries has beyond any other. */
import type { Distribution } from "../../wasm/api/types.ts";
import { chanceIn, quantileOf } from "../../wasm/text/measures.ts";
import { waitWords } from "../../wasm/text/terms.ts";
import type { Asking } from "./choices.ts";
import { useHost } from "./context.ts";
import { numberText } from "./figures.ts";
import { NumberField } from "./number_field.tsx";
import { Chance } from "./yes_or_no.tsx";

export function FinishedBy({ distribution, ask, onAsk }: { distribution: Distribution } & Asking) {
  const { text } = useHost();
  const wait = waitWords(distribution, text);
  if (!wait) return null;
  const round = ask.round ?? quantileOf(distribution, 0.5);
  return (
    <div class="pw-question pw-toolbar">
      <div role="status">
        <Chance name={wait.within(numberText(round))} chance={chanceIn("most", distribution, round)} />
      </div>
      <NumberField captioned label={wait.one} value={round} min={0} onChange={(to) => onAsk({ ...ask, round: to })} />
    </div>
  );
}
