// The graphs of random_chains.mjs, solved by plain linear algebra in fractions.
import assert from "node:assert/strict";
import { fraction, plus, times } from "./plain_dice.mjs";

const [ZERO, ONE] = [fraction(0n), fraction(1n)];
const minus = (x, [a, b]) => plus(x, [-a, b]);
const over = ([a, b], [c, d]) => fraction(a * d, b * c);
const total = (fractions) => fractions.reduce(plus, ZERO);
const only = (nodes, place) => nodes.map((_, at) => (at === place ? ONE : ZERO));

/** The x with x = inflow + xP, by Gauss-Jordan elimination, where P has the edges that are followed. */
function visits(nodes, inflow, follows = () => true) {
  const rows = nodes.map((_, at) => [...only(nodes, at), inflow[at]]);
  for (const [from, { edges }] of nodes.entries()) {
    for (const { to, chance } of edges) if (follows(from, to)) rows[to][from] = minus(rows[to][from], chance);
  }
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot && other[at][0] !== 0n)) {
      const factor = over(row[at], pivot[at]);
      for (const [column, x] of pivot.entries()) if (x[0] !== 0n) row[column] = minus(row[column], times(factor, x));
    }
  }
  return rows.map((row, at) => over(row.at(-1), row[at]));
}

function reached(nodes, start) {
  const found = new Set([start]);
  for (const at of found) for (const { to } of nodes[at].edges) found.add(to);
  return [...found];
}

export const hasCycle = (nodes) =>
  nodes.some(({ edges }, at) => edges.some(({ to }) => reached(nodes, to).includes(at)));
export const splits = (nodes) => !nodes.some((_, end) => nodes.every((_, at) => reached(nodes, at).includes(end)));
export const hasTrap = (nodes) => nodes.some((_, at) => reached(nodes, at).every((to) => nodes[to].edges.length > 0));

/** The share of all time that is spent at each node. Where rounds end, that is the chance of ending there. */
export function shares(nodes) {
  const reach = nodes.map((_, at) => reached(nodes, at));
  const isKept = reach.map((all, at) => all.every((to) => reach[to].includes(at)));
  const entered = visits(nodes, only(nodes, 0), (from) => !isKept[from]);
  const result = nodes.map(() => ZERO);
  for (const [root, members] of reach.entries()) {
    if (!isKept[root] || root > Math.min(...members)) continue;
    const tour = visits(nodes, only(nodes, root), (from, to) => members.includes(from) && to !== root);
    const scale = over(total(members.map((at) => entered[at])), total(tour));
    for (const at of members) result[at] = times(tour[at], scale);
  }
  return result;
}

/** Of the sum of the gains, in quarters, along the way to an end. Each power of the sum so far is one solve. */
export function moments(nodes, gainOf) {
  const flow = (carried) => {
    const inflow = nodes.map(() => ZERO);
    for (const [from, { edges }] of nodes.entries()) {
      for (const edge of edges) {
        const gain = fraction(BigInt(4 * gainOf(edge)), 4n);
        inflow[edge.to] = plus(inflow[edge.to], times(times(edge.chance, gain), carried(from, gain)));
      }
    }
    return visits(nodes, inflow);
  };
  const counts = visits(nodes, only(nodes, 0));
  const sums = flow((from) => counts[from]);
  const squares = flow((from, gain) => total([sums[from], sums[from], times(gain, counts[from])]));
  const [mean, square] = [sums, squares].map((all) => total(all.filter((_, at) => nodes[at].edges.length === 0)));
  return { mean, variance: minus(square, times(mean, mean)) };
}

/** The nearest double, nearly, also of a fraction whose two parts are too long for doubles. */
export function numberOf([a, b]) {
  const shift = Math.max(0, 4 * (b.toString(16).length - a.toString(16).length) + 80);
  return Number((a << BigInt(shift)) / b) * 2 ** -Math.floor(shift / 2) * 2 ** -Math.ceil(shift / 2);
}

/** A published bound is on fractions, so it gets no slack. */
export function assertNear([a, b], [c, d], bound, text) {
  const miss = Math.abs(numberOf([a * d - c * b, b * d]));
  assert.ok(miss <= bound, `${text}: ${numberOf([a, b])} is ${miss} from ${numberOf([c, d])}, past ${bound}`);
}
