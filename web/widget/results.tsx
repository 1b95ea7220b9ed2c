/** The answer to a widget's whole text, in source order. */
import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Distribution, Result } from "../../wasm/api/types.ts";
import type { Report } from "../client/engine_client.ts";
import { MOST_SERIES } from "../views/chart/series.tsx";
import { useHost } from "../views/context.ts";
import { Heading } from "../views/result_card.tsx";
import type { Figure } from "../views/sweep/figure.ts";
import { type Entry, entriesOf, type Group, groupsOf, noticesOf } from "../views/sweep/sweep.ts";
import { SweepView } from "../views/sweep/sweep_view.tsx";
import type { Markup } from "./markup.ts";
import { Mistake, Notices, Problem } from "./messages.tsx";
import { isRoll, ResultBody, RollsChart } from "./result_body.tsx";
import { useWidgetText } from "./text.ts";

/** Parts are drawn in batches, so that a long text does not stall the page. */
const BATCH = 8;

export interface ViewProps {
  /** A report with the text that it is about, which the reader may since have changed. */
  answer: Report & { source: string };
  markup: Markup;
}

function Introduction({ result, look }: { result: Result; look?: number | undefined }) {
  return <Heading label={result.label} formula={result.formula} reading={result.reading} look={look} />;
}

function SweepPart({ group, markup }: { group: Group; markup: Markup }) {
  const { text } = useHost();
  const { mode, total } = markup;
  const [figure, setFigure] = useState<Figure | undefined>(
    total === undefined ? undefined : { kind: mode, outcome: total },
  );
  const [place, setPlace] = useState<number[]>([]);
  return (
    <>
      {group.map((sweep, look) => (
        <Fragment key={look}>
          <Introduction result={sweep.first} look={group.length > 1 ? look : undefined} />
          <Notices notices={noticesOf(sweep, text)} />
        </Fragment>
      ))}
      <SweepView group={group} figure={figure} onFigure={setFigure} place={place} onPlace={setPlace}>
        {(cell) => <ResultBody result={cell} view={markup.view} />}
      </SweepView>
    </>
  );
}

function ResultPart({ result, markup }: { result: Result; markup: Markup }) {
  return (
    <>
      <Introduction result={result} />
      <ResultBody result={result} view={markup.view} />
      <Notices notices={result.notices} />
    </>
  );
}

function OverlayPart({ rolls }: { rolls: Distribution[] }) {
  const notices = rolls.flatMap(({ label, notices }) =>
    notices.map((notice) => ({ ...notice, message: `${label} · ${notice.message}` })),
  );
  return (
    <>
      <RollsChart rolls={rolls} />
      <Notices notices={notices} />
    </>
  );
}

/** The rolls that share a chart, as many to each as can be told apart. */
function overlaysOf(entries: Entry[], { view }: Markup): Distribution[][] {
  const rolls = view === "chart" ? entries.filter(isRoll) : [];
  const length = rolls.length > 1 ? Math.ceil(rolls.length / MOST_SERIES) : 0;
  return Array.from({ length }, (_, index) => rolls.slice(index * MOST_SERIES, (index + 1) * MOST_SERIES));
}

function partsOf({ answer: { source, results, errors }, markup }: ViewProps) {
  const entries = entriesOf(results);
  const overlays = overlaysOf(entries, markup);
  const overlaid = new Set<Entry>(overlays.flat());
  const alone = entries.filter((entry): entry is Result => entry.kind !== "sweep" && !overlaid.has(entry));
  return [
    ...overlays.map((rolls) => ({ span: rolls[0]?.span, part: <OverlayPart rolls={rolls} /> })),
    ...alone.map((result) => ({ span: result.span, part: <ResultPart result={result} markup={markup} /> })),
    ...groupsOf(entries).map((group) => ({
      span: group[0].first.span,
      part: <SweepPart group={group} markup={markup} />,
    })),
    ...errors.map((error) => ({ span: error.span, part: <Mistake error={error} source={source} /> })),
  ].sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0));
}

export function Results(props: ViewProps) {
  const text = useWidgetText();
  const [shown, setShown] = useState(BATCH);
  const parts = useMemo(() => partsOf(props), [props.answer]);
  return (
    <>
      {parts.length === 0 && (
        <div class="pw-card">
          <Problem>{text.blank}</Problem>
        </div>
      )}
      {parts.slice(0, shown).map(({ part }, index) => (
        <div key={index} class="pw-card">
          {part}
        </div>
      ))}
      {parts.length > shown && (
        <button type="button" class="pw-button pw-more" onClick={() => setShown(shown + BATCH)}>
          {text.showMore(parts.length - shown)}
        </button>
      )}
    </>
  );
}
