import { chanceIn, isPlain, meanOf } from "../../../wasm/text/measures.ts";
import { finerBy } from "../../../wasm/text/outcomes.ts";
import { chanceText, meanText, plainTexts } from "../../../wasm/text/writing.ts";
import type { Answer } from "../../client/answer.ts";
import { clipped } from "../../views/clipped.ts";
import { Conflict } from "../../views/conflict.tsx";
import { useHost } from "../../views/context.ts";
import { Pinned } from "../../views/pinned.tsx";

/** More named outcomes would cover the fields. */
const MOST_NAMES = 7;

/** A form's first result in a line, or why it has none, for small screens, where its fields push the results out of view. */
export function Headline({ answer }: { answer: Answer | undefined }) {
  const { text, writing } = useHost();
  const [result, error] = [answer?.results[0], answer?.errors[0]];
  if (answer && error && !result) {
    return (
      <Pinned class="headline pw-plain">
        <Conflict error={error} source={answer.source} />
      </Pinned>
    );
  }
  if (result?.kind !== "distribution" || result.sweep) return null;
  const mean = meanOf(result);
  if (!mean) return null;
  const { label, type, names = [], outcomes } = result;
  const chanceOf = (outcome = 1): string => chanceText(chanceIn("exactly", result, outcome), writing);
  const number = isPlain(result)
    ? plainTexts(result, writing).decimal
    : `${text.mean} ${meanText(mean, writing, { finer: finerBy(result) })}`;
  const figure = type === "boolean" ? chanceOf() : number;
  const parts =
    type === "named"
      ? names.slice(0, MOST_NAMES + 1).map((name, row) => [name, chanceOf(outcomes[row])])
      : [[label, figure]];
  if (parts.length > MOST_NAMES) return null;
  return (
    <Pinned class="headline">
      {parts.map(([name = "", value]) => (
        <span key={name}>
          {clipped(name)} <b>{value}</b>
        </span>
      ))}
    </Pinned>
  );
}
