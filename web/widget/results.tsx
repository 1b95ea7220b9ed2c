/** The answer to a widget's whole text. */

import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Contest, Notice, Options, Result } from "../../wasm/api/types.ts";
import { type Entry, entriesOf, isRoll, sweepNotices } from "../../wasm/text/sweeps.ts";
import type { Report } from "../client/engine_client.ts";
import { AdviceView, type Origin, placeOf } from "../views/advice.tsx";
import { MOST_SERIES, type Series, seriesOf } from "../views/chart/series.tsx";
import { NO_ASK } from "../views/choices.ts";
import { comparedOf, isCharted } from "../views/comparison.ts";
import { Conditions, conditionsOf } from "../views/conditions.tsx";
import { useHost } from "../views/context.ts";
import { Heading } from "../views/result_card.tsx";
import { sharedNotices } from "../views/shared_notices.ts";
import { StatisticStrip } from "../views/statistics.tsx";
import { type Group, groupsOf } from "../views/sweep/sweep.ts";
import { SweepView } from "../views/sweep/sweep_view.tsx";
import { useWays } from "../views/use_ways.ts";
import { figureAt, type Markup } from "./markup.ts";
import { Mistake, Notices, Problem } from "./messages.tsx";
import { ResultBody, SeriesChart } from "./result_body.tsx";
import { useWidgetText } from "./text.ts";

/** Parts are drawn in batches, so that a long text does not stall the page. */
const BATCH = 8;

export interface ViewProps {
  /** A report with the text that it is about, which the reader may since have changed, and the markup's `contest`. */
  answer: Report & { source: string; options: Options; contest: Contest | undefined };
  markup: Markup;
}

function Introduction({ result, look }: { result: Result; look?: number | undefined }) {
  return <Heading label={result.label} formula={result.formula} reading={result.reading} look={look} />;
}

function originOf(result: number, { source, options }: ViewProps["answer"]): Origin {
  return { source, options: { ...options, result } };
}

function SweepPart({ group, index, answer, markup }: { group: Group; index: number } & ViewProps) {
  const { text } = useHost();
  const [figure, setFigure] = useState(figureAt(markup, index));
  const [place, setPlace] = useState(markup.places[index] ?? []);
  const [ask, onAsk] = useState(markup.asks[index] ?? NO_ASK);
  return (
    <>
      {group.map((sweep, at) => (
        <Fragment key={at}>
          <Introduction result={sweep.first} look={group.length > 1 ? group.looks?.[at] : undefined} />
          <Conditions entry={sweep} />
          <Notices notices={sweepNotices(sweep, text)} />
        </Fragment>
      ))}
      <SweepView
        group={group}
        figure={figure}
        onFigure={setFigure}
        place={place}
        onPlace={setPlace}
        ask={ask}
        onAsk={onAsk}
      >
        {(cell) => (
          <>
            <Conditions entry={cell} />
            <AdviceView result={cell} {...originOf(placeOf(cell, answer.results), answer)} />
            <ResultBody result={cell} view={markup.view} ask={ask} onAsk={onAsk} />
          </>
        )}
      </SweepView>
    </>
  );
}

/** The notices of a result that are not shown once for many. */
type OwnNotices = (result: Result) => Notice[];

function ResultPart({
  result,
  index,
  answer,
  markup,
  own,
}: { result: Result; index: number; own: OwnNotices } & ViewProps) {
  const [ask, onAsk] = useState(markup.asks[index] ?? NO_ASK);
  const shown = useWays(result, answer.language === "anydice");
  return (
    <>
      <Introduction result={result} />
      <Conditions entry={result} />
      <AdviceView result={result} {...originOf(answer.results.indexOf(result), answer)} />
      {!!answer.inputs?.length && isRoll(result) && <StatisticStrip distribution={result} />}
      <ResultBody result={shown} view={markup.view} ask={ask} onAsk={onAsk} />
      <Notices notices={own(result)} />
    </>
  );
}

function OverlayPart({ series, own }: { series: Series[]; own: OwnNotices }) {
  const host = useHost();
  const conditions = series.flatMap(({ distribution: roll }) =>
    conditionsOf(roll, host).map((sentence) => `${roll.label} · ${sentence}`),
  );
  const notices = series.flatMap(({ distribution: roll }) =>
    own(roll).map((notice) => ({ ...notice, message: `${roll.label} · ${notice.message}` })),
  );
  return (
    <>
      <SeriesChart series={series} />
      {conditions.map((sentence) => (
        <p key={sentence} class="pw-condition">
          {sentence}
        </p>
      ))}
      <Notices notices={notices} />
    </>
  );
}

/** The rolls that share a chart: those that the page would chart, then as many to each as can be told apart. */
function overlaysOf(entries: Entry[], { view, charted }: Markup): Series[][] {
  const rolls = view === "chart" ? comparedOf(entries, charted) : [];
  if (rolls.length < 2) return [];
  const rest = rolls.filter((roll) => !isCharted(roll)).map(({ distribution }) => distribution);
  const more = Array.from({ length: Math.ceil(rest.length / MOST_SERIES) }, (_, index) =>
    seriesOf(rest.slice(index * MOST_SERIES, (index + 1) * MOST_SERIES)),
  );
  return [rolls.filter(isCharted), ...more];
}

function partsOf(props: ViewProps, own: OwnNotices) {
  const { answer, markup } = props;
  const { source, results, errors, language, contest } = answer;
  const entries = contest && markup.view === "contest" ? [] : entriesOf(results);
  const overlays = overlaysOf(entries, markup);
  const overlaid = new Set<Entry>(overlays.flat().map(({ distribution }) => distribution));
  const alone = entries.filter((entry): entry is Result => entry.kind !== "sweep" && !overlaid.has(entry));
  const parts = [
    ...(contest
      ? [{ span: undefined, part: <ResultPart result={contest} index={entries.length} own={own} {...props} /> }]
      : []),
    ...overlays.map((series) => ({
      span: overlays[0]?.[0]?.distribution.span,
      part: <OverlayPart series={series} own={own} />,
    })),
    ...alone.map((result) => ({
      span: result.span,
      part: <ResultPart result={result} index={entries.indexOf(result)} own={own} {...props} />,
    })),
    ...groupsOf(entries, markup.charted).map((group) => ({
      span: group[0].first.span,
      part: <SweepPart group={group} index={entries.indexOf(group[0])} {...props} />,
    })),
  ];
  const mistakes = errors.map((error) => ({ span: error.span, part: <Mistake error={error} source={source} /> }));
  // Loops repeat a program's outputs, so their order is not that of the source.
  if (language === "anydice") return [...mistakes, ...parts];
  return [...parts, ...mistakes].sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0));
}

export function Results(props: ViewProps) {
  const text = useWidgetText();
  const [shown, setShown] = useState(BATCH);
  const { noOutput, sharedBy } = useHost().text;
  const shared = useMemo(() => sharedNotices(props.answer.results), [props.answer]);
  const own: OwnNotices = ({ notices }) => notices.filter(({ message }) => !shared.has(message));
  const parts = useMemo(() => partsOf(props, own), [props.answer]);
  const common = Array.from(shared.values(), ({ notice, labels }) => ({
    ...notice,
    message: `${sharedBy(labels.length)} · ${notice.message}`,
  }));
  return (
    <>
      {parts.length === 0 && (
        <div class="pw-card">
          <Problem>{props.answer.language === "anydice" ? noOutput : text.blank}</Problem>
        </div>
      )}
      {parts.slice(0, shown).map(({ part }, index) => (
        <div key={index} class="pw-card">
          {part}
        </div>
      ))}
      {common.length > 0 && (
        <div class="pw-card">
          <Notices notices={common} />
        </div>
      )}
      {parts.length > shown && (
        <button type="button" class="pw-button pw-more" onClick={() => setShown(shown + BATCH)}>
          {text.showMore(parts.length - shown)}
        </button>
      )}
    </>
  );
}
