/** Writes to standard output no faster than it is read. */
import { CommandError } from "./messages.ts";

const CHUNK_LENGTH = 2 ** 14;

/** False once the reader has left, as `head` does. That is no failure. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || ["EPIPE", "EOF", "ECONNRESET"].includes(error.code ?? "")) resolve(!error);
      else reject(new CommandError((say) => say.cannotWrite(error.message)));
    });
  });
}

export async function print(pieces: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!(await write(chunk))) return;
    chunk = "";
  }
  await write(chunk);
}
