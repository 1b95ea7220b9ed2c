/** How a heavy line goes from an estimate to its answer, in front of the real worker script. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { wholeOf } from "../../web/client/answer.ts";
import { Answerer } from "../../web/client/answerer.ts";
import { localClient } from "./engine.mjs";

/** Its exact answer needs more than `BUDGET`, and less than a hundred times that. */
const HEAVY = "20d100dh2dl2";
const BUDGET = 5e7;

/** An answerer whose calls for a whole answer wait for `release`, once `hold` was called. */
function answering(budget = BUDGET) {
  const asked = [];
  let gate;
  const client = localClient(({ call, options }) => {
    if (call !== "evaluate") return undefined;
    asked.push(options.method);
    return options.method === "auto" ? gate?.promise : undefined;
  });
  Object.defineProperty(client, "budget", { value: budget });
  const answerer = new Answerer(client);
  const signal = () => new AbortController().signal;
  return {
    client,
    answerer,
    asked,
    answer: (source, extras) => answerer.answer(source, {}, signal(), extras),
    /** Resolves once every line has its usual estimate or its answer, while the calls for the answers are held up. */
    early(source) {
      const run = new AbortController();
      gate = {};
      gate.promise = new Promise((resolve) => Object.assign(gate, { resolve }));
      return new Promise((resolve) => {
        const finish = () => {
          gate.resolve();
          return last;
        };
        const stop = (part) => {
          answerer.stop(part);
          run.abort();
          return finish().catch(() => {});
        };
        const last = answerer.answer(source, {}, run.signal, {
          onProgress(part) {
            const isUsual = ({ estimate }) => !estimate || estimate.rolls >= 40_000;
            if (wholeOf(part)?.slots.every(isUsual)) resolve({ part, finish, stop: () => stop(part) });
          },
        });
      });
    },
  };
}

const kinds = ({ results }) => results.map(({ accuracy }) => accuracy.kind);
const figures = ({ results }) => results.map(({ total, exactMean, accuracy }) => [total, exactMean, accuracy]);

test("a lone slow line is estimated until its answer replaces that", async () => {
  const { part, finish } = await answering().early("4d6kh3");
  assert.deepEqual([kinds(part), part.slots[0].estimate.work], [["estimate"], "exact"]);
  const answer = await finish();
  assert.deepEqual([kinds(answer), answer.results[0].total], [["exact"], 1296n]);
  assert.deepEqual([answer.slots[0].id, answer.slots[0].estimate], [part.slots[0].id, undefined]);
});

test("lines that a quick call answers are never estimated", async () => {
  const { part, finish } = await answering().early(`d6\n${HEAVY}\n2d8 vs d20`);
  assert.deepEqual(kinds(part), ["exact", "estimate", "exact"]);
  await finish();
});

test("what finally shows is what the method auto gives, and an edit of another line keeps it", async () => {
  const { early, answer, client, asked } = answering();
  const final = await (await early(HEAVY)).finish();
  const auto = await client.evaluate(HEAVY, { method: "auto", budget: BUDGET }, new AbortController().signal);
  assert.deepEqual([kinds(final), figures(final)], [["estimate"], figures(auto)]);
  assert.deepEqual(final.slots[0].estimate, {
    rolls: Number(auto.results[0].total),
    work: undefined,
    obstacle: "budget",
    isSharpest: false,
  });
  asked.length = 0;
  assert.equal((await answer(`${HEAVY}\n# a note`)).results[0], final.results[0]);
  assert.deepEqual(asked, []);
});

test("Stop leaves the estimate standing through edits, until the line is resumed", async () => {
  const { early, answer, answerer } = answering();
  const { part, stop } = await early("4d6kh3");
  await stop();
  const later = await answer("d6\n4d6kh3");
  assert.deepEqual([kinds(later), figures(later)[1]], [["exact", "estimate"], figures(part)[0]]);
  assert.deepEqual([later.slots[1].estimate.work, later.slots[1].estimate.obstacle], [undefined, undefined]);
  answerer.resume(later.slots[1]);
  assert.deepEqual(kinds(await answer("d6\n4d6kh3")), ["exact", "exact"]);
});

test("an estimate is sharpened without another try at the exact answer, until its line changes", async () => {
  const { answer, answerer, asked } = answering();
  const usual = await answer(HEAVY);
  answerer.sharpen(usual.slots[0]);
  asked.length = 0;
  const work = [];
  const sharper = await answer(HEAVY, { onProgress: ({ slots }) => work.push(slots[0].estimate.work) });
  assert.deepEqual([asked, work[0], sharper.slots[0].estimate.obstacle], [["estimate"], "rolls", "budget"]);
  assert.equal(sharper.results[0].total, 10n * usual.results[0].total);
  await answer("d6");
  assert.deepEqual(figures(await answer(HEAVY)), figures(usual));
});

test("a calculated mean stays with few rolls, and with more", async () => {
  const { answer, answerer } = answering();
  const cost = "from n = 0, cost = 0 repeat cost += 70000001 * n + d6, n += d50 = 1 until n = 3 give cost";
  const few = await answer(cost);
  answerer.sharpen(few.slots[0]);
  const shown = [few, await answer(cost)].map(({ results: [{ total, mean }] }) => [total, mean]);
  const mean = 50 * (3 * 70_000_001 + 3 * 3.5);
  assert.deepEqual(shown, [
    [2000n, mean],
    [20_000n, mean],
  ]);
});

test("a larger budget keeps the estimate on show, and then gives the exact answer", async () => {
  const { answer } = answering();
  const usual = await answer(HEAVY);
  const parts = [];
  const budgets = new Map([[usual.slots[0].id, 100 * BUDGET]]);
  assert.deepEqual(kinds(await answer(HEAVY, { budgets, onProgress: (part) => parts.push(part) })), ["exact"]);
  assert.deepEqual([parts[0].results, parts[0].slots[0].estimate.work], [usual.results, "exact"]);
});

test("a line with no room for the usual rolls gets a few, and one with no room for those is refused", async () => {
  assert.equal((await answering(BUDGET / 5).answer(HEAVY)).results[0].total, 2000n);
  const { results, errors } = await answering(BUDGET / 2000).answer(HEAVY);
  assert.deepEqual([results, errors.map(({ limit }) => limit)], [[], ["work"]]);
});

test("those few may take the whole budget, where a condition lets few rolls pass", async () => {
  const { results } = await answering(5e9).answer("let p = 88d365 in matches(p) given count(p = 1) >= 3");
  assert.equal(results[0]?.total, 2000n);
});

test("a mistake that only the exact answer meets replaces the estimate", async () => {
  const { part, finish } = await answering(5e9).early(`1 // (${HEAVY} - 16)`);
  assert.deepEqual(kinds(part), ["estimate"]);
  const { results, errors } = await finish();
  assert.deepEqual([results, errors.map(({ kind }) => kind)], [[], ["value"]]);
});
