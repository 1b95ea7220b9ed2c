/** What a picture shows of each result. Its charts are the page's own. */
import type { Contest, Distribution, Result } from "../../wasm/api/types.ts";
import { inWords } from "../../wasm/text/form.ts";
import { gridsOf } from "../../wasm/text/grids.ts";
import type { ExportJob } from "../../wasm/text/job.ts";
import { heatTable } from "../../wasm/text/joint_tables.ts";
import { isPlain } from "../../wasm/text/measures.ts";
import { typeset } from "../../wasm/text/numbers.ts";
import { openingOf, type Section, sectionOf } from "../../wasm/text/sections.ts";
import { entriesOf, isRoll, type Sweep } from "../../wasm/text/sweeps.ts";
import type { Table } from "../../wasm/text/tables.ts";
import { WORDS } from "../../wasm/text/words.ts";
import { roundText, typesetting } from "../../wasm/text/writing.ts";
import { hasEstimate } from "../client/estimates.ts";
import { frameOf } from "../views/chart/frame.ts";
import { LinePlot, Plot } from "../views/chart/plot.tsx";
import { isEstimated, type Legended, MOST_SERIES, type Series, seriesOf } from "../views/chart/series.tsx";
import { tracesOf } from "../views/chart/traces.ts";
import { comparable, sidesOf } from "../views/comparison.ts";
import { VIEW_TEXT } from "../views/context.ts";
import { columnsOf, isDrawable, lineOf } from "../views/sweep/columns.ts";
import { figureChoice } from "../views/sweep/figure.ts";
import { type Group, groupsOf, shownGroup, sliceOf } from "../views/sweep/sweep.ts";
import { legend, MOST_CELLS, type Part, paragraph, tablePart, WIDTH } from "./drawing.tsx";
import type { Sharing } from "./sharing.ts";
import { SHARE_TEXT } from "./text.ts";

const MOST_BLOCKS = 8;
/** The most rows and columns of a heat map. More would make the picture too wide to read in a chat. */
const MOST_BANDS = 24;

export interface PictureJob extends ExportJob, Pick<Sharing, "charted" | "choices" | "place"> {
  log: boolean;
}

const note = (text: string): Part => paragraph(text, 13, 400, "pw-muted");
const cutNote = (cut: boolean, { locale }: PictureJob): Part[] => (cut ? [note(SHARE_TEXT[locale].pictureCut)] : []);

/** A picture is passed on by itself and seen small, so its heading says if it holds an estimate. */
function heading(titles: [string, Result[]][], { locale }: PictureJob): Part {
  const { named } = VIEW_TEXT[locale].estimate;
  return paragraph(
    titles.map(([title, results]) => (hasEstimate({ results }) ? named(title) : title)).join(" · "),
    19,
    700,
  );
}

/** The notes of several results that share a chart, each after its title. */
function titledNotes(sections: Section[]): Part[] {
  return sections.map(({ title, notes }) => note([title, notes.join(" ")].filter(Boolean).join(" · ")));
}

function legendOf(series: Legended[], { locale }: PictureJob): Part {
  const { named } = VIEW_TEXT[locale].estimate;
  return legend(series.map((one) => (isEstimated(one) ? { ...one, name: named(one.name) } : one)));
}

function chartParts(series: Series[], job: PictureJob, subject: string[] = []): Part[] {
  const { mode, log, locale } = job;
  const { traces, groups } = tracesOf(series, job);
  const frame = frameOf(
    traces.flatMap(({ points }) => points),
    log ? "log" : "chance",
    WIDTH,
    typesetting(job.locale, job),
  );
  const words = WORDS[locale];
  return [
    note(
      [
        ...subject,
        words.chance,
        groups
          ? VIEW_TEXT[locale].estimate.grouped(roundText(groups.step, typesetting(locale, job)))
          : words.modes[mode],
      ].join(" · "),
    ),
    { height: frame.height + 8, node: <Plot traces={traces} frame={frame} mode={mode} /> },
    ...(series.length > 1
      ? [
          legendOf(
            series.map((one) => ({ ...one, name: one.distribution.label })),
            job,
          ),
        ]
      : []),
  ];
}

function tableParts(tables: Table[], job: PictureJob): Part[] {
  const parts = tables.flatMap((table) => [...(table.caption ? [note(table.caption)] : []), tablePart(table)]);
  const cut = tables.some(({ length, head }) => Math.max(length, head.length - 1) > MOST_CELLS);
  return [...parts, ...cutNote(cut, job)];
}

function contestCharts(contest: Contest, job: PictureJob): Part[] {
  const { sides, margin } = contest;
  const text = VIEW_TEXT[job.locale];
  const [first = "", second = ""] = sides.map(({ label }) => label);
  const meaning = sides.length === 2 ? text.marginOf(first, second) : text.marginOverBest(first);
  return [
    ...chartParts(sidesOf(contest).slice(0, MOST_SERIES), job, [text.sides]),
    ...(sides.length > MOST_SERIES ? [note(text.firstRollsOnly(MOST_SERIES, sides.length))] : []),
    ...(margin ? chartParts([{ name: text.margin, distribution: margin, look: null }], job, [meaning]) : []),
  ];
}

/** A joint table is a heat map, or with only one field that field's chart. */
function jointParts(table: Distribution, job: PictureJob): Part[] | undefined {
  const heat = heatTable(table, job.ask?.(table) ?? {}, MOST_BANDS, { ...job, dress: typeset });
  const only = table.fields?.[0]?.marginal;
  if (heat) return [tablePart(heat)];
  return only && isRoll(only) ? chartParts(seriesOf([only]), job, [only.label]) : undefined;
}

function resultBlock(result: Result, job: PictureJob): Part[] {
  const { title, tables, notes } = sectionOf(result, job);
  const joint = result.kind === "distribution" ? jointParts(result, job) : undefined;
  const body =
    isRoll(result) && !isPlain(result) ? chartParts(seriesOf([result]), job) : (joint ?? tableParts(tables, job));
  const charts = result.kind === "contest" ? contestCharts(result, job) : [];
  return [
    heading([[title, [result]]], job),
    ...body,
    tables.length > 0 ? note(notes.join(" ")) : paragraph(notes.join(" "), 17, 600),
    ...charts,
  ];
}

/** The rolls on the page's chart, and the statistics of all. */
function comparisonBlock(rolls: Result[], job: PictureJob): Part[] {
  return [
    heading(
      job.charted.map(({ name, distribution }) => [name, [distribution]]),
      job,
    ),
    ...chartParts(job.charted, job),
    ...titledNotes(rolls.slice(0, MOST_CELLS).map((roll) => sectionOf(roll, job))),
    ...cutNote(rolls.length > MOST_CELLS, job),
  ];
}

function lineParts(group: Group, name: string, field: string | undefined, job: PictureJob): Part[] {
  const text = VIEW_TEXT[job.locale];
  const { figure, title } = figureChoice(group, job.figure(group[0]), text, field);
  const columns = columnsOf(group, figure, title);
  if (!isDrawable(columns)) return tableParts(sectionOf(group[0], job).tables, job);
  const lines = columns.map((column) => lineOf(column, figure));
  const frame = frameOf(
    lines.flatMap(({ points }) => points),
    figure.kind === "mean" ? "number" : "chance",
    WIDTH,
    typesetting(job.locale, job),
  );
  const axisName = paragraph(name, 13, 600, "pw-muted");
  const centred = (
    <g text-anchor="middle" transform={`translate(${(frame.left + frame.right) / 2})`}>
      {axisName.node}
    </g>
  );
  return [
    note(text.figureBy(title, [name])),
    { height: frame.height, node: <LinePlot lines={lines} frame={frame} /> },
    { ...axisName, node: centred },
    ...(columns.length > 1 ? [legendOf(columns, job)] : []),
  ];
}

/** Of several grids, the one that the page shows. */
function gridParts(sweep: Sweep, field: string | undefined, job: PictureJob): Part[] {
  const { tables } = sectionOf(sweep, job);
  const wanted = sliceOf(sweep.axes, job.place(sweep));
  const shown = gridsOf(sweep, job).findIndex(({ slice }) =>
    slice.every(([, , value], axis) => value === wanted[axis]),
  );
  return [...(field ? [note(field)] : []), ...tableParts(tables.slice(shown, shown + 1), job)];
}

function sweepBlock(group: Group, job: PictureJob): Part[] {
  const [sweep] = group;
  const [axis, second] = inWords(sweep, job).axes;
  const { title, notes } = sectionOf(sweep, job);
  const { shown, field } = shownGroup(group, job.ask?.(sweep) ?? {});
  const body = axis && !second ? lineParts(shown, axis.name, field, job) : gridParts(shown[0], field, job);
  if (group.length === 1) return [heading([[title, sweep.cells]], job), ...body, note(notes.join(" "))];
  const titles = titledNotes(group.map((member) => sectionOf(member, job)));
  return [
    heading(
      group.map(({ first, cells }) => [first.label, cells]),
      job,
    ),
    ...body,
    ...titles,
  ];
}

/** Whatever shares a chart on the page does so here. Blocks are made on demand, since there may be thousands. */
function* blocksOf(job: PictureJob): Generator<Part[]> {
  const entries = entriesOf(job.results);
  const rolls = comparable(entries);
  const groups = new Map(groupsOf(entries, job.choices.charted).map((group) => [group[0], group]));
  if (rolls.length > 1) yield comparisonBlock(rolls, job);
  for (const entry of entries) {
    if (entry.kind === "sweep") {
      const group = groups.get(entry);
      if (group) yield sweepBlock(group, job);
    } else if (rolls.length === 1 || !rolls.some((roll) => roll === entry)) yield resultBlock(entry, job);
  }
}

export function partsOf(job: PictureJob): Part[] {
  const blocks: Part[][] = [];
  for (const block of blocksOf({ ...job, rows: Infinity })) if (blocks.push(block) > MOST_BLOCKS) break;
  const opening = openingOf(job);
  return [
    ...(opening ? [paragraph(opening.title, 24, 700), ...opening.notes.map(note), { height: 16 }] : []),
    ...blocks.slice(0, MOST_BLOCKS).flatMap((block) => [...block, { height: 12 }]),
    ...cutNote(blocks.length > MOST_BLOCKS, job),
    paragraph(WORDS[job.locale].credit, 11, 400, "pw-muted"),
  ];
}
