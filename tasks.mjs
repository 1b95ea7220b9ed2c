/** The npm scripts. Each sets up what it needs first, so modules that use npm packages are imported late. */
import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { findChromium } from "./wasm/toolchain/browser.mjs";
import { buildNative } from "./wasm/toolchain/cmake.mjs";
import { installDependencies } from "./wasm/toolchain/dependencies.mjs";
import { buildNotices } from "./wasm/toolchain/notices.mjs";
import { inRoot, run, TaskError } from "./wasm/toolchain/shell.mjs";
import { tidy } from "./wasm/toolchain/tidy.mjs";
import { setUpToolchain } from "./wasm/toolchain/toolchain.mjs";

/** @type {import("./wasm/toolchain/toolchain.mjs").Tool[]} */
const BUILD_TOOLS = ["emscripten", "cmake", "boost", "xz"];
/** @type {import("./wasm/toolchain/toolchain.mjs").Tool[]} */
const LINT_TOOLS = [...BUILD_TOOLS, "catch2", "linters", "actionlint"];
const CPP_FOLDERS = ["core", "wasm/bindings", "wasm/unpack", "tests"];
/** The folders under tests that need only Node and dist. */
const NODE_SUITES = ["scripts", "toolchain", "api", "compatibility", "exports", "cli", "web", "gallery"];
/** These fill the memory or use up the work budget. */
const SLOW_TESTS = ["tests/api/limits.test.mjs", "tests/api/memory.test.mjs"];

/**
 * @param {string[]} folders
 * @param {RegExp} pattern
 */
function filesIn(folders, pattern) {
  return folders.flatMap((folder) => {
    const names = readdirSync(inRoot(folder), { recursive: true, encoding: "utf8" }).filter((name) =>
      pattern.test(name),
    );
    if (names.length === 0) throw new TaskError(`${folder} has no files that match ${pattern}`);
    return names.sort().map((name) => `${folder}/${name}`);
  });
}

const cppFiles = () => filesIn(CPP_FOLDERS, /\.[ch]pp$/);

/** Writes dist. A quick build gives the same answers, but is larger and slower. */
async function build({ toolchain = setUpToolchain(BUILD_TOOLS), quick = false } = {}) {
  installDependencies();
  (await import("./wasm/toolchain/engine.mjs")).buildEngine(toolchain, quick);
  await (await import("./wasm/toolchain/package.mjs")).buildPackage();
  await (await import("./wasm/cli/build.mjs")).buildCommand();
  await (await import("./web/widget/build.mjs")).buildWidget();
  await (await import("./web/build.mjs")).buildSite();
  buildNotices(toolchain);
}

/** npm runs this to pack, and to install from git. It also does on `npm install` here, which should not wait for a build. */
async function prepare() {
  const { npm_command: command, INIT_CWD: folder } = process.env;
  const installsHere =
    (command === "install" || command === "ci") && !relative(inRoot(), folder ?? "..").startsWith("..");
  if (!installsHere) await build();
}

/** @param {string[]} suites folders under tests */
const testsIn = (suites) =>
  filesIn(
    suites.map((suite) => `tests/${suite}`),
    /\.test\.mjs$/,
  );

/**
 * @param {string[]} files
 * @param {NodeJS.ProcessEnv} [variables]
 */
function runTests(files, variables) {
  run(process.execPath, ["--import", "tsx", "--test", ...files], { ...process.env, ...variables });
}

async function start() {
  await build();
  const { serve } = await import("./web/serve.mjs");
  const folder = inRoot("dist/site");
  const { url } = await serve({ folder, port: Number(process.env.PORT ?? 8080) }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    return serve({ folder, port: 0 });
  });
  console.log(`Pipwise is at ${url} (Ctrl+C stops it)`);
}

/** With `--sanitize`, the native build is the one that the fuzzers use. */
async function test() {
  const sanitize = process.argv.includes("--sanitize");
  const toolchain = setUpToolchain([...BUILD_TOOLS, sanitize ? "sanitizers" : "catch2"]);
  await build({ toolchain });
  runTests(testsIn(NODE_SUITES));
  const native = buildNative(toolchain, sanitize);
  run(inRoot(native, "tests/core/core_tests"), []);
  runTests(testsIn(["browser"]), { PIPWISE_CHROMIUM: await findChromium() });
  // On their own, because packing may write dist again.
  runTests(testsIn(["package"]), { PIPWISE_NATIVE_BUILD: native });
}

/** The quick checks: those that need no release build, native build, browser or clang-tidy. */
async function check() {
  typecheck();
  lintStyle();
  await build({ quick: true });
  runTests(testsIn(NODE_SUITES).filter((file) => !SLOW_TESTS.includes(file)));
}

async function testWiki() {
  await build();
  runTests(testsIn(["wiki"]), { PIPWISE_CHROMIUM: await findChromium() });
}

async function testWebKit() {
  await build();
  runTests(testsIn(["webkit"]));
}

/** tests/fuzz/run.mjs reads the arguments. */
function fuzz() {
  installDependencies();
  buildNative(setUpToolchain(["cmake", "boost", "sanitizers"]), true);
  run(process.execPath, ["--import", "tsx", "tests/fuzz/run.mjs", ...process.argv.slice(3)]);
}

function testSanitized() {
  fuzz();
  run(inRoot("build/sanitized/tests/core/core_tests"), []);
}

async function bench() {
  await build();
  const env = { ...process.env, PIPWISE_CHROMIUM: await findChromium() };
  run(process.execPath, ["tests/bench/run.mjs", ...process.argv.slice(3)], env);
}

function lintStyle() {
  const toolchain = setUpToolchain(LINT_TOOLS);
  installDependencies();
  run(inRoot("node_modules/.bin/biome"), ["check", "--error-on-warnings"]);
  toolchain.run("actionlint", "actionlint", filesIn([".github/workflows"], /\.yml$/));
  toolchain.run("linters", "clang-format", ["--dry-run", "--Werror", ...cppFiles()]);
}

/** Arguments name the folders to read, in place of all. */
async function lintTidy() {
  const folders = process.argv.length > 3 ? process.argv.slice(3) : CPP_FOLDERS;
  await tidy(setUpToolchain(LINT_TOOLS), filesIn(folders, /\.cpp$/));
}

async function lint() {
  lintStyle();
  await lintTidy();
}

function format() {
  const toolchain = setUpToolchain(["linters"]);
  installDependencies();
  toolchain.run("linters", "clang-format", ["-i", ...cppFiles()]);
  run(inRoot("node_modules/.bin/biome"), ["check", "--write"]);
}

function typecheck() {
  installDependencies();
  run(inRoot("node_modules/.bin/tsc"), []);
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  build,
  dev: () => build({ quick: true }),
  start,
  check,
  test,
  "test:wiki": testWiki,
  "test:webkit": testWebKit,
  "test:sanitized": testSanitized,
  fuzz,
  bench,
  lint,
  "lint:style": lintStyle,
  "lint:tidy": lintTidy,
  format,
  typecheck,
  prepare,
};

try {
  const task = tasks[process.argv[2] ?? ""];
  if (!task) throw new TaskError(`Usage: node tasks.mjs ${Object.keys(tasks).join("|")}`);
  await task();
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
