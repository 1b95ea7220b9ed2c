/** Lines and outputs keep their ids through edits. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Roster } from "../../web/client/roster.ts";
import { outlineOf } from "./engine.mjs";

/** For each line of the last step, its place in the first, or "-" if it is new. */
function origins(steps) {
  return steps
    .at(-1)
    .map((id) => (steps[0].includes(id) ? steps[0].indexOf(id) : "-"))
    .join("");
}

const THREE = "Sword: d8|Axe: d12|Dagger: d4";

for (const [edit, expected, ...texts] of [
  ["a line above is deleted", "12", THREE, "Axe: d12|Dagger: d4"],
  ["a line is mistyped", "012", THREE, "Sword: d(|Axe: d12|Dagger: d4"],
  ["a line is added", "0-12", THREE, "Sword: d8|d|Axe: d12|Dagger: d4"],
  ["lines change places", "201", THREE, "Dagger: d4|Sword: d8|Axe: d12"],
  ["a line is cut and pasted", "021", THREE, "Sword: d8|Dagger: d4", "Sword: d8|Dagger: d4|Axe: d12"],
  ["all is cleared and brought back", "012", THREE, "", "d6", THREE],
  ["a line is renamed as another goes", "12", THREE, "Hatchet: d12|Dagger: d4"],
  ["all is translated", "01", 'A: if d6 > 3 then "hit" else "miss"|B: d6', '甲: if d6 > 3 then "中" else "失"|乙: d6'],
  ["a line becomes like the next", "01", "d6|d8", "d8|d8"],
  ["a line passes through the text of a deleted one", "1", "d10|d1", "d1", "d10", "d100"],
  ["a line takes in the next for a while", "01", "d8|d12", "d8 +|d12", "d8 + 3|d12"],
  ["another text is pasted", "---", THREE, "Bow: 2d6+1|Club: 3d4-1|Sling: 10d2"],
  ["a new line has the dice of a deleted one", "02-", THREE, "Sword: d8|Dagger: d4", "Sword: d8|Dagger: d4|Bow: d12"],
  ["a line is rubbed out and another begun", "1-", "d8|d4", "d|d4", "d4", "d4|d", "d4|d20"],
]) {
  test(`lines are followed when ${edit}`, () => {
    const roster = new Roster();
    const sources = texts.map((text) => text.replaceAll("|", "\n"));
    assert.equal(origins(sources.map((source) => roster.ofLines(source, outlineOf(source).lines))), expected);
  });
}

/** Outputs as "formula=mean". An empty step is a mistake. */
function outputs(...steps) {
  const roster = new Roster();
  const resultOf = (output, index) => {
    const [formula, mean] = output.split("=");
    return { kind: "distribution", label: `output ${index + 1}`, formula, mean, outcomes: [] };
  };
  return origins(
    steps.map((step) => roster.ofOutputs({ results: step.map(resultOf), errors: step.length ? [] : [{}] })),
  );
}

test("a program's outputs are followed by what they are, not by their numbers", () => {
  assert.equal(outputs(["d3=2", "d5=3", "d7=4"], ["d5=3", "d7=4"]), "12");
  assert.equal(outputs(["dN=2", "dN=3", "dN=4"], ["dN=3", "dN=4", "dN=5"]), "12-");
  assert.equal(outputs(["d3=2", "d5=3"], [], ["d3+1=3", "d5=3"]), "01");
});
