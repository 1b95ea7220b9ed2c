/** Running programs from the build scripts. */
import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A failure that its message explains, so it is shown without a stack. */
export class TaskError extends Error {}

/** @param {...string} parts */
export function inRoot(...parts) {
  return join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The full path of the first of these programs that is on the PATH.
 * @param {...string} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/**
 * Runs a program in the project's root, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  const { status, error } = spawnSync(program, args, { cwd: inRoot(), stdio: "inherit", env });
  if (status !== 0) throw new TaskError(`${program} failed${error ? `: ${error.message}` : ""}`);
}

/**
 * What a program prints, or undefined if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function output(program, args, env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: inRoot(), encoding: "utf8", env });
  return status === 0 ? stdout : undefined;
}
