/** Finds the C++ tools that a task needs on this computer, or installs pinned ones into .toolchain. */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { inRoot, output, run, TaskError, which } from "./shell.mjs";

/** Several checkouts can share one by naming it in PIPWISE_TOOLCHAIN. */
export const TOOLCHAIN = resolve(process.env.PIPWISE_TOOLCHAIN ?? inRoot(".toolchain"));
const PREFIX = join(TOOLCHAIN, "env");
const HEADERS = join(TOOLCHAIN, "include");
/** The only version that is taken: the engine's size and speed are tuned for it. */
const EMSCRIPTEN = "4.0.9";
/**
 * conda-forge ties that Emscripten to Binaryen 117, which refuses the options of an optimised link. So the newest
 * Binaryen that it has goes into an environment of its own.
 */
const BINARYEN = "binaryen=121";

/** The conda-forge packages that provide each tool, and what to call it in a message. */
const TOOLS = {
  emscripten: { packages: [`emscripten=${EMSCRIPTEN}`, "clang=21.1.8"], name: `Emscripten ${EMSCRIPTEN}` },
  cmake: { packages: ["cmake=4.4.4", "ninja=1.13.2"], name: "CMake 3.21 or newer with Ninja" },
  boost: { packages: ["libboost-headers=1.91.0"], name: "the Boost headers, 1.79 or newer" },
  xz: { packages: ["xz=5.8.3"], name: "xz" },
  // A packaged Catch2 works only with the standard library that it was built for, so the two come together.
  catch2: { packages: ["catch2=3.16.0", "clangxx=19.1.7"], name: "Catch2 3 and a C++20 compiler" },
  sanitizers: {
    packages: ["catch2=3.16.0", "clangxx=19.1.7", "compiler-rt=19.1.7"],
    name: "Catch2 3, and Clang with libFuzzer and the sanitizers",
  },
  actionlint: { packages: ["actionlint=1.7.12"], name: "actionlint" },
  linters: { packages: ["clang-tools=19.1.7", "clang-format=19.1.7"], name: "clang-format 19 and clang-tidy 19" },
  flint: { packages: ["python-flint=0.8.0", "libflint=3.3.1"], name: "Python 3.11 or newer with python-flint" },
};

/** @typedef {keyof typeof TOOLS} Tool */

/** @param {string | undefined} text */
function versionIn(text) {
  return text?.match(/\d+(\.\d+)+/)?.[0];
}

/**
 * @param {string | undefined} text holds a version number
 * @param {string} oldest
 */
export function isAtLeast(text, oldest) {
  const version = versionIn(text);
  return version !== undefined && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

/** The folders in which package managers put headers. */
function includeFolders() {
  const prefixes = [process.env.BOOST_ROOT, process.env.CONDA_PREFIX, "/opt/homebrew", "/usr/local", "/usr"];
  return prefixes.flatMap((prefix) => (prefix ? [join(prefix, "include"), prefix] : []));
}

function ownBoost() {
  return includeFolders().find((folder) => {
    const header = join(folder, "boost/version.hpp");
    return existsSync(header) && Number(readFileSync(header, "utf8").match(/BOOST_VERSION (\d+)/)?.[1]) >= 107900;
  });
}

function ownCatch2() {
  return includeFolders().find((folder) => existsSync(join(folder, "catch2/catch_test_macros.hpp")));
}

function hasLibFuzzer() {
  const folder = output("clang++", ["-print-runtime-dir"])?.trim() ?? "";
  return existsSync(folder) && readdirSync(folder).some((name) => name.includes("fuzzer"));
}

/** @type {Record<Tool, () => unknown>} */
const isOnThisComputer = {
  emscripten: () => which("emcmake") && versionIn(output("emcc", ["--version"])) === EMSCRIPTEN,
  cmake: () => which("ninja") && isAtLeast(output("cmake", ["--version"]), "3.21"),
  boost: ownBoost,
  xz: () => which("xz"),
  catch2: () => ownCatch2() && (process.env.CXX ?? which("c++", "g++", "clang++")),
  sanitizers: () => ownCatch2() && hasLibFuzzer(),
  actionlint: () => which("actionlint"),
  // Other versions format and warn differently.
  linters: () => ["clang-format", "clang-tidy"].every((name) => output(name, ["--version"])?.includes("version 19.")),
  flint: () => output("python3", ["-c", "from flint import fmpz_poly"]) !== undefined,
};

/**
 * Makes sure that conda-forge packages are in .toolchain, and gives the folder of their programs.
 * @param {string[]} packages
 * @param {string} byHand what to install if there is no installer
 * @param {string} prefix the environment
 */
function installPackages(packages, byHand, prefix) {
  const record = join(prefix, "pipwise-packages.txt");
  const installed = existsSync(record) ? readFileSync(record, "utf8").split("\n") : [];
  if (packages.every((each) => installed.includes(each))) return join(prefix, "bin");
  const installer = which("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!installer) {
    throw new TaskError(
      "Pipwise needs tools that this computer does not have. Either install micromamba, mamba or conda\n" +
        "(https://mamba.readthedocs.io) and run this command again, which then sets them up in .toolchain,\n" +
        `or install these yourself: ${byHand}.`,
    );
  }
  console.log(`Installing ${packages.join(" ")} into .toolchain. This happens once.`);
  // Without a record, whatever is there was left by an installation that did not finish.
  if (installed.length === 0) rmSync(prefix, { recursive: true, force: true });
  const command = installed.length === 0 ? "create" : "install";
  run(installer, [command, "--yes", "--quiet", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
  writeFileSync(record, [...new Set([...installed, ...packages])].join("\n"));
  return join(prefix, "bin");
}

/**
 * Installs Emscripten apart from the native tools, whose Clang is another. Gives its programs' folder, and the
 * environment in which they run.
 * @param {string} byHand
 */
function installEmscripten(byHand) {
  if (process.platform === "linux" && process.arch === "arm64") {
    throw new TaskError(
      `Pipwise needs Emscripten ${EMSCRIPTEN}, which conda-forge does not have for Arm Linux. Install and activate that\n` +
        "version with emsdk (https://emscripten.org/docs/getting_started/downloads.html), and run this command again.",
    );
  }
  const bin = installPackages(TOOLS.emscripten.packages, byHand, join(TOOLCHAIN, "emscripten"));
  const binaryen = dirname(installPackages([BINARYEN], byHand, join(TOOLCHAIN, "binaryen")));
  const { EM_CONFIG: _config, EM_CACHE: _cache, EMSDK_PYTHON: _python, PATH, ...others } = process.env;
  // It runs on the Python beside it.
  return { bin, env: { ...others, PATH: `${bin}${delimiter}${PATH}`, EM_BINARYEN_ROOT: binaryen } };
}

/** A Python that has FLINT. It gets an environment of its own, so that installing it never changes the others. */
export function setUpFlint() {
  if (isOnThisComputer.flint()) return "python3";
  return join(installPackages(TOOLS.flint.packages, TOOLS.flint.name, join(TOOLCHAIN, "flint")), "python3");
}

/**
 * Links a library's headers into a folder of their own. The C library's, beside them, would break the WebAssembly build.
 * @param {string} library
 * @param {string} include
 */
function isolateHeaders(library, include) {
  mkdirSync(HEADERS, { recursive: true });
  if (
    existsSync(join(HEADERS, library)) &&
    realpathSync(join(HEADERS, library)) === realpathSync(join(include, library))
  )
    return;
  rmSync(join(HEADERS, library), { force: true });
  symlinkSync(join(include, library), join(HEADERS, library), "junction");
}

/**
 * @typedef {object} Toolchain
 * @property {(tool: Tool, program: string, args: string[]) => void} run runs one of a tool's programs
 * @property {(tool: Tool, program: string) => string} path
 * @property {NodeJS.ProcessEnv} env in which the tools run
 * @property {string} headers the folder with the libraries' headers
 * @property {string[]} wasmOptions for CMake
 * @property {string[]} nativeOptions for CMake
 */

/**
 * @param {Tool[]} tools
 * @returns {Toolchain}
 */
export function setUpToolchain(tools) {
  const missing = tools.filter((tool) => !isOnThisComputer[tool]());
  const byHand = missing.map((tool) => TOOLS[tool].name).join("; ");
  const emscripten = missing.includes("emscripten") ? installEmscripten(byHand) : undefined;
  const packages = missing.flatMap((tool) => (tool === "emscripten" ? [] : TOOLS[tool].packages));
  const bin = installPackages(packages, byHand, PREFIX);
  /** @type {Toolchain["path"]} */
  const path = (tool, program) => {
    if (!missing.includes(tool)) return which(program) ?? program;
    return join(tool === "emscripten" && emscripten ? emscripten.bin : bin, program);
  };
  const env = emscripten?.env ?? process.env;

  isolateHeaders("boost", ownBoost() ?? join(PREFIX, "include"));
  if (tools.includes("catch2")) isolateHeaders("catch2", ownCatch2() ?? join(PREFIX, "include"));
  const common = [
    "-GNinja",
    `-DCMAKE_MAKE_PROGRAM=${path("cmake", "ninja")}`,
    `-DPIPWISE_BOOST_INCLUDE_DIR=${HEADERS}`,
  ];
  const native = tools.includes("sanitizers") ? "sanitizers" : "catch2";
  const catch2 = [`-DCMAKE_PREFIX_PATH=${missing.includes(native) ? PREFIX : dirname(ownCatch2() ?? ".")}`];
  // Programs from the packaged compiler need the standard library that came with it.
  if (missing.includes(native)) catch2.push(`-DCMAKE_BUILD_RPATH=${join(PREFIX, "lib")}`);
  if (missing.includes(native) || native === "sanitizers")
    catch2.push(`-DCMAKE_CXX_COMPILER=${path(native, "clang++")}`);
  return {
    run: (tool, program, args) => run(path(tool, program), args, env),
    path,
    env,
    headers: HEADERS,
    wasmOptions: common,
    nativeOptions: [...common, ...catch2],
  };
}
