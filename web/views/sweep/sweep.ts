/** How sweeps share a chart. */
import { type Ask, named } from "../../../wasm/text/joint.ts";
import { type Axis, ascending, type Entry, partsOfSweep, type Sweep } from "../../../wasm/text/sweeps.ts";
import { MOST_SERIES } from "../chart/series.tsx";
import { filledLooks } from "../looks.ts";

/** The same for sweeps that can share a chart. Named outcomes and joint tables need it to themselves. */
function chartKey({ type, axes }: Sweep): string | undefined {
  return type !== "named" && type !== "joint" && axes.length === 1 ? `${type} ${axes[0]?.name}` : undefined;
}

type Members = [Sweep, ...Sweep[]];

/** `looks` has one for each member. Without it they go in order. */
export type Group = Members & { looks?: number[] };

/**
 * The sweeps that share a chart: those of one type over the same single name. Any other is a group of one. `charted`
 * gives looks by index.
 */
export function groupsOf(entries: Entry[], charted: Record<number, number> = {}): Group[] {
  const groups: Members[] = [];
  const latest = new Map<string | undefined, Members>();
  for (const sweep of entries.filter((entry) => entry.kind === "sweep")) {
    const key = chartKey(sweep);
    const group = key && latest.get(key);
    if (group && group.length < MOST_SERIES) group.push(sweep);
    else {
      const fresh: Members = [sweep];
      groups.push(fresh);
      latest.set(key, fresh);
    }
  }
  const places = new Map(entries.map((entry, index) => [entry, index]));
  return groups.map((members) => {
    const indexes = members.map((sweep) => places.get(sweep) ?? -1);
    const looks = filledLooks(indexes, charted);
    return Object.assign(members, { looks: indexes.map((index) => looks[index] ?? 0) });
  });
}

/** The fields to choose from, if the group is a sweep of joint tables, and the group as the chosen one shows it. */
export function shownGroup(group: Group, { chart }: Ask) {
  const parts = group[0].type === "joint" ? partsOfSweep(group[0]) : [];
  const chosen = named(parts, chart) ?? parts[0];
  const shown: Group = chosen ? [chosen.part] : group;
  return { shown, fields: parts.map(({ name }) => name), field: chosen?.name };
}

/** The group's axes, with every value that any member has, and their names as words. */
export function axesOf(group: Group): Axis[] {
  return group[0].axes.map(({ name }, index) => ({
    name: name.replaceAll("_", " "),
    values: ascending(group.flatMap(({ axes }) => axes[index]?.values ?? [])),
    texts: new Map(group.flatMap(({ axes }) => [...(axes[index]?.texts ?? [])])),
  }));
}

/** The values of the names before the last two, which choose a grid: those of `place`, or else the first. */
export function sliceOf(axes: Axis[], place: number[]): number[] {
  return axes.slice(0, -2).map(({ values }, index) => values.find((value) => value === place[index]) ?? values[0] ?? 0);
}
