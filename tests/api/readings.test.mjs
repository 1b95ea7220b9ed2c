import assert from "node:assert/strict";
import { test } from "node:test";
import { one } from "./support.mjs";

for (const [source, english, chinese] of [
  ["2d6+3", "The sum of 2 dice with 6 sides, plus 3", "2 个 6 面骰之和，加 3"],
  ["d20>=15", "Whether one 20-sided die is at least 15", "1 个 20 面骰是否大于或等于 15"],
  ["1+d4/2", "1, plus (one 4-sided die, divided by 2 and rounded down)", "1，加（1 个 4 面骰，除以 2 并向下取整）"],
  ["d{0:4, 1..3}", "One die with the faces 0 (×4) and 1 to 3", "1 个点数为 0（×4）和 1 至 3 的骰子"],
  ["d8 vs 5", "One 8-sided die; against 5. The higher total wins", "1 个 8 面骰，对抗 5；总点数高者获胜"],
]) {
  test(`${source} is read in both languages`, () => {
    assert.equal(one(source).reading, english);
    assert.equal(one(source, { locale: "zh" }).reading, chinese);
  });
}
