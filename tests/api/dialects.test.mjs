import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, errorOf, marked, odds, one } from "./support.mjs";

/** What each tool's text means, in notation that is written otherwise than its translation. */
const MEANINGS = {
  roll20: [
    ["/gmroll 1d20 > 15", "d20 >= 15"],
    ["4d6>4kh3", "count(4d6kh3 >= 4)"],
    ["2d4kh1!", "2d4!kh1"],
    ["8d6r", "8d{2..6}"],
    ["2d6r2r4r6", "2d{1, 3, 5}"],
    ["{4d6+3}d1", "4d6kh3+3"],
    ["{2d6+1+d8}kh2", "{2d6+d8}kh2+1"],
    ["{3d20*2+[[1d4]]}>30f<5", "let b = d4 in (3)d(let v = 2*d20+b in (v >= 30) - (v <= 5))"],
    ["{3d6/2}>2", "3d6cs>=4"],
    ["{[[2d6]]}>7", "2d6 >= 7"],
    ["{1d6/2, 2}kh1*2", "max(d6, 4)"],
    ["[[2d6]]d5", "(2d6)d5"],
    ["(5/2)d6", "3d6"],
    ["2d(1d4)", "let n = d4 in 2d(n)"],
    ["3d6>[[1d4]]", "let n = d4 in count(3d6 >= n)"],
    ["(1d6-4)%2", "d{-1, 0, -1, 0, 1, 0}"],
    ["2**1d3", "d{2, 4, 8}"],
    ["2**(1d3-2)", "d{0.5, 1, 2}"],
    ["1.5**1d2*3", "d{4.5, 6.75}"],
    ["1d3/2+0.25", "d{0.75, 1.25, 1.75}"],
    ["4dFkh2[fate]+2[skill]", "highest(4dF, 2)+2"],
    ["3d6mt3", "matches(3d6) = 3"],
    ["1d66", "d{1..66}"],
  ],
  foundry: [
    ["1d6r1r2", "let a = d6ro1 in if a = 2 then d6 else a"],
    ["2d6kh0", "2d6kh1"],
    ["2d6cs", "0"],
    ["4d6xkh3", "4d6!kh1"],
    ["4d6x6kh3", "4d6!kh3"],
    ["2d6khmin3", "2d6kh1"],
    ["3d6klr<3", "let a = 3d6kl1 in if a = 1 then d6 else a"],
    ["5d10xcs>=8", "0"],
    ["{d4, d6, d8}dlkh2", "max(d4, d6, d8)"],
    ["3d6cs>4df", "3d{-1:4, 1:2}"],
    ["3d6ms<10", "10-3d6"],
    ["3dcc0", "3d{0, 1}"],
    ["(1d3-2)d6", "(d3-2)*d6"],
    ["{2d6}kh", "2d6"],
    ["{d4, d6, 3}dl # best two", "{d4, d6, 3}kh2"],
    ["trunc((1d6-4)/2)", "d{-1:2, 0:3, 1}"],
    ["max(1d6/2, 2)*2", "max(d6, 4)"],
  ],
  avrae: [
    ["4d6ph1ph1", "4d6kl3"],
    ["(4d6)kh1", "4d6kh1"],
    ["(4d6,)kh1", "4d6"],
    ["(2d6+1)k7", "let r = 2d6+1 in if r = 7 then 7 else 0"],
    ["!roll dis 1d20+1d20", "2d20kl1+d20"],
    ["1d20 adv +5 to hit", "2d20kh1+5"],
    ["5+1d20 adv", "5+d20"],
    ["(1d6-4)//2", "(d6-4)/2"],
    ["d6/2>1", "d6 > 2"],
    ["4d6kh3 Strength", "4d6kh3"],
    ["4d6 kh3 strength", "4d6"],
    ["(1d4,2) kh1", "d4+2"],
    ["4d6kh3E6", "4d6kh3"],
    ["1d20+1D4", "d20+1"],
    ["2d6[Fire]+1", "2d6+1"],
    ["!R 1d20 Dis", "d20"],
  ],
  seal: [
    [".r", "d100"],
    [".rh 侦查", "d100"],
    [".rd20劣势", "2d20kl1"],
    ["4d6k3min2", "4d6kh3min2"],
    ["df", "4dF"],
    ["2d100b1", "2d(let u = d10-1 in lowest(2d(let t = 10*(d10-1)+u in if t = 0 then 100 else t)))"],
    ["5d10a8", "5d10cs>=8"],
    ["5a0q3", "5d10cs<=3"],
    [".ww 3", "3d10!cs>=8"],
    [".ww 3+2", "3d10!cs>=8 + 2"],
    [".wh 3k6*2 攻击", "2*(3d10!cs>=6)"],
    [".ww 3a9+1", "3d10!>=9cs>=8 + 1"],
    [".ww", "10d10!cs>=8"],
    [".dx 2+3", "2d10!!kh1 + 3"],
    [".dx 2d6", "2d6"],
    [".dx 回避", "d10!!"],
    [".r d20優勢", "2d20kh1"],
    [".r d20劣勢", "2d20kl1"],
    [".r 力量+d6", "d6"],
    [".r 敏捷*5+1", "1"],
    [".r (1+1)d6", "2d6"],
    [".r (2)d6", "2d6"],
    [".r 5>d6", "5 > d6"],
    [".r 50", "d100"],
    [".r50>3", "d100"],
    [".r damage", "d100"],
    [".r 攻击(近战)", "d100"],
    ["(2d20+2)kh", "2d20kh1+2"],
    ["[1,d6]", "d6"],
    ["d6/2.0*2", "d6"],
    ["d2==1?1:d2==1?2:3", "d{1:2, 2, 3}"],
  ],
  bcdice: [
    ["C(7/2U)", "4"],
    ["2D6/0", "1"],
    ["x3 S2D6>=3+4", "2d6 >= 7"],
    ["(1+1)B6=6", "2d6cs6"],
  ],
};

for (const [dialect, pairs] of Object.entries(MEANINGS)) {
  for (const [source, meaning] of pairs) {
    test(`${dialect}: ${source}`, () => {
      assert.deepEqual(odds(source, { dialect }), odds(meaning));
      assert.deepEqual(odds(one(source, { dialect }).translation), odds(meaning));
    });
  }
}

test("a check gives its levels of success, from the best", () => {
  const levels = (source, locale) => {
    const { names, outcomes, count } = one(source, { dialect: "seal", locale });
    return names.map((name, row) => `${name} ${count(outcomes[row])}`).join(", ");
  };
  assert.equal(levels(".ra 60"), "critical 1, extreme 11, hard 18, success 30, failure 39, fumble 1");
  assert.equal(levels(".rc侦查49 门后", "zh"), "大成功 1, 极难成功 8, 困难成功 15, 成功 25, 失败 46, 大失败 5");
  assert.equal(levels(".ra 困难 侦查 50+10"), "critical 1, extreme 11, hard 18, failure 65, fumble 5");
  assert.equal(levels(".ra 120"), "critical 1, extreme 23, hard 36, success 39, fumble 1");
  assert.equal(levels(".ra b 60"), "critical 19, extreme 205, hard 286, success 330, failure 159, fumble 1");
  assert.equal(levels(".ra 困難侦查60"), levels(".ra 困难侦查60"));
  assert.equal(levels(".cra 極難侦查60"), "critical 1, extreme 11, failure 83, fumble 5");
  assert.equal(levels(".ra 常規侦查60"), levels(".ra 60"));
  assert.equal(levels(".ra 大成功侦查60"), "critical 1, failure 94, fumble 5");
});

test("a check's opening bracket is its roll, unless no skill follows", () => {
  const levels = (source, inputs) => {
    const { names, outcomes, count } = one(source, { dialect: "seal", inputs });
    return names.map((name, row) => `${name} ${count(outcomes[row])}`).join(", ");
  };
  assert.equal(levels(".ra (d100+10) 60"), "extreme 2, hard 18, success 30, failure 39, fumble 11");
  assert.equal(levels(".ra (d100-10) 侦查40"), "critical 11, extreme 7, hard 12, success 20, failure 50");
  assert.equal(levels(".ra (d100+10) 105"), "extreme 11, hard 31, success 52, fumble 6");
  assert.equal(levels(".ra (d100+10) 侦查", { 侦查: 105 }), levels(".ra (d100+10) 105"));
  assert.equal(levels(".ra (50+10)"), levels(".ra 60"));
});

// What the notice quotes, and the spelling that it offers.
for (const [dialect, source, quoted, spelling] of [
  ["avrae", "4d6 kh3", "kh3", "4d6kh3"],
  ["avrae", "Stat: !r 4d6 ro1 KH3 Strength", "ro1 KH3 Strength", "Stat: !r 4d6ro1kh3 Strength"],
  ["avrae", "2D6 + 1D4", "D6 + 1D4", "2d6 + 1d4"],
  ["avrae", "1d20+5 ADV", "ADV", "1d20 adv +5"],
  ["avrae", "1d20 to hit Dis", "to hit Dis", "1d20 dis to hit"],
  ["avrae", "1d20 2 arrows", "2 arrows", undefined],
  ["bcdice", "2D6 + 3", "+ 3", "2D6+3"],
  ["seal", ".r 4d6 k3", "k3", ".r 4d6k3"],
  ["seal", ".r d6 d8", "d8", undefined],
  ["seal", ".r 50", "50", ".r d50"],
  ["seal", "3d6x5", "x", "3d6*5"],
  ["seal", "(4d6)k3", "(4d6)k3", "4d6k3"],
  ["seal", "(2d20+2)kh", "(2d20+2)kh", undefined],
  ["seal", ".r 1d100b2", "1d100b2", ".r b2"],
  ["seal", "4df+1", "4df", "f+1"],
  ["seal", "5d10a8", "5d10a8", "5a0k8m10"],
  ["foundry", "2d6xkh2", "2", "2d6x6kh2"],
  ["foundry", "3d4rxcs>=3", ">=3", "3d4r1x4cs>=3"],
  ["foundry", "2d6khmin3", "min3", "2d6kh1min3"],
  ["foundry", "5d6cs", "cs", "5d6cs6"],
]) {
  test(`${dialect} says that it does not read ${source} as meant`, () => {
    const [notice, ...others] = one(source, { dialect }).notices.filter(({ code }) => code === "other-reading");
    assert.deepEqual([notice.message.match(/“(.*)”/)[1], notice.alternative, others], [quoted, spelling, []]);
    if (spelling) assert.ok(one(spelling, { dialect }).notices.every(({ code }) => code === "rounded"));
  });
}

test("what the tool reads whole gets no notice", () => {
  for (const [dialect, sources] of Object.entries({
    seal: [".r 3d6*5", ".r b2", ".r f", "[d6,4]kh", ".r 侦查", ".r 力量+d6"],
    avrae: ["4d6kh3 Strength", "1d20+5 adv Attack"],
    foundry: ["4d6r1kh3", "2d20kh", "4d6rkh1", "4dfkh2", "5d6cs6"],
  })) {
    for (const source of sources) assert.deepEqual(one(source, { dialect }).notices, [], source);
  }
});

test("Avrae's refusal of a capital offers the small letter", () => {
  assert.deepEqual(errorOf("1d20+D4", { dialect: "avrae" }).alternatives, ["1d20+d4"]);
});

test("with no dialect, a tool's command is named, and the tool is offered", () => {
  for (const [source, command, dialects] of [
    [".ra 侦查60", ".ra", ["seal"]],
    ["闪避：。RC闪避50", "。RC", ["seal"]],
    [".dx 5+3", ".dx", ["seal"]],
    [".sc 1/1d6", ".sc", ["seal"]],
    ["!rr 3 1d20", "!rr", ["avrae"]],
    ["/gmr 1d20", "/gmr", ["roll20", "foundry"]],
  ]) {
    const error = errorOf(source);
    assert.deepEqual([marked(source, error), error.dialects], [command, dialects]);
    assert.ok(error.message.startsWith(`“${command}” is a command of `), error.message);
  }
  assert.deepEqual(errorOf(".r 力量+d6").dialects, ["seal"]);
  assert.deepEqual(errorOf("/r 5d6mt").dialects, ["roll20"]);
  for (const source of ["/rol 1d20", "/r 2d6+", ".x", "5d6mt"])
    assert.equal(errorOf(source).dialects, undefined, source);
});

test("results and errors point into the text as typed", () => {
  const source = "# Rolls\nＨit： /r 1d20＋5 to hit\n3d6q2\n1d6/(1d2-1)";
  const { results, errors } = dice.evaluateAll(source, { dialect: "roll20" });
  assert.deepEqual(
    results.map((result) => [result.label, marked(source, result), result.translation]),
    [["Ｈit", "/r 1d20＋5 to hit", "1d20 + 5"]],
  );
  assert.deepEqual(
    errors.map((error) => [error.kind, marked(source, error)]),
    [
      ["syntax", "q"],
      ["value", "1d6/(1d2-1)"],
    ],
  );
});

for (const [dialect, source, named] of [
  ["roll20", "1d20+5>15", ">"],
  ["roll20", "3d6f1", "f1"],
  ["roll20", "{2d6-1d8}k1", "1d8"],
  ["foundry", "3d6>4", ">"],
  ["foundry", "sqrt(1d6)", "sqrt"],
  ["foundry", "1000d6", "1000d"],
  ["foundry", "4d6min2x6kh3", "kh"],
  ["avrae", "4d6d1", "d"],
  ["avrae", "4d6rrl1", "rrl1"],
  ["seal", "d6&d6", "&d6"],
  ["seal", ".sc 1/1d6", ".sc"],
  ["seal", ".rav 侦查", ".rav"],
  ["seal", ".rcv侦查", ".rcv"],
  ["seal", ".rc 優勢 力量+4", "優勢"],
  ["seal", ".reply on", ".reply"],
  ["seal", ".ww set k6", "set"],
  ["bcdice", "2B6", "2B6"],
  ["bcdice", "3TY6", "TY"],
  ["bcdice", "2D6>=1D6", "1D6"],
  ["bcdice", "3U6[1]>=4", "3U6[1]>=4"],
]) {
  test(`${dialect} refuses ${source} by name`, () => {
    const error = errorOf(source, { dialect });
    assert.deepEqual([error.kind, marked(source, error)], ["syntax", named]);
    assert.ok(error.message.includes(named));
    assert.match(errorOf(source, { dialect, locale: "zh" }).message, /\p{Script=Han}/u);
  });
}

test("a test on a total is offered the braces that the tool needs", () => {
  assert.deepEqual(errorOf("/r 1d20+5 >15", { dialect: "roll20" }).alternatives, ["/r {1d20+5}>15"]);
  assert.deepEqual(errorOf("1d20+5>=15", { dialect: "foundry" }).alternatives, ["{1d20+5}cs>=15"]);
});

test("a cut fraction, a repeat and a comment that looks like a rule each get a notice", () => {
  const said = (source, dialect) => one(source, { dialect }).notices.map(({ message }) => message);
  assert.deepEqual([...said("1d6/2", "roll20"), ...said("1d6/2", "foundry")], []);
  assert.match(said("1d6/2", "avrae")[0], /toward zero/);
  assert.match(said(".r 6#4d6k3", "seal")[0], /“6#” repeats/);
  assert.match(said("x3 2D6", "bcdice")[0], /“x3” repeats/);
  assert.match(said("2D6 +3", "bcdice")[0], /“\+3” as a comment/);
  assert.match(said("4d6k3q1", "seal")[0], /“q1” as a comment/);
  assert.deepEqual([...said("floor(1d6/2) fire", "roll20"), ...said("10d10>8", "roll20"), ...said("d66", "seal")], []);
});

test("placeholders become inputs, which an option or a line sets", () => {
  const source = "?{Weapon|Sword,2d6|Axe,1d12}+@{selected|str}+?{Bonus|2}";
  const { inputs, results } = dice.evaluate(source, { dialect: "roll20" });
  assert.deepEqual(
    inputs.map((input) => [input.name, input.value, marked(source, input)]),
    [
      ["Weapon", "Sword", "?{Weapon|Sword,2d6|Axe,1d12}"],
      ["selected_str", 0, "@{selected|str}"],
      ["Bonus", 2, "?{Bonus|2}"],
    ],
  );
  assert.equal(results[0].mean, 9);
  const set = one(source, { dialect: "roll20", inputs: { weapon: "Axe", "selected|str": -3 } });
  assert.deepEqual([set.mean, one(set.translation).mean], [5.5, 5.5]);
  assert.equal(one("(@level)d6+@x\n@level = 2\n@x = -1", { dialect: "foundry" }).mean, 6);
  assert.equal(one(".r d20+力量\n力量 = 3", { dialect: "seal" }).mean, 13.5);
  assert.equal(errorOf(source, { dialect: "roll20", inputs: { weapon: "Bow" } }).kind, "value");
  assert.equal(errorOf(source, { dialect: "roll20", inputs: { dex: 1 } }).kind, "value");
});

test("a sample roll is one of the dialect's outcomes", () => {
  const outcomes = Array.from({ length: 60 }, (_, seed) => dice.roll("2d2>2", { dialect: "roll20", seed })[0].outcome);
  assert.deepEqual([...new Set(outcomes)].sort(), ["0", "1", "2"]);
});

test("a sum has its ways in its own dialect", () => {
  assert.equal(dice.ways("2D +1", 3, { dialect: "bcdice" }).rows.length, 1);
});

test("the default is unchanged, and an unknown dialect is the program's mistake", () => {
  assert.equal("translation" in one("4d6k3", { dialect: "pipwise" }), false);
  assert.throws(() => dice.evaluate("d6", { dialect: "discord" }), RangeError);
});

test("long and deep lines meet their limits", () => {
  for (const dialect of Object.keys(MEANINGS)) {
    assert.equal(one(Array(1000).fill("1").join("+"), { dialect }).mean, 1000);
    assert.equal(errorOf(Array(1001).fill("1").join("+"), { dialect }).limit, "terms");
    assert.equal(errorOf(`${"(".repeat(5000)}1${")".repeat(5000)}`, { dialect }).limit, "nesting");
  }
});

test("with no dialect, everyday rolls get no notice, with or without a command", () => {
  const everyday = ["4d6k3", "4d6d1", "3d6>10", "d%", "1d6/2", "6d6cs>4", "{2d6+d8}kh2", "{2d6, d12}kh1", "5d6kh3kl1"];
  const commands = ["/r 1d20+5", "/roll 4d6k3", "/r 8d6/2", "!r 4d6kh3", ".r 3d6*5", "/r 100d100k3", "Hit?: 2d6[fire]"];
  for (const source of [...everyday, ...commands]) assert.deepEqual(one(source).notices, [], source);
});

test("with no dialect, a command whose tool passes over a part of it keeps its answer, and gets a notice", () => {
  for (const [source, mean, theirs] of [
    ["!r 2D6", 7, 2],
    [".r 50", 50, 50.5],
    ["/r 2d6khmin6", 6, 161 / 36],
  ]) {
    const result = one(source);
    assert.deepEqual([result.mean, one(result.notices.at(-1).alternative).mean], [mean, theirs]);
  }
});

test("a name that looks like half a conditional keeps its answer, and gets a notice", () => {
  const { mean, notices } = one("d20+str>10?2d8:3d6");
  assert.deepEqual([mean, notices.map(({ code }) => code)], [10.5, ["other-reading"]]);
});

test("a placeholder that is set past a limit names that limit", () => {
  assert.equal(errorOf("@{str} = 32222222222222222", { dialect: "roll20" }).limit, "outcome");
});
