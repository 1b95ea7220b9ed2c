/** The exact peers. Each function gives a map from a workload's id to `{ ms, mark }`; a mark flags an estimate. */
import { inRoot, output, which } from "../../wasm/toolchain/shell.mjs";
import { setUpFlint } from "../../wasm/toolchain/toolchain.mjs";
import { geometricMean } from "./timing.mjs";
import { isRight, WORKLOADS } from "./workloads.mjs";

/** Icepool was stopped at this time, so it is a lower bound. */
const GAVE_UP_MS = 60_000;
/** Longer runs of Icepool are estimated even where it is installed. */
const PATIENCE_MS = 3000;

/** Milliseconds of FLINT 3.3.1 and of Icepool 2.2.2 on CPython, measured together on one machine. */
const RECORDED = {
  "100d6": { flint: 0.13, icepool: 90 },
  "1000d6": { flint: 2.6, icepool: 12_174 },
  "100d100": { flint: 38, icepool: 14_271 },
  "1000d100": { flint: 1506, icepool: GAVE_UP_MS },
  "mixed-sum": { flint: 9.1, icepool: 1366 },
  versus: { flint: 18, icepool: 6292 },
  "custom-dice": { flint: 0.44, icepool: 604 },
  "two-custom": { flint: 53 },
  successes: { flint: 0.26, icepool: 134 },
  "random-count": { flint: 2.0, icepool: 225 },
  product: { icepool: 183 },
  "keep-10": { icepool: 13 },
  "keep-50": { icepool: 2165 },
  "explode-keep": { icepool: 48 },
  "mixed-keep": { icepool: 7.4 },
  "two-keeps": { icepool: 498 },
  nth: { icepool: GAVE_UP_MS },
};

/** These are one power each, so FLINT's method is the recorded one and its times compare the two machines. */
const YARDSTICKS = ["100d6", "1000d6", "100d100", "custom-dice"];

const flintTimes = new Map();

function measure(python, script, workload) {
  const printed = output(python, ["-B", inRoot("tests/bench", script), workload.id]);
  if (!printed) throw new Error(`${script} failed on ${workload.id}`);
  const summary = JSON.parse(printed);
  if (!isRight(workload, summary)) throw new Error(`The answer of ${script} to ${workload.id} is wrong`);
  return { ms: summary.ms };
}

export function timeFlint(workloads) {
  const python = setUpFlint();
  const known = workloads.filter(({ id }) => RECORDED[id].flint);
  for (const workload of known) {
    if (!flintTimes.has(workload.id)) flintTimes.set(workload.id, measure(python, "peer_flint.py", workload));
  }
  return new Map(known.map(({ id }) => [id, flintTimes.get(id)]));
}

export function timeIcepool(workloads) {
  const yardsticks = timeFlint(WORKLOADS.filter(({ id }) => YARDSTICKS.includes(id)));
  const scale = geometricMean([...yardsticks].map(([id, { ms }]) => ms / RECORDED[id].flint));
  const python = [which("python3"), setUpFlint()].find(
    (each) => each && output(each, ["-c", "import icepool"]) !== undefined,
  );
  function timeOne(workload) {
    const recorded = RECORDED[workload.id].icepool;
    if (python && recorded < PATIENCE_MS) return measure(python, "peer_icepool.py", workload);
    return { ms: recorded * scale, mark: recorded === GAVE_UP_MS ? ">" : "≈" };
  }
  return new Map(workloads.filter(({ id }) => RECORDED[id].icepool).map((each) => [each.id, timeOne(each)]));
}
