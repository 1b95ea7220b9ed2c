/** The answer to a widget's whole text. */

import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Distribution, Notice, Result } from "../../wasm/api/types.ts";
import { type Entry, entriesOf, isRoll, sweepNotices } from "../../wasm/text/sweeps.ts";
import type { Report } from "../client/engine_client.ts";
import { MOST_SERIES } from "../views/chart/series.tsx";
import { useHost } from "../views/context.ts";
import { Heading } from "../views/result_card.tsx";
import { sharedNotices } from "../views/shared_notices.ts";
import type { Figure } from "../views/sweep/figure.ts";
import { type Group, groupsOf } from "../views/sweep/sweep.ts";
import { SweepView } from "../views/sweep/sweep_view.tsx";
import type { Markup } from "./markup.ts";
import { Mistake, Notices, Problem } from "./messages.tsx";
import { ResultBody, RollsChart } from "./result_body.tsx";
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
          <Notices notices={sweepNotices(sweep, text)} />
        </Fragment>
      ))}
      <SweepView group={group} figure={figure} onFigure={setFigure} place={place} onPlace={setPlace}>
        {(cell) => <ResultBody result={cell} view={markup.view} />}
      </SweepView>
    </>
  );
}

/** The notices of a result that are not shown once for many. */
type OwnNotices = (result: Result) => Notice[];

function ResultPart({ result, markup, own }: { result: Result; markup: Markup; own: OwnNotices }) {
  return (
    <>
      <Introduction result={result} />
      <ResultBody result={result} view={markup.view} />
      <Notices notices={own(result)} />
    </>
  );
}

function OverlayPart({ rolls, own }: { rolls: Distribution[]; own: OwnNotices }) {
  const notices = rolls.flatMap((roll) =>
    own(roll).map((notice) => ({ ...notice, message: `${roll.label} · ${notice.message}` })),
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

function partsOf({ answer: { source, results, errors, language }, markup }: ViewProps, own: OwnNotices) {
  const entries = entriesOf(results);
  const overlays = overlaysOf(entries, markup);
  const overlaid = new Set<Entry>(overlays.flat());
  const alone = entries.filter((entry): entry is Result => entry.kind !== "sweep" && !overlaid.has(entry));
  const parts = [
    ...overlays.map((rolls) => ({ span: rolls[0]?.span, part: <OverlayPart rolls={rolls} own={own} /> })),
    ...alone.map((result) => ({ span: result.span, part: <ResultPart result={result} markup={markup} own={own} /> })),
    ...groupsOf(entries).map((group) => ({
      span: group[0].first.span,
      part: <SweepPart group={group} markup={markup} />,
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
