/** The answer to a widget's whole text. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Contest, Result } from "../../wasm/api/types.ts";
import { conditionTexts } from "../../wasm/text/conditions.ts";
import { isPlain } from "../../wasm/text/measures.ts";
import { isSparse } from "../../wasm/text/ranges.ts";
import { isRoll, reworded } from "../../wasm/text/sweeps.ts";
import { AdviceView } from "../views/advice.tsx";
import type { Fixing } from "../views/alternatives.tsx";
import { MOST_SERIES, type Series, seriesOf } from "../views/chart/series.tsx";
import { clipped } from "../views/clipped.ts";
import { type Compared, isCharted, withLooks } from "../views/comparison.ts";
import { Conditions } from "../views/conditions.tsx";
import { useHost } from "../views/context.ts";
import { Estimate } from "../views/estimate.tsx";
import { Heading } from "../views/result_card.tsx";
import { type Arrangement, type Part, useArrangement, useBatches } from "../views/results/arrangement.ts";
import { choicesFor, type KeptAnswer, Line, originOf, type Showing, slotOf } from "../views/results/showing.tsx";
import { Sweeps } from "../views/results/sweeps.tsx";
import { StatisticStrip } from "../views/statistics.tsx";
import { useWays } from "../views/use_ways.ts";
import { figureAt, type Markup } from "./markup.ts";
import { Mistake, Notices, Problem } from "./messages.tsx";
import { ResultBody, SeriesChart } from "./result_body.tsx";
import { useWidgetText } from "./text.ts";

const BATCH = 8;
/** A widget's contest opens on the table of its first side. */
const USUAL_TABLE = 1;

export interface ViewProps {
  /** With the markup's `contest`. */
  answer: KeptAnswer & { contest: Contest | undefined };
  markup: Markup;
  onFix: Fixing["onFix"];
}

type Props = Showing & ViewProps;
type Arranged = Props & { arrangement: Arrangement };

const fixingOf = ({ answer: { source }, onFix }: ViewProps): Fixing => ({ source, onFix });

function Single({ result, index, id, ...props }: { result: Result; index: number; id?: number } & Arranged) {
  const { answer, markup, arrangement } = props;
  const shown = useWays(result, answer.language === "anydice");
  return (
    <>
      <Heading label={result.label} formula={result.formula} reading={result.reading} />
      <Estimate results={[result]} slot={slotOf(id, answer)} />
      <Conditions entry={result} />
      <AdviceView result={result} {...originOf(result, 0, answer)} />
      {isRoll(result) && !isPlain(result) && (!!answer.inputs?.length || isSparse(result)) && (
        <StatisticStrip distribution={result} />
      )}
      <ResultBody result={shown} view={markup.view} {...choicesFor(index, props, USUAL_TABLE)} />
      <Notices notices={arrangement.ownNotices(result)} {...fixingOf(props)} />
    </>
  );
}

function Overlay({ series, arrangement, ...props }: { series: Series[] } & Arranged) {
  const host = useHost();
  const lines = arrangement.parts
    .filter((part) => part.kind === "result")
    .filter(({ result }) => series.some(({ distribution }) => distribution === result));
  const conditions = series.flatMap(({ distribution: roll }) =>
    conditionTexts(roll, host.writing).map((sentence) => `${roll.label} · ${sentence}`),
  );
  const notices = series.flatMap(({ distribution: roll }) =>
    arrangement.ownNotices(roll).map((notice) => reworded(notice, `${roll.label} · ${notice.message}`)),
  );
  return (
    <>
      <SeriesChart series={series} />
      {lines.map(({ result, id }) => (
        <Estimate key={id} results={[result]} slot={slotOf(id, props.answer)} name={clipped(result.label)} />
      ))}
      {conditions.map((sentence) => (
        <p key={sentence} class="pw-condition">
          {sentence}
        </p>
      ))}
      <Notices notices={notices} {...fixingOf(props)} />
    </>
  );
}

/** The rolls that share a chart: those that the page would chart, then as many to each as can be told apart. */
function overlaysOf(rolls: Compared[]): Series[][] {
  if (rolls.length < 2) return [];
  const rest = rolls.filter((roll) => !isCharted(roll)).map(({ distribution }) => distribution);
  const more = Array.from({ length: Math.ceil(rest.length / MOST_SERIES) }, (_, index) =>
    seriesOf(rest.slice(index * MOST_SERIES, (index + 1) * MOST_SERIES)),
  );
  return [rolls.filter(isCharted), ...more];
}

function PartView({ part, ...props }: { part: Part } & Arranged) {
  const { answer, markup } = props;
  if (part.kind === "error") return <Mistake error={part.error} {...fixingOf(props)} />;
  if (part.kind === "unfinished") return null;
  if (part.kind === "result") {
    return (
      <Line id={part.id} answer={answer}>
        <Single result={part.result} index={part.index} id={part.id} {...props} />
      </Line>
    );
  }
  const usualFigure = figureAt({ ...markup, figures: {} }, 0);
  return (
    <Sweeps
      part={part}
      usualFigure={usualFigure}
      drawNotices={(notices) => <Notices notices={notices} {...fixingOf(props)} />}
      {...props}
    >
      {(cell, index, origin) => (
        <>
          <AdviceView result={cell} {...origin} />
          <ResultBody result={cell} view={markup.view} {...choicesFor(index, props, USUAL_TABLE)} />
        </>
      )}
    </Sweeps>
  );
}

/** The chosen contest comes first, or alone. Charts of several rolls stand in the place of the first roll. */
function useCards(props: Arranged) {
  const { answer, markup, choices, arrangement } = props;
  const { entries, rolls, parts } = arrangement;
  const overlays = useMemo(() => (markup.view === "chart" ? overlaysOf(rolls) : []), [rolls]);
  const contest = useMemo(() => answer.contest && withLooks(answer.contest, choices.contest, rolls), [answer, rolls]);
  const card = (key: Part["key"], view: ComponentChildren, open = false) => ({ key, view, open });
  const cards = parts.flatMap((part) => {
    if (contest && markup.view === "contest" && part.kind !== "error") return [];
    if (overlays.length === 0 || part.kind !== "result" || !rolls.some(({ index }) => index === part.index))
      return card(part.key, <PartView part={part} {...props} />, part.open);
    if (part.index !== rolls[0]?.index) return [];
    return overlays.map((series, at) => card(`overlay ${at}`, <Overlay series={series} {...props} />));
  });
  return contest ? [card("contest", <Single result={contest} index={entries.length} {...props} />), ...cards] : cards;
}

export function Results(props: Props) {
  const text = useWidgetText();
  const { noOutput, sharedBy } = useHost().text;
  const arrangement = useArrangement(props);
  const { shown, left, showMore } = useBatches(useCards({ ...props, arrangement }), BATCH);
  const common = Array.from(arrangement.shared.values(), ({ notice, labels }) => ({
    ...notice,
    message: `${sharedBy(labels.length)} · ${notice.message}`,
  }));
  return (
    <>
      {shown.length === 0 && (
        <div class="pw-card">
          <Problem>{props.answer.language === "anydice" ? noOutput : text.blank}</Problem>
        </div>
      )}
      {shown.map(({ key, view }) => (
        <div key={key} class="pw-card">
          {view}
        </div>
      ))}
      {common.length > 0 && (
        <div class="pw-card">
          <Notices notices={common} {...fixingOf(props)} />
        </div>
      )}
      {left > 0 && (
        <button type="button" class="pw-button pw-more" onClick={showMore}>
          {text.showMore(left)}
        </button>
      )}
    </>
  );
}
