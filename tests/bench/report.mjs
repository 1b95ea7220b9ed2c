/** The figures as Markdown. A target is `{ what, goal, figure, met }`. */

export function figure(value) {
  return value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });
}

export function under(what, value, limit, unit) {
  return { what, goal: `under ${limit}${unit}`, figure: `${figure(value)}${unit}`, met: value < limit };
}

export function timesFaster(what, value, least) {
  return { what, goal: `${figure(least)}× or more`, figure: `${figure(value)}×`, met: value >= least };
}

/** The columns from `firstNumber` on are set to the right. */
export function markdown(rows, firstNumber) {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (column < firstNumber ? "-" : ":"));
  const pad = (cell, column) => (column < firstNumber ? cell.padEnd(widths[column]) : cell.padStart(widths[column]));
  return [rows[0], rule, ...rows.slice(1)].map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n");
}

export function targetTable(targets) {
  const rows = targets.map((target) => [target.what, target.goal, target.figure, target.met ? "met" : "missed"]);
  return markdown([["Target", "Goal", "Figure", "Verdict"], ...rows], 2);
}
