/** The benchmark. Arguments name the parts to run and the workloads to time; see docs/performance.md. */
import { cpus } from "node:os";
import { timeOf } from "./engine.mjs";
import { growthTargets, memoryTargets } from "./memory.mjs";
import { pageTargets } from "./page.mjs";
import { timeFlint, timeIcepool } from "./python_peers.mjs";
import { figure, markdown, targetTable, timesFaster } from "./report.mjs";
import { geometricMean } from "./timing.mjs";
import { WORKLOADS } from "./workloads.mjs";
import { timeYipe } from "./yipe.mjs";

/** `mean` and `least` are the goals: how many times faster Pipwise should be. */
const PEERS = {
  flint: { name: "FLINT", time: timeFlint, mean: 2, least: 1 / 3 },
  yipe: { name: "@yipe/dice", time: timeYipe, least: 30 },
  icepool: { name: "Icepool", time: timeIcepool, mean: 200, least: 20 },
};
const OTHER_PARTS = { memory: memoryTargets, growth: growthTargets, page: pageTargets };
const PARTS = ["engine", ...Object.keys(PEERS), ...Object.keys(OTHER_PARTS)];

function choose(names) {
  const known = [...PARTS, ...WORKLOADS.map(({ id }) => id)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    console.error(`"${unknown}" is not a part or a workload. Choose from: ${known.join(" ")}`);
    process.exit(1);
  }
  if (names.length === 0) return { parts: PARTS, workloads: WORKLOADS };
  const parts = PARTS.filter((part) => names.includes(part));
  const named = WORKLOADS.filter(({ id }) => names.includes(id));
  const timesAll = named.length === 0 && parts.some((part) => !(part in OTHER_PARTS));
  return { parts, workloads: timesAll ? WORKLOADS : named };
}

function peerTargets({ name, mean, least, times }, workloads) {
  const ratios = workloads
    .filter(({ id }) => times.has(id))
    .map((workload) => ({ id: workload.id, ratio: times.get(workload.id).ms / timeOf(workload) }))
    .sort((a, b) => a.ratio - b.ratio);
  if (ratios.length === 0) return [];
  const worst = timesFaster(`Against ${name}, worst (${ratios[0].id})`, ratios[0].ratio, least);
  const overall = geometricMean(ratios.map(({ ratio }) => ratio));
  return mean ? [timesFaster(`Against ${name}, geometric mean of ${ratios.length}`, overall, mean), worst] : [worst];
}

function timeTable(workloads, peers) {
  const rows = workloads.map((workload) => {
    const own = timeOf(workload);
    const others = peers.flatMap(({ times }) => {
      const { ms, mark = "" } = times.get(workload.id) ?? {};
      return ms ? [mark + figure(ms), `${mark}${figure(ms / own)}×`] : ["", ""];
    });
    return [workload.id, figure(own), ...others];
  });
  return markdown([["Workload", "Pipwise, ms", ...peers.flatMap(({ name }) => [`${name}, ms`, "Ratio"])], ...rows], 1);
}

const { parts, workloads } = choose(process.argv.slice(2));
console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.versions.node}\n`);
// Before the peers, whose garbage would be collected on Pipwise's time.
workloads.forEach(timeOf);
const peers = parts
  .filter((part) => part in PEERS)
  .map((part) => ({ ...PEERS[part], times: PEERS[part].time(workloads) }));
if (workloads.length > 0) console.log(`${timeTable(workloads, peers)}\n`);
const targets = peers.flatMap((peer) => peerTargets(peer, workloads));
for (const part of parts.filter((each) => each in OTHER_PARTS)) targets.push(...(await OTHER_PARTS[part]()));
if (targets.length > 0) console.log(targetTable(targets));
