/** How sweeps share a chart, and what is said of their cells. */
import type { Notice, Result } from "../../../wasm/api/types.ts";
import type { Axis, Entry, Sweep } from "../../../wasm/text/sweeps.ts";
import type { ViewText } from "../../locales/views_en.ts";
import { MOST_SERIES } from "../chart/series.tsx";
import { integerText } from "../figures.ts";

function ascending(values: number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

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

/** "a = 3, b = 2" */
export function placeText({ sweep = {} }: Result): string {
  return Object.entries(sweep)
    .map(([name, value]) => `${name} = ${integerText(value)}`)
    .join(", ");
}

/** Each kind of notice once. Where the cells word it differently, it is the last one's, and says so. */
export function noticesOf({ cells }: Sweep, text: ViewText): Notice[] {
  const kinds = new Map<string, { notice: Notice; cell: Result; differs: boolean }>();
  for (const cell of cells) {
    for (const notice of cell.notices) {
      const key = `${notice.code} ${notice.alternative}`;
      const known = kinds.get(key);
      kinds.set(key, { notice, cell, differs: !!known && (known.differs || known.notice.message !== notice.message) });
    }
  }
  return [...kinds.values()].map(({ notice, cell, differs }) =>
    differs ? { ...notice, message: text.where(placeText(cell), notice.message) } : notice,
  );
}
