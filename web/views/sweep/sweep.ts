/** How sweeps share a chart. */
import { type Axis, ascending, type Entry, type Sweep } from "../../../wasm/text/sweeps.ts";
import { MOST_SERIES } from "../chart/series.tsx";

/** Named outcomes have a line each, so such a sweep needs the chart to itself. */
function overlays(a: Sweep, b: Sweep): boolean {
  const alike = a.type === b.type && a.type !== "named";
  return alike && a.axes.length === 1 && b.axes.length === 1 && a.axes[0]?.name === b.axes[0]?.name;
}

export type Group = [Sweep, ...Sweep[]];

/** The sweeps that share a chart: those of one type over the same single name. Any other is a group of one. */
export function groupsOf(entries: Entry[]): Group[] {
  const groups: Group[] = [];
  for (const sweep of entries.filter((entry) => entry.kind === "sweep")) {
    const group = groups.find((members) => members.length < MOST_SERIES && overlays(members[0], sweep));
    if (group) group.push(sweep);
    else groups.push([sweep]);
  }
  return groups;
}

/** The group's axes, with every value that any member has. */
export function axesOf(group: Group): Axis[] {
  return group[0].axes.map(({ name }, index) => ({
    name,
    values: ascending(group.flatMap(({ axes }) => axes[index]?.values ?? [])),
  }));
}
