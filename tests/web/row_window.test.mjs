import assert from "node:assert/strict";
import { test } from "node:test";
import { afterScroll, positionAt, ROW_HEIGHT, rowWindow, TOP, VISIBLE_ROWS } from "../../web/views/table/row_window.ts";

const FIREFOX_TALLEST = 17_000_000;
const SIZES = [27, 100_000, 200_000, 200_001, 5_000_000];

function heightOf({ first, end, above, below }) {
  return above + (end - first) * ROW_HEIGHT + below;
}

test("any row can be brought into view, in an area of one height that browsers allow", () => {
  for (const rows of SIZES) {
    const height = heightOf(rowWindow(TOP, rows));
    assert.ok(height < FIREFOX_TALLEST);
    for (const row of [0, 1, 99, 100, 101, rows >> 1, rows - 101, rows - 100, rows - 1].filter(
      (row) => row >= 0 && row < rows,
    )) {
      const position = positionAt(row, rows);
      // Setting scrollTop fires a scroll event, which must not move the rows again.
      const drawn = rowWindow(afterScroll(position, position.slot * ROW_HEIGHT, rows), rows);
      const fromTop = drawn.above / ROW_HEIGHT + row - drawn.first - position.slot;
      assert.ok(row < drawn.end && fromTop >= 0 && fromTop < VISIBLE_ROWS, `row ${row} of ${rows}`);
      assert.equal(heightOf(drawn), height);
    }
  }
});

test("the scroll bar reaches both ends", () => {
  for (const rows of SIZES) {
    const bottom = afterScroll(TOP, heightOf(rowWindow(TOP, rows)) - VISIBLE_ROWS * ROW_HEIGHT, rows);
    assert.equal(rowWindow(bottom, rows).end, rows);
    assert.equal(rowWindow(afterScroll(bottom, 0, rows), rows).first, 0);
  }
});

test("a turn of the wheel skips no rows, however long the table", () => {
  const middle = positionAt(2_500_000, 5_000_000);
  const next = afterScroll(middle, (middle.slot + 3) * ROW_HEIGHT, 5_000_000);
  assert.equal(next.slot + next.skipped, 2_500_003);
});
