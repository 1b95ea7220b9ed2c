import assert from "node:assert/strict";
import { test } from "node:test";
import { one } from "./support.mjs";

for (const [source, english, chinese] of [
  ["2d6+3", "The sum of 2 dice with 6 sides, plus 3", "2 个 6 面骰之和，加 3"],
  ["d20>=15", "Whether one 20-sided die is at least 15", "1 个 20 面骰是否大于或等于 15"],
  ["1+d4/2", "1, plus (one 4-sided die, divided by 2 and rounded down)", "1，加（1 个 4 面骰，除以 2 并向下取整）"],
  ["d{0:4, 1..3}", "One die with the faces 0 (×4) and 1 to 3", "1 个点数为 0（×4）和 1 至 3 的骰子"],
  ["d8 vs 5", "One 8-sided die against 5; the higher total wins", "1 个 8 面骰 对抗 5；总点数高者获胜"],
  ["2d6ro<3", "The sum of 2 dice with 6 sides (reroll 1 and 2, once)", "2 个 6 面骰（重掷 1 和 2，仅一次）之和"],
  [
    "d6!7",
    "One 6-sided die (explode on 7, which no die can show, adding another die)",
    "1 个 6 面骰（掷出 7（没有骰子能掷出）时爆骰，追加一个骰子）",
  ],
  [
    "4d6kh3cs>4",
    "The number of dice showing 5 or 6 among 4 dice with 6 sides (keep the highest 3)",
    "4 个 6 面骰（保留最高的 3 个）中掷出 5 或 6 的个数",
  ],
  [
    "let r = d6 in if r > 4 then r else 0",
    "Roll one 6-sided die once and call it r; if r is more than 4, r; otherwise 0",
    "掷一次 1 个 6 面骰，记为 r；若 r 大于 4，则为 r；否则 0",
  ],
]) {
  test(`${source} is read in both languages`, () => {
    assert.equal(one(source).reading, english);
    assert.equal(one(source, { locale: "zh" }).reading, chinese);
  });
}
