/** The floating-point peer, @yipe/dice. It has no mixed pools, explodes dice wrongly, and takes minutes on 1000d100. */
import { PMF } from "@yipe/dice";
import { builderPMFCache, roll } from "@yipe/dice/builder";
import { resultOf } from "./engine.mjs";
import { bestTime } from "./timing.mjs";

/** It drops chances below about 1e-12 as it goes. */
const TOLERANCE = 1e-6;

const dice = (count, sides) => roll(count).d(sides);
const best = (kept, count, sides) => dice(count, sides).keepHighest(count, kept).pmf;

/** Each entry of the package has a PMF class, with a cache, of its own. */
const BuilderPMF = dice(1, 6).pmf.constructor;

function custom(faces) {
  const chances = new Map();
  for (const face of faces) chances.set(face, (chances.get(face) ?? 0) + 1 / faces.length);
  return PMF.fromMap(chances);
}

function successes() {
  const onward = Array.from({ length: 5 }, (_, depth) => [depth + 1, 0.1 ** depth * (0.2 + 0.07)]);
  return PMF.fromMap(new Map([[0, 0.7], ...onward, [6, 0.1 ** 5 * 0.3]])).power(100);
}

const METHODS = {
  "100d6": () => dice(100, 6).pmf,
  "1000d6": () => dice(1000, 6).pmf,
  "100d100": () => dice(100, 100).pmf,
  "mixed-sum": () => BuilderPMF.convolveMany([4, 6, 8, 10, 12, 20].map((sides) => dice(50, sides).pmf)),
  versus: () => {
    const against = [dice(150, 10), dice(20, 20)].map(({ pmf }) => pmf.mapDamage((value) => -value));
    return BuilderPMF.convolveMany([dice(200, 6).pmf, dice(100, 8).pmf, ...against]);
  },
  "custom-dice": () => custom([0, 0, 1, 1, 2, 5, 9]).power(200),
  "two-custom": () =>
    custom([1, 2, 2, 5, 9, 14, 20])
      .power(300)
      .convolve(custom([0, 3, 3, 4, 11, 17]).power(300)),
  successes,
  "keep-10": () => best(10, 20, 10),
  "keep-50": () => best(50, 100, 20),
  "two-keeps": () => best(30, 40, 20).convolve(best(30, 40, 12)),
};

function forget() {
  builderPMFCache.clear();
  PMF.clearCache();
  BuilderPMF.clearCache();
}

function timeOne(workload) {
  let answer;
  const ms = bestTime(() => {
    answer = METHODS[workload.id]();
  }, forget);
  const result = resultOf(workload);
  const { outcomes, probabilities } = result.margin ?? result;
  if (!outcomes.every((outcome, row) => Math.abs(answer.pAt(outcome) - probabilities[row]) < TOLERANCE)) {
    throw new Error(`The answer of @yipe/dice to ${workload.id} is wrong`);
  }
  return { ms };
}

/** A map from a workload's id to `{ ms }`. */
export function timeYipe(workloads) {
  return new Map(workloads.filter(({ id }) => METHODS[id]).map((each) => [each.id, timeOne(each)]));
}
