import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unpack } from "../../wasm/api/unpack.mjs";
import { pack } from "../../wasm/toolchain/packing.mjs";
import { inPhrases } from "../../wasm/toolchain/phrases.mjs";
import { inRoot } from "../../wasm/toolchain/shell.mjs";
import { splitStreams } from "../../wasm/toolchain/streams.mjs";
import { setUpToolchain } from "../../wasm/toolchain/toolchain.mjs";
import { seeded } from "../exports/seeded.mjs";

const [localGet, localTee, globalGet, constant, add, subtract, load] = [0x20, 0x22, 0x23, 0x41, 0x6a, 0x6b, 0x28];
const end = 0x0b;

const inGroups = (number) => (number < 128 ? [number] : [128 | (number & 127), ...inGroups(number >> 7)]);

test("any bytes come back from packing, whether or not they are code", () => {
  const { below } = seeded(7);
  const xz = setUpToolchain(["xz"]).path("xz", "xz");
  const unpacker = new WebAssembly.Module(readFileSync(inRoot("build/unpack.wasm")));
  const frame = [globalGet, 0, constant, 16, subtract, localTee];
  const pieces = [frame, [localGet], [0xfb], [0xfe], [0xff], [constant], [load], [0], [1]];
  const sized = (bytes) => [...inGroups(bytes.length), ...bytes];
  for (let round = 0; round < 20; round++) {
    const bodies = Array.from({ length: 40 }, (_, at) => {
      const length = at === round ? 20_000 : below(200);
      return sized([...Array.from({ length }, () => pieces[below(11)] ?? below(256)).flat(), end]);
    });
    const module = Buffer.from([
      ...Array(8).fill(0),
      1,
      1,
      0,
      10,
      ...sized([bodies.length, ...bodies.flat()]),
      0,
      1,
      7,
    ]);
    assert.ok(module.equals(unpack(new WebAssembly.Instance(unpacker), pack(module, xz, round % 2 === 0))));
  }
});

test("operands leave the instructions, and the data stays as it is", () => {
  const body = Uint8Array.of(localGet, 7, constant, 0x80, 1, add, load, 2, 16, localGet, 9, end);
  const split = splitStreams({ head: Uint8Array.of(3), bodies: [body], tail: Uint8Array.of(localGet, 5) }, 0);
  const streams = [
    [localGet, constant, add, load, 2, localGet, 0xfe],
    [7, 9],
    [16],
    [0x80, 1],
    [3, localGet, 5],
  ].flat();
  assert.deepEqual([...split.subarray(-streams.length)], streams);
});

test("a run that repeats becomes one byte", () => {
  const { coded } = inPhrases(Array(3).fill([localGet, constant, add]).flat(), 2);
  assert.deepEqual(coded, Array(3).fill(coded[0]));
});
