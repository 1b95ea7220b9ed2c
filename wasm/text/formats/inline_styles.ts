/** Bars and shades that need no style sheet, and show on a light or a dark skin. */

const BAR_PIXELS = 120;
/** Any deeper, and text of the skin's own colour would be hard to read. */
const DEEPEST_SHADE = 0.45;

export const RIGHT = "text-align:right";

/** A border is printed, and kept in high-contrast modes, where a background is not. */
export function barElement(bar: number): string {
  return `<div style="width:${Number((bar * BAR_PIXELS).toFixed(1))}px;border-top:0.8em solid #5878e8"></div>`;
}

export function shadeColour(shade: number): string {
  return `rgba(88,120,232,${Number((shade * DEEPEST_SHADE).toFixed(2))})`;
}

/** A cell's attribute with a space before it, or nothing. */
export function shadeAttribute(shade: number | undefined): string {
  return shade ? ` style="background:${shadeColour(shade)};color:inherit"` : "";
}
