/** What a picture shows of each result. Its charts are the page's own. */
import type { Distribution } from "../../wasm/api/types.ts";
import { toDouble } from "../../wasm/text/doubles.ts";
import { gridsOf } from "../../wasm/text/grids.ts";
import type { ExportJob } from "../../wasm/text/job.ts";
import { type Section, sectionsOf } from "../../wasm/text/sections.ts";
import { isRoll, type Sweep } from "../../wasm/text/sweeps.ts";
import { WORDS } from "../../wasm/text/words.ts";
import { frameOf } from "../views/chart/frame.ts";
import { LinePlot, Plot } from "../views/chart/plot.tsx";
import { pointsOf } from "../views/chart/points.ts";
import { MOST_SERIES, seriesOf } from "../views/chart/series.tsx";
import { legend, MOST_CELLS, type Part, paragraph, tablePart, WIDTH } from "./drawing.tsx";
import { SHARE_TEXT } from "./text.ts";

const MOST_SECTIONS = 8;
/** Of one sweep over three or more names. */
const MOST_GRIDS = 4;

export interface PictureJob extends ExportJob {
  log: boolean;
}

const heading = (text: string): Part => paragraph(text, 19, 700);
const note = (text: string): Part => paragraph(text, 13, 400, "pw-muted");

function chartParts(rolls: Distribution[], { mode, log, locale }: PictureJob): Part[] {
  const traces = seriesOf(rolls).map((series) => ({ ...series, points: pointsOf(series.distribution, mode, log) }));
  const frame = frameOf(
    traces.flatMap(({ points }) => points),
    log ? "log" : "chance",
    WIDTH,
  );
  const words = WORDS[locale];
  return [
    note(`${words.chance} · ${words.modes[mode]}`),
    { height: frame.height + 8, node: <Plot traces={traces} frame={frame} mode={mode} /> },
    ...(rolls.length > 1 ? [legend(rolls.map(({ label }) => label))] : []),
  ];
}

/** Undefined unless the sweep has one name, and few enough figures to tell apart. */
function lineParts(sweep: Sweep, job: PictureJob): Part[] | undefined {
  const [grid] = gridsOf(sweep, job);
  if (!grid || grid.across || grid.columns.length > MOST_SERIES) return undefined;
  const lines = grid.columns.map(({ at }, look) => ({
    look,
    points: grid.down.values.flatMap((outcome) => {
      const value = at(outcome);
      return value ? { outcome, height: toDouble(value) } : [];
    }),
  }));
  const frame = frameOf(
    lines.flatMap(({ points }) => points),
    grid.means ? "number" : "chance",
    WIDTH,
  );
  const axisName = paragraph(grid.down.name, 13, 600, "pw-muted");
  const centred = (
    <g text-anchor="middle" transform={`translate(${(frame.left + frame.right) / 2})`}>
      {axisName.node}
    </g>
  );
  return [
    legend(grid.columns.map(({ name }) => name)),
    { height: frame.height, node: <LinePlot lines={lines} frame={frame} /> },
    { ...axisName, node: centred },
  ];
}

function tableParts({ tables }: Section, job: PictureJob): Part[] {
  const parts = tables
    .slice(0, MOST_GRIDS)
    .flatMap((table) => [...(table.caption ? [note(table.caption)] : []), tablePart(table)]);
  const cut =
    tables.length > MOST_GRIDS || tables.some(({ length, head }) => Math.max(length, head.length - 1) > MOST_CELLS);
  return cut ? [...parts, note(SHARE_TEXT[job.locale].pictureCut)] : parts;
}

function bodyParts(section: Section, job: PictureJob): Part[] {
  const { entry } = section;
  if (entry.kind === "sweep") return lineParts(entry, job) ?? tableParts(section, job);
  if (entry.kind === "distribution") return isRoll(entry) ? chartParts([entry], job) : tableParts(section, job);
  return [...tableParts(section, job), ...(entry.sides.length <= MOST_SERIES ? chartParts(entry.sides, job) : [])];
}

/** Rolls with nothing else among them share one chart, as they do on the page. */
export function partsOf(job: PictureJob): Part[] {
  const sections: Section[] = [];
  for (const section of sectionsOf({ ...job, rows: Infinity })) if (sections.push(section) > MOST_SECTIONS) break;
  const rolls = sections.map(({ entry }) => entry).filter(isRoll);
  const credit = paragraph(WORDS[job.locale].credit, 11, 400, "pw-muted");
  if (rolls.length === sections.length && rolls.length > 1 && rolls.length <= MOST_SERIES) {
    const notes = sections.map(({ title, notes }) => note(`${title} · ${notes.join(" ")}`));
    return [heading(rolls.map(({ label }) => label).join(" · ")), ...chartParts(rolls, job), ...notes, credit];
  }
  const parts = sections
    .slice(0, MOST_SECTIONS)
    .flatMap((section) => [
      heading(section.title),
      ...bodyParts(section, job),
      note(section.notes.join(" ")),
      { height: 12 },
    ]);
  return [...parts, ...(sections.length > MOST_SECTIONS ? [note(SHARE_TEXT[job.locale].pictureCut)] : []), credit];
}
