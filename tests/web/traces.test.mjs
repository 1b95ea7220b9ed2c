/** What charts draw of estimates and of endless tables. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seriesOf } from "../../web/views/chart/series.tsx";
import { tracesOf } from "../../web/views/chart/traces.ts";
import { localClient } from "./engine.mjs";

const client = localClient();
const tableOf = async (source, method) =>
  (await client.evaluate(source, { method, rolls: 40_000 }, new AbortController().signal)).results[0];
const chartOf = (tables, mode = "exactly", log = false) => tracesOf(seriesOf(tables), { mode, log });

for (const source of ["3d6", "10d100", "exact(10d100/7)"]) {
  test(`the margins of ${source} hold its exact chances, on the same points`, async () => {
    const { traces, groups } = chartOf([await tableOf(source, "estimate"), await tableOf(source)]);
    const [rolled, exact] = traces.map(({ points }) => points);
    assert.equal(!!groups, source !== "3d6");
    assert.ok(exact.every(({ margin }) => !margin));
    assert.ok(exact.reduce((sum, { height }) => sum + height, 0) > 0.999);
    const held = rolled.filter(({ margin: [low, high] }, at) => low <= exact[at].height && exact[at].height <= high);
    assert.ok(held.length >= 0.8 * exact.length, `${held.length} of ${exact.length}`);
  });
}

test("every mode and scale of an estimate has finite heights", async () => {
  const table = await tableOf("(d100)d100 * d100", "estimate");
  for (const mode of ["exactly", "least", "most"]) {
    for (const log of [false, true]) {
      const [{ points }] = chartOf([table], mode, log).traces;
      assert.ok(points.length > 20 && points.every(({ height, margin }) => Number.isFinite(height + margin[1])));
    }
  }
});

test("a long wait is drawn in few points, as far as it has a chance to see", async () => {
  const [{ points }] = chartOf([await tableOf("tries(1/32768)")]).traces;
  assert.ok(points.length < 1500 && points.at(-1).outcome > 5 * 32768 && points.at(-1).outcome < 12 * 32768);
});
