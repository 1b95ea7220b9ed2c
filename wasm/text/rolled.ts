/** Between what a player rolled and its text. */
import type { Rolled } from "../api/types.ts";

export function writeRoll(roll: Rolled[string], separator = " "): string {
  return [roll].flat().join(separator);
}

/**
 * Whole numbers with spaces or commas between them, on any keyboard. One alone is a total, unless `example` is a pool.
 * Undefined for any other text.
 */
export function readRoll(typed: string, example: Rolled[string]): Rolled[string] | undefined {
  const parts =
    typed
      .normalize("NFKC")
      .replaceAll("−", "-")
      .match(/[^\s,\u3001{}]+/g) ?? [];
  if (!parts.every((part) => /^-?\d{1,15}$/.test(part))) return undefined;
  const numbers = parts.map((part) => Number(part) || 0);
  return Array.isArray(example) || numbers.length > 1 ? numbers : numbers[0];
}
