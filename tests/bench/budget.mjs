/** What a unit of the work budget costs in each method, how soon refusals come, and the heavy sweeps. */
import { refusalOf, timeOf } from "./engine.mjs";
import { figure, under } from "./report.mjs";
import { bestTime } from "./timing.mjs";

/** In nanoseconds. */
const UNIT = { least: 0.25, most: 1.25 };

/** Each spends nearly all its time in one method. */
const METHODS = {
  "ordinary sums": "200d6+200d8+200d20",
  "Miller's recurrence in words": "600d{1,2,2,5,9,14,20}",
  "Miller's recurrence": "30d(12d10kh4)",
  "a transform": "highest(100d(20d20), 1) + highest(90d(20d20), 1)",
  "runs of faces": "100d20kh70",
  "a random number of dice": "(10d30)d10",
  "unlike dice kept": "{20d6+20d8+20d10+20d12}kh25",
  "one position": "nth(1500d100, 500)",
  "dropping a few": "50d6!dl1",
  "a product": "d1000*d1000",
  "pairs of rows": "d700 % d700",
  "the walk, with sets": "matches(90d12)",
  "the walk, with sums": "20d20dh3dl3",
  "the walk, with cards": "let h = draw(26, deck{1..13:8}) in (set: matches(h), run: straight(h))",
  "named rolls": "let a = d200, b = d200 in (a * b) % 7 + (a > b) * (a - b)",
  "solved rounds": "from x = 40 repeat x = x + d6 - d6 until x <= 0 or x >= 160 give x > 0",
  "counted rounds": "from s = 0 repeat s = min(s + d3 - 1, 200) until rounds = 200 give s",
  "AnyDice runs": "function: f S:s { R: 0 loop I over S { if I > 4 { R: R + I } } result: R } output [f 8d10]",
  "AnyDice sequences": "function: f A:s B:s { result: {1..2}@[sort {A, B}] } output [f 3d10 3d8]",
};

const REFUSED = [
  "d2000000!",
  "1000d6!kh500",
  Array(32).fill("100d100").join(" vs "),
  "{100d6+100d8+100d10}kh150",
  "50d100dh5dl5",
  "output [middle 3 of 1000d20]",
];

const SWEEPS = ["for r in 1..20, k in 1..20: (r)d10!!kh(k) >= 40", "for a in 1..20, b in 1..20: (a)d6! vs (b)d6!"];

/** The least budget that gives an answer, to within a few hundredths. */
export function unitsOf(source) {
  let [low, high] = [1e6, 5e9];
  if (refusalOf({ source })) throw new Error(`${source} is refused`);
  while (high > 1.05 * low) {
    const budget = Math.sqrt(low * high);
    [low, high] = refusalOf({ source, options: { budget } }) ? [budget, high] : [low, budget];
  }
  return high;
}

export function unitTargets() {
  return Object.entries(METHODS).map(([method, source]) => {
    const nanoseconds = (timeOf({ source }) * 1e6) / unitsOf(source);
    return {
      what: `A unit of work in ${method}`,
      goal: `${UNIT.least} to ${UNIT.most} ns`,
      figure: `${figure(nanoseconds)} ns`,
      met: nanoseconds >= UNIT.least && nanoseconds <= UNIT.most,
    };
  });
}

export function refusalTargets() {
  return REFUSED.map((source) => {
    if (!refusalOf({ source })) throw new Error(`${source} is no longer refused`);
    const name = source.length > 40 ? `${source.slice(0, 21)} …` : source;
    const time = bestTime(() => refusalOf({ source }));
    return under(`Refusing \`${name}\``, time, 1000, " ms");
  });
}

export function sweepTargets() {
  return SWEEPS.map((source) => under(`\`${source}\``, timeOf({ source }), 1000, " ms"));
}
