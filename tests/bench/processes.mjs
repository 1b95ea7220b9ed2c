/** Long processes, from the rule's text, beside a native program for each. */
import { mkdirSync } from "node:fs";
import { inRoot, output, run, which } from "../../wasm/toolchain/shell.mjs";
import { unitsOf } from "./budget.mjs";
import { resultOf, timeOf } from "./engine.mjs";
import { memoryOf } from "./memory.mjs";
import { figure, markdown, under } from "./report.mjs";
import { geometricMean } from "./timing.mjs";

const PEER = inRoot("build/peer_by_hand");
const HIT = "hit(need, fresh harm) = d20 as {20: 2 harm, need..: harm, else: 0}";
const JUMPS = `1: 38, 4: 14, 9: 31, 16: 6, 21: 42, 28: 84, 36: 44, 47: 26, 49: 11, 51: 67, 56: 53, 62: 19, 64: 60,
  71: 91, 80: 100, 87: 24, 93: 73, 95: 75, 98: 78`;
const MOVE = `move(at) = let to = at + d6 in to as {${JUMPS}, 101..: at, else: to}`;
const longMove = (goal) => `jump(square) = square as {${JUMPS}, else: square}
move(at) = let on = at + d6, to = on - on % 100 + jump(on % 100) in if to > ${goal} then at else to`;

/** The rule and the native program both take the `usual` sizes, or those with ten times the states or rounds. */
const PROCESSES = {
  duel: {
    usual: [300, 300],
    tenfold: [950, 950],
    rule: (x, y) => `${HIT}
from x = ${x}, y = ${y} repeat y = y - hit(9, d8 + 4), x = x - (y > 0) * hit(11, 2d6 + 3)
  until x <= 0 or y <= 0 give y <= 0`,
  },
  party: {
    usual: [200, 280],
    tenfold: [630, 890],
    rule: (party, boss) => `${HIT}
from party = ${party}, boss = ${boss}
  repeat boss = max(0, boss - 4 hit(9, d8 + 4)), party = max(0, party - (boss > 0) * 2 hit(8, 2d6 + 5))
  until party = 0 or boss = 0 give boss = 0`,
  },
  heroes: {
    usual: [20, 90],
    tenfold: [36, 165],
    rule: (hp, boss) => `${HIT}
from a = ${hp}, b = ${hp}, c = ${hp}, boss = ${boss}
  repeat boss = max(0, boss - ((a > 0) + (b > 0) + (c > 0)) hit(11, d6 + 2)), who = d3,
    blow = if boss > 0 then hit(8, 2d6 + 3) else 0,
    a = max(0, a - (who = 1) * blow), b = max(0, b - (who = 2) * blow), c = max(0, c - (who = 3) * blow)
  until boss = 0 or a + b + c = 0 give boss = 0`,
  },
  battle: {
    usual: [30, 20, 20, 48, 10, 8],
    tenfold: [95, 63, 63, 152, 32, 25],
    rule: (i, r, t, j, u, f) => `from i = ${i}, r = ${r}, t = ${t}, j = ${j}, u = ${u}, f = ${f}
  repeat x = (i)d6cs<=1 + (r)d6cs<=2 + (t)d6cs<=3, y = (j)d6cs<=2 + (u)d6cs<=3 + (f)d6cs<=4,
    t = max(0, t - max(0, y - i - r)), r = max(0, r - max(0, y - i)), i = max(0, i - y),
    f = max(0, f - max(0, x - j - u)), u = max(0, u - max(0, x - j)), j = max(0, j - x)
  until i + r + t = 0 or j + u + f = 0 give i + r + t > 0`,
  },
  gacha: {
    usual: [720],
    tenfold: [7200],
    rule: (pulls) => `from pity = 0, sure = 0, got = 0
  repeat five = d1000 <= 6 + 60 * max(0, pity - 72), won = five and (sure or d2 = 1), got = got + won,
    sure = if five then not won else sure, pity = if five then 0 else pity + 1
  until rounds = ${pulls} give got`,
  },
  album: {
    usual: [670],
    tenfold: [6700],
    rule: (size) => `from have = 0 repeat have = have + (d${size} > have) until have = ${size}`,
  },
  snakes: {
    usual: [100],
    tenfold: [320],
    rule: (goal) => `${goal > 100 ? longMove(goal) : MOVE}
from a = 0, b = 0 repeat a = move(a), b = move(b) until a = ${goal} or b = ${goal} give a = ${goal}`,
  },
  nand: {
    usual: [60],
    tenfold: [107],
    rule: (width) => `gate(x, y) = if 2% then x * y else 1 - x * y
stage(ones) = from c = 0, left = ones, z = 0
  repeat y = d(${width} - c) <= left, left = left - y, z = z + gate(c < ones, y), c = c + 1
  until c = ${width} give z
first = gate(d10 <= 9, d10 <= 9)
from ones = ${width} first repeat ones = stage(ones) until rounds = 4 give ones * 10 < ${width}`,
  },
};

export const PROCESS_IDS = Object.keys(PROCESSES);

/** A refused process has the time of its refusal, and no ratio. */
function measure(id, size) {
  const sizes = PROCESSES[id][size];
  const source = PROCESSES[id].rule(...sizes);
  const native = JSON.parse(output(PEER, [id, ...sizes.map(String)]));
  const cold = { id, native: native.ms, ...memoryOf(source) };
  if (cold.refusal) return cold;
  const { mean } = resultOf({ source });
  if (!(Math.abs(mean - native.answer) <= 1e-9 * native.answer)) {
    throw new Error(`Pipwise's answer to ${id} is ${mean}, and the native program's is ${native.answer}`);
  }
  const ms = timeOf({ source });
  return { ...cold, ms, ratio: ms / native.ms, units: unitsOf(source) };
}

function rowOf({ id, native, ms, ratio, units, peak, refusal }) {
  const own = refusal
    ? [`refused after ${figure(ms)}`, "", ""]
    : [figure(ms), `${figure(ratio)}×`, figure(units / 1e6)];
  return [id, figure(native), ...own, figure(peak / 1e6)];
}

/** Prints the table of the processes that are named, or else of all. Only the usual size has goals. */
export function processTargets(size, names) {
  const compiler = process.env.CXX ?? which("c++", "g++", "clang++");
  if (!compiler) {
    console.log("The long processes are left out, as there is no C++ compiler for their native programs.\n");
    return [];
  }
  mkdirSync(inRoot("build"), { recursive: true });
  run(compiler, ["-O2", "-std=c++20", "tests/bench/peer_by_hand.cpp", "-o", PEER]);
  const named = PROCESS_IDS.filter((id) => names.includes(id));
  const all = (named.length > 0 ? named : PROCESS_IDS).map((id) => measure(id, size));
  const head = [`Process, ${size} size`, "Native, ms", "Pipwise, ms", "Ratio", "Units, millions", "Peak, MB"];
  console.log(`${markdown([head, ...all.map(rowOf)], 1)}\n`);
  for (const { id, refusal } of all) if (refusal) console.log(`${id} is refused: ${refusal}\n`);

  const answered = all.filter(({ refusal }) => !refusal);
  const [worst] = answered.toSorted((a, b) => b.ratio - a.ratio);
  const mean = geometricMean(answered.map(({ ratio }) => ratio));
  if (worst) console.log(`Geometric mean ${figure(mean)}×, worst ${figure(worst.ratio)}× (${worst.id})\n`);
  if (size !== "usual") return [];
  const met = answered.length === all.length;
  const count = { what: "Long processes answered", goal: `${all.length}`, figure: `${answered.length}`, met };
  if (!worst) return [count];
  return [
    count,
    under(`Their time over native, geometric mean of ${answered.length}`, mean, 20, "×"),
    under(`Their time over native, worst (${worst.id})`, worst.ratio, 60, "×"),
    under("Their peak memory, worst", Math.max(...answered.map(({ peak }) => peak)) / 1e6, 500, " MB"),
  ];
}
