import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { OPTION_NAMES } from "../../wasm/cli/arguments.ts";
import { WRITERS } from "../../wasm/text/formats.ts";
import { inRoot } from "../../wasm/toolchain/shell.mjs";
import { decodeLink } from "../../web/page/state/link.ts";
import { exported } from "../exports/support.mjs";

const COMMAND = inRoot("dist/cli.js");
const MANUAL = readFileSync(inRoot("docs/command.md"), "utf8");

function run(args, input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: "utf8" });
  return { status, stdout, stderr };
}

function labels(args, input) {
  const { status, stdout, stderr } = run(["--format", "json", ...args], input);
  assert.deepEqual([status, stderr], [0, ""]);
  return JSON.parse(stdout).results.map(({ label }) => label);
}

function assertFails(args, message, input) {
  const { status, stdout, stderr } = run(args, input);
  assert.deepEqual([status, stdout], [2, ""], args.join(" "));
  assert.match(stderr, message);
}

test("the manual's examples", () => {
  const examples = [...MANUAL.matchAll(/```console\n\$ pipwise "(.*?)"\n(.*?)```/gs)];
  assert.equal(examples.length, 2);
  for (const [, formula, output] of examples) {
    const { stdout, stderr } = run([formula]);
    assert.equal(stdout + stderr, output);
  }
});

test("both helps and the manual name every option", () => {
  for (const text of [run(["-h"]).stdout, run(["--help", "--locale=zh"]).stdout, MANUAL]) {
    for (const name of OPTION_NAMES) assert.match(text, new RegExp(`--${name}[ \`]`));
  }
  assert.equal(run(["--version"]).stdout.trim(), JSON.parse(readFileSync(inRoot("package.json"))).version);
});

test("each argument is a roll, even one that starts with a minus sign", () => {
  assert.deepEqual(labels(["-d6", "-1+d4", "--decimals", "3", "-2", "--", "--d6"]), ["-d6", "-1+d4", "-2", "--d6"]);
  assert.deepEqual(labels(["2d6", "-", "1", "vs", "d12", "d4"]), ["2d6 - 1 vs d12", "d4"]);
});

test("every export is the same as the page's", () => {
  const source = "d300\n剑: d2 vs d3";
  for (const format of Object.keys(WRITERS)) {
    const { stdout } = run([`--format=${format}`, "--locale", "zh", "--decimals", "1", source]);
    if (format === "json") assert.match(JSON.parse(stdout).results[0].reading, /\p{Script=Han}/u);
    else assert.equal(stdout, exported(format, source, { locale: "zh", decimals: 1 }));
  }
});

test("options reach the engine, the table and the link", () => {
  const args = [
    "d2!",
    "--explode-depth",
    "1",
    "--mode",
    "least",
    "--fractions",
    "--decimals",
    "3",
    "--format",
    "bbcode",
  ];
  const { stdout } = run([...args, "--site", "example.org/dice"]);
  assert.match(stdout, /\[b\]4\[\/b\]\[\/td\]\[td\]1\[\/td\]\[td\]1\/4/);
  const { state, problem } = decodeLink(stdout.match(/\[url=https:\/\/example\.org\/dice\/#(.*?)\]/)[1]);
  const { mode, fractions, decimals } = state.settings;
  assert.deepEqual(
    [problem, state.source, state.cutoff, mode, fractions, decimals],
    [null, "d2!", 1, "least", true, 3],
  );
  assert.equal(run(["--budget", "1e3", "1000d100"]).status, 1);
  assert.equal(run(["--language", "anydice", "4d6kh3"]).status, 1);
  assert.match(run(["--rows", "5", "d100"]).stdout, /50 to 99 +50 +50\.00%/);
  assert.match(run(["--figure", "least:4", "for n in 4..5: d(n)"]).stdout, /5 +40\.00%/);
  assert.match(run(["--figure", "name:b", 'for n in 4..5: if d(n) = 1 then "a" else "b"']).stdout, /\n5 +80\.00%\n/);
  assert.match(run(["--format", "csv", "--explode-depth=3", "d2!"]).stderr, /^d2!: An exploding die stops/);
});

test("files read the same however they were saved", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pipwise-command-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "rolls 骰.txt");
  const text = "巨剑: 2d6\r\n# note\r\nd4\r\n";
  const wide = (content) => Buffer.from(content, "utf16le");
  const wanted = run(["--format=json"], text.replaceAll("\r", ""));
  assert.equal(JSON.parse(wanted.stdout).results[0].label, "巨剑");
  const saved = [text, `\uFEFF${text}\x1A`, text.replaceAll("\n", ""), text.replace("d4", "\x1B[31md4\x1B[0m")];
  for (const bytes of [
    ...saved,
    wide(text),
    wide(text).swap16(),
    wide(`\uFEFF${text}`),
    wide(`\uFEFF${text}`).swap16(),
  ]) {
    writeFileSync(path, bytes);
    assert.deepEqual(run(["--format=json", "--file", path]), wanted);
  }
  assert.deepEqual(run(["--format=json", "-"], wide(`\uFEFF${text}`)), wanted);
  assert.match(run([path]).stderr, /pipwise --file/);
  assertFails(["--file", folder], /it is a folder/);
  assertFails(["--file", join(folder, "none")], /no such file/);
});

test("a legacy encoding is never guessed", () => {
  const gbk = Buffer.from("d4\n\xBE\xDE\xBD\xA3: 2d6", "latin1");
  assertFails([], /line 2 is not UTF-8.*--encoding/, gbk);
  assert.deepEqual(labels(["--encoding", "gbk"], gbk), ["d4", "巨剑"]);
});

test("an encoding may be named by its Windows code page", () => {
  for (const [name, bytes, label] of [
    ["cp936", "\xBE\xDE\xBD\xA3", "巨剑"],
    ["CP932", "\x8C\x95", "剣"],
    ["cp949", "\xB0\xCB", "검"],
    ["cp950", "\xBC\x43", "劍"],
  ]) {
    assert.deepEqual(labels(["--encoding", name], Buffer.from(`${bytes}: 2d6`, "latin1")), [label]);
  }
});

test("carets line up, and the other lines keep their results", () => {
  const carets = (line) => run([], `d4\n${line}\n`).stderr.split("\n").slice(1, 3);
  assert.deepEqual(carets("剑👨‍👩‍👧e\u0301:\t２ｄ６＋？"), ["  剑👨‍👩‍👧e\u0301: ２ｄ６＋？", `  ${" ".repeat(15)}^^`]);
  assert.deepEqual(carets("2d6+"), ["  2d6+", "      ^"]);
  const [long, under] = carets(`${"1+".repeat(90)}?${"+1".repeat(90)}`);
  assert.ok(long.length < 80);
  assert.equal(under.indexOf("^"), long.indexOf("?"));
  const { status, stdout, stderr } = run([], "d4\n2d6+");
  assert.equal(status, 1);
  assert.match(stdout, /25\.00%/);
  assert.match(stderr, /^standard input:2:5: /);
});

test("each meaning is printed with its answer, but no export has it", () => {
  const source = "input n = 1 in 0..9\nblow = 2d6 adv\n伤害: blow + n";
  const { status, stderr } = run([source, "--input", "n=2", "--locale", "zh", "--fractions"]);
  assert.equal(status, 1);
  assert.match(stderr, /你是否想写：blow = 2d6kh1\n(.*\n)? {2}-> “伤害”的结果：平均值 233\/36，范围 3 至 8\n$/);
  const other = /Did you mean: 3d10cs>=8\n.*\n.* {2}-> Mean 0\.90, from 0 to 3\n$/;
  assert.match(run(["3d10>=8"]).stdout, other);
  assert.match(run(["3d10>=8", "--format=csv"]).stderr, other);
  for (const format of Object.keys(WRITERS))
    assert.doesNotMatch(run(["3d10>=8", "--format", format]).stdout, /Mean 0\.9/);
  assert.match(run(["1000d100 adv"]).stderr, /Did you mean: \(1000d100\) adv\n.*\nDid you mean/);
});

test("columns line up under wide names, and a label cannot drive the terminal", () => {
  const { stdout } = run(['a\x1B[2J: if d2 = 1 then "命中命中命" else "x"']);
  assert.match(stdout, /\n {3}Outcome {2}Count.*\n命中命中命 {6}1.*\n {9}x {6}1/);
  assert.ok(!stdout.includes("\x1B"));
});

test("mistakes in the command line", () => {
  assertFails(["--decimal", "2", "d6"], /no option --decimal\. Did you mean: --decimals/);
  assertFails(["-f", "csv", "d6"], /no option -f/);
  assertFails(["d6", "--format"], /--format needs a value/);
  assertFails(["d6", "--fractions=no"], /takes no value/);
  assertFails(["d6", "--decimals", "11"], /from 0 to 10, not “11”/);
  assertFails(["d6", "--budget", "-1", "--locale", "zh"], /不能是“-1”/);
  assertFails(["d6", "--file", "rolls.txt"], /not several inputs/);
  assertFails(["d6", "--figure", "win"], /suits no/);
  assertFails([], /no roll/, "# nothing\n");
  assertFails([], /too long/, "d6\n".repeat(800_000));
});

test("a closed pipe ends the command quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "d1000000"]);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  child.stdout.once("data", () => child.stdout.destroy());
  const [status] = await once(child, "close");
  assert.deepEqual([status, stderr], [0, ""]);
});

test("running out of work names the option that allows more, with a value that it takes", () => {
  const { status, stderr } = run(["--budget", "1e3", "30d30"]);
  assert.equal(status, 1);
  const advice = stderr.match(/add (--budget \S+)\n$/)[1].split(" ");
  assert.deepEqual(labels([...advice, "30d30"]), ["30d30"]);
  assert.match(run(["--locale", "zh", "--budget", "1e3", "30d30"]).stderr, /请加上 --budget 5e9/);
  assert.doesNotMatch(run(["d0"]).stderr, /--budget/);
});

test("--input sets inputs by name, and says what is wrong with one", () => {
  const source = 'input n = 1 in 1..9\ninput die in {"a=b": d4, "c": d6}\n(n) die';
  const mean = (...args) => JSON.parse(run(["--format", "json", ...args], source).stdout).results[0].mean;
  assert.deepEqual([mean(), mean("--input", "n=2", "--input=die = c"), mean("--input", "die=a=b")], [2.5, 7, 2.5]);
  assertFails(["--input", "n"], /ac=15/, source);
  assertFails(["--input", "n=2", "--site", "https://example.org/"], /Write the value in the text/, source);
  assert.match(run(["--input", "n=10"], source).stderr, /cannot be 10/);
  assert.match(run(["--input", "m=1"], source).stderr, /no input called/);
});

const REROLL = "let r = d6 in best(r, d6)";

test("the manual's advice", () => {
  const [, output] = /```console\n\$ pipwise --rolled r=3 .*?\n(.*?)```/s.exec(MANUAL);
  const [formulas, ranking] = run(["--rolled", "r=3", "d4", REROLL]).stdout.split("\n\n");
  assert.deepEqual([formulas.split("\n")[0], ranking], [REROLL, output]);
});

test("advice for a pool and for a sweep, as data", () => {
  const { stdout } = run(["--format=json", "--rolled", "K=2,6", "best(k of 2d6: k + (2 - count(k))d6)"]);
  const { rolled, options } = JSON.parse(stdout).results[0].advice;
  assert.deepEqual(
    [rolled, options[0].kept, options[0].exactMean],
    [{ k: [2, 6] }, [6], { numerator: "19", denominator: "2" }],
  );
  const rows = run(["--format=csv", "--advise", "S: for n in {4, 8}: best(d6, d(n))"]).stdout.trim().split("\r\n");
  assert.deepEqual(rows.slice(1), ["S,n = 4,d6,3.5", "S,n = 4,d(n),2.5", "S,n = 8,d(n),4.5", "S,n = 8,d6,3.5"]);
});

test("advice says what it lacks", () => {
  assertFails(["--advise", "d6"], /No line opens with a choice/);
  assertFails(["--advise", REROLL], /--rolled r=\d/);
  assertFails(["--rolled", "r=x", REROLL], /--rolled r=\d/);
  assertFails(["--rolled", "x=1", REROLL], /called x. Use r/);
  for (const rolled of ["r=7", "r=1,2"]) {
    const { status, stdout, stderr } = run(["--rolled", rolled, REROLL]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /Type a number from 1 to 6/);
  }
});

test("a table of rounds has its tail as one range, unless all rows are asked for", () => {
  const coin = "from heads = 0 repeat heads = d2 = 1 until heads";
  assert.match(run([coin]).stdout, /Rounds .* Finished by\n(.*\n){10}11 and up +0.10% +0.10% +100%/);
  assert.match(run(["--rows", "all", coin]).stdout, /\n +30 /);
});

test("the manual's roll", () => {
  const [, seed, formula, output] = /```console\n\$ pipwise --seed (\d+) "(.*?)"\n(.*?)```/s.exec(MANUAL);
  assert.equal(run(["--seed", seed, formula]).stdout, output);
});

test("--roll names a seed that repeats it, and goes on past a bad line", () => {
  const formulas = ["20d6", "2d6 +* 1", "for n in 1..2: (n)d1 vs 1"];
  const first = run(["--roll", ...formulas]);
  assert.equal(first.status, 1);
  assert.match(first.stdout, /n = 1\n.*Outcome: Tie\n.*n = 2\n.*Outcome: Win\n/s);
  assert.deepEqual(run(["--seed", /--seed (\d+)/.exec(first.stdout)[1], ...formulas]), first);
});

test("one roll needs no table", () => {
  const { status, stdout } = run(["--roll", "--method=exact", "d999999 * d999999"]);
  assert.deepEqual([status, /^Outcome: \d+$/m.test(stdout)], [0, true]);
});

test("what is too large is estimated, by the rolls and the seed that are given", () => {
  const json = (...args) => JSON.parse(run(["--format=json", ...args]).stdout);
  const huge = "d9000000 + d9000000 > 9000000";
  assert.equal(json(huge).results[0].accuracy.kind, "estimate");
  assert.equal(run(["--method=exact", huge]).status, 1);
  const [plain, same, other] = [[], ["--seed=0"], ["--seed=5"]].map((seed) =>
    json("--method=estimate", "--rolls=1e3", ...seed, "d20"),
  );
  assert.deepEqual(
    [plain.results[0].total, plain.explodeDepth, other.seed, same.results],
    ["1000", null, 5, plain.results],
  );
  assert.notDeepEqual(other.results, plain.results);
  for (const rolls of ["0", "1.5", "many"]) assertFails(["--rolls", rolls, "d6"], /whole number from 1/);
  assertFails(["--method=guess", "--locale=zh", "d6"], /auto、exact、estimate 之一/);
  assertFails(["--method=exact", "--rolls=9", "d6"], /never gives/);
  assertFails(["--roll", "--rolls=9", "d6"], /One roll/);
});

test("explosions are cut off only on request, and a long wait is printed in ranges", () => {
  assert.match(run(["d6!"]).stdout, /\d and up .*\n\nMean 4\.20, .*\n$/);
  assert.match(
    run(["--explode-depth=10", "--site=example.org", "--format=markdown", "d6!"]).stdout,
    /Count.*cutoff=10/s,
  );
  assert.ok(run(["tries(1/32768)"]).stdout.split("\n").length < 220);
});

test("a roll as data, and what it cannot go with", () => {
  const { seed, samples } = JSON.parse(run(["--seed=0", "--format=json", "for n in {2}: (n)d1"]).stdout);
  const [{ outcome, sweep, steps }] = samples;
  assert.deepEqual([seed, outcome, sweep, steps[0].dice], [0, "2", { n: 2 }, ["1", "1"]]);
  assertFails(["--seed", "1.5", "d6"], /whole number from 0/);
  for (const option of ["--format=csv", "--advise"]) assertFails(["--roll", option, "d6"], /text or json/);
});

test("a dialect gives its translation, and travels in the link", () => {
  const json = JSON.parse(run(["--dialect", "roll20", "--format", "json", "3d6>4"]).stdout);
  assert.deepEqual([json.dialect, json.results[0].translation, json.results[0].mean], ["roll20", "3d6cs>=4", 1.5]);
  const { stdout } = run(["--dialect", "roll20", "--format", "markdown", "--site", "example.org", "3d6>4"]);
  const { state, problem } = decodeLink(stdout.match(/#(v=1[^)>\s]+)/)[1]);
  assert.deepEqual([state.source, state.syntax, problem], ["3d6>4", "roll20", null]);
  assert.match(run(["--dialect", "roll20", "3d6>4"]).stdout, /In Pipwise's notation: 3d6cs>=4/);
});

test("a bonus in an argument of its own is a second roll, with a warning", () => {
  const { status, stderr } = run(["2d6", "+3"]);
  assert.deepEqual(
    [status, stderr],
    [0, '“2d6” and “+3” were read as two rolls. For one roll, write "2d6 +3" in quotes.\n'],
  );
});

test("a text with a title and inputs is written in words, with the values that were set", () => {
  const source = '# Skirmish\ninput "Bonus" to_hit = 1 in 0..9\nHit: d20 + to_hit >= 16';
  const { stdout } = run(["--input", "to_hit=5"], source);
  assert.match(stdout, /^Skirmish\n\nWith Bonus = 5\.\n+Hit\n\nOutcome.*Yes +10 +50\.00%/s);
  assert.doesNotMatch(stdout, /to_hit/);
});

test("outcomes that are fractions are written in ASCII, and can be asked for", () => {
  assert.match(run(["exact(d4/3)"]).stdout, /^1 1\/3 ~ 1\.33 +1 +25\.00%/m);
  assert.match(run(["--figure", "least:4/3", "for n in {1}: exact((d6 + n)/3)"]).stdout, /at least 1 1\/3\n1 +66\.67%/);
  assert.match(run(["--roll", "let x = exact(10d1/3) in exact(2 * x)"]).stdout, /: 3 1\/3\nOutcome: 6 2\/3\n/);
  assertFails(["--figure", "least:1/0", "d6"], /least:N/);
});
