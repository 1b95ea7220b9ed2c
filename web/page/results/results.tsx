/** The answer to a whole text: a comparison of its rolls, a contest between two of them, then each result and error. */
import { ComparisonView } from "../../views/comparison_view.tsx";
import { useHost } from "../../views/context.ts";
import { type Arrangement, useArrangement, useBatches } from "../../views/results/arrangement.ts";
import { choicesFor } from "../../views/results/showing.tsx";
import { usePageText } from "../text.ts";
import { Card, type Props } from "./cards.tsx";
import { ContestCard } from "./contest_card.tsx";
import { SharedNoticeBox } from "./messages.tsx";

const BATCH = 12;

/** What is said of several results together. */
function Overview({ arrangement: { entries, rolls, shared }, ...props }: { arrangement: Arrangement } & Props) {
  const { answer, choices, onChange } = props;
  const closing = choices.row?.result === entries.length && { row: null };
  return (
    <>
      {Array.from(shared, ([message, notice]) => (
        <SharedNoticeBox key={message} {...notice} />
      ))}
      {rolls.length > 1 && <ComparisonView rolls={rolls} onCharted={(charted) => onChange({ charted })} />}
      <ContestCard
        answer={answer}
        entries={entries}
        rolls={rolls}
        pair={choices.contest}
        onPair={(contest) => onChange({ contest, ...closing })}
        {...choicesFor(entries.length, props)}
      />
    </>
  );
}

/** `defined` is a use of one of the text's definitions, if it has any. */
export function Results({ defined, ...props }: Props & { defined: string | undefined }) {
  const text = usePageText();
  const { noOutput } = useHost().text;
  const arrangement = useArrangement(props);
  const { shown, left, showMore } = useBatches(arrangement.parts, BATCH);
  const cards = shown.map((part) => <Card key={part.key} part={part} arrangement={arrangement} {...props} />);
  const program = props.answer.language === "anydice";
  const leading = program ? Math.min(props.answer.errors.length, BATCH) : 0;

  if (cards.length === 0)
    return <p class="blank">{program ? noOutput : defined ? text.onlyDefinitions(defined) : text.blank}</p>;
  return (
    <>
      {cards.slice(0, leading)}
      <Overview arrangement={arrangement} {...props} />
      {cards.slice(leading)}
      {left > 0 && (
        <button type="button" class="pw-button" onClick={showMore}>
          {text.showMore(left)}
        </button>
      )}
    </>
  );
}
