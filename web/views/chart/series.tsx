/** How rolls are told apart: by colour, and also by marker and dashes, so that colour is never needed. */
import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from "d3-shape";
import type { Distribution } from "../../../wasm/api/types.ts";
import { clipped } from "../clipped.ts";

const MARKERS = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolCross, symbolStar, symbolWye];
const DASHES = ["none", "7 4", "2 4", "10 4 2 4", "13 5", "4 4", "10 4 2 4 2 4"];

/** The most rolls that one chart can tell apart. */
export const MOST_SERIES = MARKERS.length;

export interface Series {
  name: string;
  distribution: Distribution;
  /** Picks the colour, marker and dashes. Null is a neutral look, for what is derived from other series. */
  look: number | null;
}

/** What a legend lists. A line of a sweep has no table, and says itself whether it is estimated. */
export type Legended = Pick<Series, "name" | "look"> & Partial<Series> & { isEstimate?: boolean };

export function isEstimated({ distribution, isEstimate }: Legended): boolean {
  return isEstimate ?? distribution?.accuracy.kind === "estimate";
}

export function seriesOf(distributions: Distribution[]): Series[] {
  return distributions.map((distribution, look) => ({ name: clipped(distribution.label), distribution, look }));
}

/** The class that sets `currentColor`. */
export function colourClass(look: number | null): string {
  return `pw-series-${look === null ? "neutral" : look % MOST_SERIES}`;
}

export function markerPath(look: number | null, area: number): string {
  return symbol(MARKERS[(look ?? 0) % MOST_SERIES], area)() ?? "";
}

export function dashes(look: number | null): string | undefined {
  return DASHES[(look ?? 0) % MOST_SERIES];
}

export function Swatch({ look }: { look: number | null }) {
  return (
    <svg class={`pw-swatch ${colourClass(look)}`} viewBox="-14 -7 28 14" aria-hidden="true">
      <path d="M-14 0h28" stroke="currentColor" stroke-width="2" stroke-dasharray={dashes(look)} />
      <path d={markerPath(look, 56)} fill="currentColor" />
    </svg>
  );
}
