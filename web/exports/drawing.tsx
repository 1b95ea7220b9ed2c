/** The parts from which a picture is stacked: wrapped text, legends and tables, in SVG. */
import type { ComponentChildren } from "preact";
import { oneLine } from "../../wasm/text/escape.ts";
import { shadeColour } from "../../wasm/text/formats/inline_styles.ts";
import type { Row, Table } from "../../wasm/text/tables.ts";
import { colourClass, dashes, markerPath } from "../views/chart/series.tsx";

export const FONT = "system-ui, 'Segoe UI', Roboto, 'PingFang SC', 'Microsoft YaHei', sans-serif";
export const WIDTH = 640;
/** The most rows and columns of a table that are drawn. */
export const MOST_CELLS = 40;

const SIZE = 14;
const ROW_HEIGHT = 28;
const CELL_PADDING = 10;
const WIDEST_CELL = 260;
const NARROWEST_BARS = 160;
const MOST_LINES = 8;

/** Something drawn from the origin. A class names the variable `--pw-…` that gives it its colour. */
export interface Part {
  height: number;
  /** `WIDTH` if it is left out. */
  width?: number;
  node?: ComponentChildren;
}

let ruler: CanvasRenderingContext2D | null = null;

function measure(text: string, size = SIZE, weight = 400): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length * size;
  ruler.font = `${weight} ${size}px ${FONT}`;
  return ruler.measureText(text).width;
}

/** The longest start of `text` that fits, of one character at least. */
function fitting(text: string, width: number, size = SIZE, weight = 600): string {
  let start = "";
  for (const character of text) {
    if (start && measure(start + character, size, weight) > width) break;
    start += character;
  }
  return start;
}

function clipped(text: string, width: number): string {
  const start = fitting(oneLine(text), width);
  return start.length < text.length ? `${start}…` : start;
}

export function paragraph(text: string, size: number, weight: number, colour = "pw-text"): Part {
  const lines: string[] = [];
  let rest = oneLine(text).trim();
  while (rest && lines.length < MOST_LINES) {
    const start = fitting(rest, WIDTH, size, weight);
    const space = start === rest ? -1 : start.lastIndexOf(" ");
    const line = space > start.length / 2 ? start.slice(0, space) : start;
    rest = rest.slice(line.length).trim();
    lines.push(rest && lines.length === MOST_LINES - 1 ? `${line}…` : line);
  }
  const node = lines.map((line, index) => (
    <text key={index} class={colour} y={(index * 1.4 + 1) * size} font-size={size} font-weight={weight}>
      {line}
    </text>
  ));
  return { height: lines.length * size * 1.4 + 6, node };
}

export function legend(names: string[]): Part {
  const node = names.map((name, look) => (
    <g key={look} transform={`translate(14 ${look * 22 + 11})`}>
      <g class={colourClass(look)}>
        <path d="M-14 0h28" stroke="currentColor" stroke-width="2" stroke-dasharray={dashes(look)} />
        <path d={markerPath(look, 56)} />
      </g>
      <text x="24" y="5">
        {clipped(name, WIDTH - 50)}
      </text>
    </g>
  ));
  return { height: names.length * 22 + 6, node };
}

/** Where each column ends. Without bars, the columns share out the spare width. */
function edgesOf(rows: string[][], bars: boolean): number[] {
  const widths = (rows[0] ?? []).map(
    (_, column) => 2 * CELL_PADDING + Math.max(...rows.map((cells) => measure(cells[column] ?? "", SIZE, 600))),
  );
  const spare = bars ? 0 : Math.max(0, WIDTH - widths.reduce((sum, width) => sum + width));
  let edge = 0;
  return widths.map((width) => {
    edge += Math.ceil(width + spare / widths.length);
    return edge;
  });
}

function Cells({
  cells,
  edges,
  shades,
  head,
}: { cells: string[]; edges: number[]; head: boolean } & Pick<Row, "shades">) {
  return cells.map((cell, column) => {
    const [left = 0, right = 0, shade] = [edges[column - 1], edges[column], shades?.[column - 1]];
    return (
      <g key={column}>
        {!!shade && <rect x={left} width={right - left} height={ROW_HEIGHT} fill={shadeColour(shade)} />}
        <text x={right - CELL_PADDING} y="19" text-anchor="end" font-weight={head || column === 0 ? 600 : 400}>
          {cell}
        </text>
      </g>
    );
  });
}

export function tablePart(table: Table): Part {
  const [name = "", ...figures] = table.head;
  const body = Array.from({ length: Math.min(table.length, MOST_CELLS) }, (_, index) => table.row(index));
  const rows: Row[] = [{ name, figures }, ...body];
  const texts = rows.map((row) =>
    [row.name, ...row.figures.slice(0, MOST_CELLS)].map((text) => clipped(text, WIDEST_CELL)),
  );
  const edges = edgesOf(texts, !!table.bars);
  const end = edges.at(-1) ?? 0;
  const width = table.bars ? Math.max(WIDTH, end + NARROWEST_BARS) : end;
  const node = rows.map(({ bar, shades }, index) => (
    <g key={index} transform={`translate(0 ${index * ROW_HEIGHT})`}>
      <Cells cells={texts[index] ?? []} edges={edges} shades={shades} head={index === 0} />
      {!!bar && (
        <rect class={colourClass(0)} x={end} y="7" width={Math.max(1, bar * (width - end))} height="14" rx="3" />
      )}
      <rect y={ROW_HEIGHT - 1} width={width} height="1" opacity={index === 0 ? 0.4 : 0.12} />
    </g>
  ));
  return { width, height: rows.length * ROW_HEIGHT + 12, node };
}
