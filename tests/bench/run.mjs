/** The benchmark. Arguments name the parts to run and the workloads, or groups of them, to time; see docs/performance.md. */
import { cpus } from "node:os";
import { refusalTargets, sweepTargets, unitTargets } from "./budget.mjs";
import { refusalOf, timeOf } from "./engine.mjs";
import { growthTargets, memoryTargets } from "./memory.mjs";
import { pageTargets } from "./page.mjs";
import { PROCESS_IDS, processTargets } from "./processes.mjs";
import { timeFlint, timeIcepool } from "./python_peers.mjs";
import { figure, markdown, targetTable, timesFaster, under } from "./report.mjs";
import { rollTargets } from "./rolls.mjs";
import { tenfoldTable } from "./tenfold.mjs";
import { geometricMean } from "./timing.mjs";
import { WORKLOADS } from "./workloads.mjs";
import { timeYipe } from "./yipe.mjs";

/** A goal is how many times faster Pipwise should be on some groups of workloads: by geometric `mean`, and at `least`. */
const PEERS = {
  flint: { name: "FLINT", time: timeFlint, goals: [{ groups: ["plain"], mean: 5, least: 1 }] },
  yipe: { name: "@yipe/dice", time: timeYipe, goals: [{ groups: ["plain"], least: 30 }] },
  icepool: {
    name: "Icepool",
    time: timeIcepool,
    goals: [
      { groups: ["plain"], mean: 400, least: 80 },
      { groups: ["named", "rules"], mean: 60, least: 10 },
    ],
  },
};
const OTHER_PARTS = {
  memory: memoryTargets,
  growth: growthTargets,
  page: pageTargets,
  units: unitTargets,
  refusals: refusalTargets,
  sweeps: sweepTargets,
  rolls: rollTargets,
  processes: (names) => processTargets("usual", names),
  "processes-tenfold": (names) => processTargets("tenfold", names),
  tenfold() {
    console.log(`${tenfoldTable()}\n`);
    return [];
  },
};
const PARTS = ["engine", ...Object.keys(PEERS), ...Object.keys(OTHER_PARTS)];

function choose(names) {
  const known = [
    ...PARTS,
    ...new Set(WORKLOADS.map(({ group }) => group)),
    ...WORKLOADS.map(({ id }) => id),
    ...PROCESS_IDS,
  ];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    console.error(`"${unknown}" is not a part, a group or a workload. Choose from: ${known.join(" ")}`);
    process.exit(1);
  }
  if (names.length === 0) return { parts: PARTS, workloads: WORKLOADS };
  const parts = PARTS.filter((part) => names.includes(part));
  if (parts.length === 0 && names.some((name) => PROCESS_IDS.includes(name))) parts.push("processes");
  const named = WORKLOADS.filter(({ id, group }) => names.includes(id) || names.includes(group));
  const timesAll = named.length === 0 && parts.some((part) => !(part in OTHER_PARTS));
  return { parts, workloads: timesAll ? WORKLOADS : named };
}

/** In ascending order. A run that was stopped gives no ratio. */
function ratiosOf(times, workloads) {
  return workloads
    .filter(({ id }) => times.has(id) && !times.get(id).stopped)
    .map((workload) => ({ id: workload.id, ratio: times.get(workload.id).ms / timeOf(workload) }))
    .sort((a, b) => a.ratio - b.ratio);
}

function peerTargets({ name, goals, times }, workloads) {
  return goals.flatMap(({ groups, mean, least }) => {
    const ratios = ratiosOf(
      times,
      workloads.filter(({ group }) => groups.includes(group)),
    );
    if (ratios.length === 0) return [];
    const what = `Against ${name}, ${groups.join(" and ")}`;
    const overall = geometricMean(ratios.map(({ ratio }) => ratio));
    return [
      ...(mean ? [timesFaster(`${what}, geometric mean of ${ratios.length}`, overall, mean)] : []),
      timesFaster(`${what}, worst (${ratios[0].id})`, ratios[0].ratio, least),
    ];
  });
}

function ownTargets(workload) {
  const { id, goalMs } = workload;
  if (refusals.has(id))
    return [{ what: id, goal: "an answer", figure: `refused (${refusals.get(id).kind})`, met: false }];
  return goalMs ? [under(id, timeOf(workload), goalMs, " ms")] : [];
}

function timeTable(workloads, peers) {
  const rows = workloads.map((workload) => {
    if (refusals.has(workload.id)) return [workload.id, "refused", ...peers.flatMap(() => ["", ""])];
    const own = timeOf(workload);
    const others = peers.flatMap(({ times }) => {
      const { ms, stopped } = times.get(workload.id) ?? {};
      if (stopped) return [`>${figure(ms)}`, ""];
      return ms ? [figure(ms), `${figure(ms / own)}×`] : ["", ""];
    });
    return [workload.id, figure(own), ...others];
  });
  return markdown([["Workload", "Pipwise, ms", ...peers.flatMap(({ name }) => [`${name}, ms`, "Ratio"])], ...rows], 1);
}

const names = process.argv.slice(2);
const { parts, workloads } = choose(names);
console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.versions.node}\n`);
const refusals = new Map(workloads.map((each) => [each.id, refusalOf(each)]).filter(([, error]) => error));
const answered = workloads.filter(({ id }) => !refusals.has(id));
// Before the peers, whose garbage would be collected on Pipwise's time.
answered.forEach(timeOf);
const peers = parts
  .filter((part) => part in PEERS)
  .map((part) => ({ ...PEERS[part], times: PEERS[part].time(answered) }))
  .filter(({ times }) => times.size > 0);
if (workloads.length > 0) console.log(`${timeTable(workloads, peers)}\n`);
const targets = [...peers.flatMap((peer) => peerTargets(peer, answered)), ...workloads.flatMap(ownTargets)];
for (const part of parts.filter((each) => each in OTHER_PARTS)) targets.push(...(await OTHER_PARTS[part](names)));
if (targets.length > 0) console.log(targetTable(targets));
