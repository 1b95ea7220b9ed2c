/** The card of each part of an answer. */
import type { Span } from "../../../wasm/api/types.ts";
import type { Allowance, Slot } from "../../client/answer.ts";
import { AdviceView } from "../../views/advice.tsx";
import type { Fixing } from "../../views/alternatives.tsx";
import { worthSaying } from "../../views/estimate.tsx";
import { ResultCard, ResultView } from "../../views/result_card.tsx";
import type { Arrangement, Part, ResultPart, SweepsPart } from "../../views/results/arrangement.ts";
import { choicesFor, Line, originOf, type Showing, slotOf } from "../../views/results/showing.tsx";
import { Sweeps } from "../../views/results/sweeps.tsx";
import { useWays } from "../../views/use_ways.ts";
import { ErrorCard, GoOn, Notices, type Rereading } from "./messages.tsx";
import { OneRoll } from "./one_roll.tsx";
import { PendingCard } from "./pending.tsx";
import { Translation } from "./translation.tsx";

export interface Props extends Showing, Rereading {
  onFix: Fixing["onFix"];
  /** Rewrites a dialect's text in the notation. */
  onAdopt: (() => void) | undefined;
  onShow(span: Span): void;
  onBudget(allowance: Allowance): void;
  /** Whether the work has ended with lines still pending. */
  halted: boolean;
  onResume(slot: Slot): void;
}

type CardProps<P> = Props & { part: P; arrangement: Arrangement };

function lookOf(index: number, { rolls }: Arrangement): number | undefined {
  const look = rolls.find((roll) => roll.index === index)?.look;
  // A roll that is left alone shows its colour only if that is not the usual one.
  return (rolls.length > 1 ? look : look || null) ?? undefined;
}

function SingleCard({ part: { result, index, id }, arrangement, ...props }: CardProps<ResultPart>) {
  const { answer } = props;
  const shown = useWays(result, answer.language === "anydice");
  const origin = originOf(result, 0, answer);
  return (
    <Line id={id} answer={answer}>
      <ResultCard
        result={shown}
        slot={slotOf(id, answer)}
        look={lookOf(index, arrangement)}
        {...(arrangement.rolls.length === 1 && { isAlone: true })}
        {...choicesFor(index, props)}
        footer={<OneRoll result={result} {...origin} />}
      >
        {result.translation && <Translation notation={result.translation} onAdopt={props.onAdopt} />}
        <Notices notices={arrangement.ownNotices(result)} source={answer.source} onFix={props.onFix} />
        <AdviceView result={result} {...origin} />
      </ResultCard>
    </Line>
  );
}

function SweepCard(props: CardProps<SweepsPart>) {
  const fixing = { source: props.answer.source, onFix: props.onFix };
  return (
    <article class="pw-card pw-result">
      <Sweeps {...props} drawNotices={(notices) => <Notices notices={notices} {...fixing} />}>
        {(cell, index, origin) => (
          <>
            <Notices notices={worthSaying(cell.notices, [cell]).filter(({ edit }) => !edit)} {...fixing} />
            <AdviceView result={cell} {...origin} />
            <ResultView result={cell} {...choicesFor(index, props)} />
            <OneRoll result={cell} {...origin} />
          </>
        )}
      </Sweeps>
    </article>
  );
}

export function Card({ part, ...props }: CardProps<Part>) {
  const { answer, halted, onFix, onShow, onBudget, onResume } = props;
  if (part.kind === "result") return <SingleCard part={part} {...props} />;
  if (part.kind === "sweeps") return <SweepCard part={part} {...props} />;
  if (part.kind === "unfinished") {
    const { slot } = part;
    const onRetry = halted || slot.state === "stopped" ? () => onResume(slot) : undefined;
    return <PendingCard source={answer.source} span={slot.span} onRetry={onRetry} />;
  }
  const { error } = part;
  return (
    <ErrorCard error={error} source={answer.source} onFix={onFix} onShow={onShow} onSyntax={props.onSyntax}>
      {error.limit === "work" && <GoOn {...answer.allowanceAt(error.span)} onBudget={onBudget} />}
    </ErrorCard>
  );
}
