/** The npm scripts. Each sets up what it needs first, so modules that use npm packages are imported late. */
import { readdirSync } from "node:fs";
import { findChromium } from "./wasm/toolchain/browser.mjs";
import { buildNative, buildWasm } from "./wasm/toolchain/cmake.mjs";
import { installDependencies } from "./wasm/toolchain/dependencies.mjs";
import { inRoot, run, TaskError } from "./wasm/toolchain/shell.mjs";
import { tidy } from "./wasm/toolchain/tidy.mjs";
import { setUpToolchain } from "./wasm/toolchain/toolchain.mjs";

/** @type {import("./wasm/toolchain/toolchain.mjs").Tool[]} */
const BUILD_TOOLS = ["emscripten", "cmake", "boost"];
const TEST_SUITES = ["tests/api", "tests/toolchain", "tests/web", "tests/browser"];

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

const cppFiles = () => filesIn(["core", "wasm/bindings", "tests/core"], /\.[ch]pp$/);

async function build(toolchain = setUpToolchain(BUILD_TOOLS)) {
  installDependencies();
  buildWasm(toolchain);
  await (await import("./wasm/toolchain/package.mjs")).buildPackage();
  await (await import("./web/build.mjs")).buildSite();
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

async function test() {
  const toolchain = setUpToolchain([...BUILD_TOOLS, "catch2"]);
  await build(toolchain);
  const env = { ...process.env, PIPWISE_CHROMIUM: await findChromium() };
  buildNative(toolchain);
  run(inRoot("build/native/tests/core/core_tests"), []);
  run(process.execPath, ["--import", "tsx", "--test", ...filesIn(TEST_SUITES, /\.test\.mjs$/)], env);
}

async function lint() {
  const toolchain = setUpToolchain([...BUILD_TOOLS, "catch2", "linters"]);
  installDependencies();
  run(inRoot("node_modules/.bin/biome"), ["check", "--error-on-warnings"]);
  toolchain.run("linters", "clang-format", ["--dry-run", "--Werror", ...cppFiles()]);
  await tidy(
    toolchain,
    cppFiles().filter((file) => file.endsWith(".cpp")),
  );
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
const tasks = { build, start, test, lint, format, typecheck };

try {
  const task = tasks[process.argv[2] ?? ""];
  if (!task) throw new TaskError(`Usage: node tasks.mjs ${Object.keys(tasks).join("|")}`);
  await task();
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
