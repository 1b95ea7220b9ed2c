/** Between what a player rolled and its text. */
import type { Rolled } from "../api/types.ts";

export function writeRoll(roll: Rolled[string], separator = " "): string {
  return [roll].flat().join(separator);
}

/**
 * Whole numbers with spaces or commas between them, on any keyboard. One alone is a total, unless `example` is a pool,
 * and a total may be such as 3.5 or 7/2. Undefined for any other text.
 */
export function readRoll(typed: string, example: Rolled[string]): Rolled[string] | undefined {
  const parts =
    typed
      .normalize("NFKC")
      .replaceAll("−", "-")
      .match(/[^\s,\u3001{}]+/g) ?? [];
  const [, above, below = "1"] = /^(-?\d{0,15}\.\d+|-?\d{1,15})(?:\/([1-9]\d{0,14}))?$/.exec(parts.join(" ")) ?? [];
  if (above && !Array.isArray(example)) return Number(above) / Number(below) || 0;
  if (!parts.every((part) => /^-?\d{1,15}$/.test(part))) return undefined;
  const numbers = parts.map((part) => Number(part) || 0);
  return Array.isArray(example) || numbers.length > 1 ? numbers : numbers[0];
}
