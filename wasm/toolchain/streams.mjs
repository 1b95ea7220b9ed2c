/**
 * Sorts the bytes of a WebAssembly module into streams of like ones: instructions, local variables, constants and so
 * on. Each stream repeats itself far more than the mixture does, so LZMA packs them 12% smaller.
 *
 * wasm/unpack/unpack.cpp puts them together again. Bytes that are taken for the wrong kind still come back.
 */
import { inPhrases } from "./phrases.mjs";

const [OPCODE, LOCAL, CALLEE, CONSTANT, OFFSET, ADDED, STORED, COMPARED, DATA] = /** @type {const} */ ([
  0, 1, 2, 3, 4, 5, 6, 7, 8,
]);
const GET_LOCAL = 0x20;
/**
 * No instructions, and so free to say: the next byte is only to be copied; the function ends, and needs its size put
 * before it; get the local that points at the function's stack frame.
 */
const [COPY, END_FUNCTION, GET_FRAME] = [0xfb, 0xfe, 0xff];
const NO_FRAME = 0xff;

/** The stream of the number that follows each opcode. */
const OPERANDS = new Uint8Array(256)
  .fill(CALLEE, 0x10, 0x11)
  .fill(LOCAL, 0x20, 0x23)
  .fill(OFFSET, 0x28, 0x3f)
  .fill(CONSTANT, 0x41, 0x43);

/** The stream of a constant, by the opcode after it. */
const CONSTANTS = new Uint8Array(256)
  .fill(CONSTANT)
  .fill(STORED, 0x36, 0x3f)
  .fill(COMPARED, 0x45, 0xc0)
  .fill(ADDED, 0x6a, 0x6b);

/** The opcodes before the local that becomes a frame: global 0, less a constant, is kept in it. */
const MAKES_FRAME = 0x00_41_6b_22;

/**
 * @param {Uint8Array} body a function, without its size and its last `end`
 * @param {number[][]} streams
 */
function splitFunction(body, streams) {
  let [at, frame, lastOpcodes] = [0, NO_FRAME, 0];
  /** A constant waits for the opcode after it. */
  let constant = body.subarray(0, 0);
  /** @param {number} opcode */
  const put = (opcode) => {
    streams[OPCODE]?.push(opcode);
    if (constant.length === 0) return;
    streams[CONSTANTS[opcode] ?? CONSTANT]?.push(...constant);
    constant = body.subarray(0, 0);
  };
  while (at < body.length) {
    const opcode = body[at++] ?? 0;
    const stream = OPERANDS[opcode] ?? OPCODE;
    // The alignment follows from the opcode, and so stays beside it.
    const start = stream === OFFSET ? at + 1 : at;
    let end = start;
    if (stream !== OPCODE) while ((body[end++] ?? 0) > 127);
    if (opcode === GET_LOCAL && body[at] === frame) {
      put(GET_FRAME);
      at++;
    } else if (end > body.length || opcode === COPY || opcode >= END_FUNCTION) {
      put(COPY);
      put(opcode);
    } else {
      put(opcode);
      lastOpcodes = (lastOpcodes << 8) | opcode;
      if (lastOpcodes === MAKES_FRAME) frame = body[at] ?? 0;
      if (stream === OFFSET) put(body[at] ?? 0);
      if (stream === CONSTANT) constant = body.subarray(start, end);
      else for (at = start; at < end; at++) streams[stream]?.push(body[at] ?? 0);
      at = end;
    }
  }
  put(END_FUNCTION);
}

/**
 * Gives three tables; in 32 bits each the size of the head and of every stream; then the streams.
 * @param {{ head: Uint8Array, bodies: Uint8Array[], tail: Uint8Array }} module the functions, and what is around them
 * @param {number} phraseCount
 */
export function splitStreams({ head, bodies, tail }, phraseCount) {
  /** @type {number[][]} */
  const streams = Array.from({ length: DATA }, () => []);
  for (const body of bodies) splitFunction(body.subarray(0, -1), streams);
  const { table, coded } = inPhrases(streams[OPCODE] ?? [], phraseCount);
  const parts = [...[coded, ...streams.slice(1)].map((bytes) => Uint8Array.from(bytes)), Buffer.concat([head, tail])];
  const sizes = Uint32Array.from([head, ...parts], ({ length }) => length);
  return Buffer.concat([OPERANDS, CONSTANTS, table, new Uint8Array(sizes.buffer), ...parts]);
}
