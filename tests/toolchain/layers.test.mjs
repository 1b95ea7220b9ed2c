/** Includes and imports point one way, as docs/architecture.md lays out. */
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../wasm/toolchain/shell.mjs";

/** A folder may use those in the rows above it, but not its neighbours in a row. */
const CORE = [
  ["core/include"],
  ["core/messages"],
  ["core/support"],
  ["core/weights"],
  ["core/distribution"],
  ["core/pool", "core/chain"],
  ["core/plan"],
  ["core/notation", "core/anydice"],
  ["core/evaluate"],
];
const BINDINGS = [["core/include"], ["wasm/bindings"]];
const SCRIPTS = [
  ["wasm/api"],
  ["wasm/text"],
  ["wasm/cli", "web/locales", "web/client", "web/mediawiki"],
  ["web/views"],
  ["web/widget"],
  ["web/exports"],
  ["web/page"],
  ["web/compact", "web/hosting"],
];

const folderOf = (path) => path.split("/").slice(0, 2).join("/");
const rowOf = (layers, path) => layers.findIndex((row) => row.includes(folderOf(path)));

/** Each `[file, what it uses]` under some folders. */
function usesIn(folders, files, statement, resolve) {
  const uses = folders
    .flatMap((folder) => readdirSync(inRoot(folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => files.test(file))
    .flatMap((file) =>
      Array.from(readFileSync(inRoot(file), "utf8").matchAll(statement), ([, name]) => [file, resolve(file, name)]),
    )
    .filter(([, used]) => used);
  assert.ok(uses.length > 0);
  return uses;
}

function includesIn(folder) {
  return usesIn([folder], /\.[ch]pp$/, /^#include ["<](.+)[">]/gm, (file, name) =>
    [dirname(file), "core", "core/include"].map((base) => join(base, name)).find((path) => existsSync(inRoot(path))),
  );
}

function imports() {
  const statement = /\b(?:from|import) ?\(?"(\.[^"]+)"/g;
  return usesIn(["wasm", "web"], /\.(tsx?|css)$/, statement, (file, name) => join(dirname(file), name));
}

/** The uses that lie on a circle, or between two: those left once every loose end is cut off. */
function circling(uses) {
  const [users, used] = [0, 1].map((end) => new Set(uses.map((use) => use[end])));
  const left = uses.filter(([from, to]) => used.has(from) && users.has(to));
  return left.length === uses.length ? left : circling(left);
}

/** A folder that is in no row can neither use another nor be used. */
function wrongWay(layers, uses) {
  return uses.filter(([file, used]) => {
    const row = rowOf(layers, used);
    return folderOf(file) !== folderOf(used) && !(row >= 0 && row < rowOf(layers, file));
  });
}

test("a core folder includes only those before it, and neither language the other", () => {
  assert.deepEqual(wrongWay(CORE, includesIn("core")), []);
});

test("only core/evaluate includes the header that declares its entry", () => {
  const users = includesIn("core").filter(([, used]) => used === "core/include/pipwise/pipwise.hpp");
  assert.deepEqual(
    users.filter(([file]) => !/^core\/(evaluate|include)\//.test(file)),
    [],
  );
});

test("the bindings include only the public headers", () => {
  assert.deepEqual(wrongWay(BINDINGS, includesIn("wasm/bindings")), []);
});

test("wasm imports nothing from web, and a folder of either only from those before it", () => {
  // The entry of the page puts the folders together.
  const inFolders = imports().filter(([file]) => file !== "web/main.tsx");
  assert.deepEqual(wrongWay(SCRIPTS, inFolders), []);
});

test("no file imports itself through others, not even for a type", () => {
  const circle = ["ab", "bc", "ca"];
  assert.deepEqual(circling(["xa", ...circle, "cy", "yz"]), circle);
  assert.deepEqual(circling(imports()), []);
});
