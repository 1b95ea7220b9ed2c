/**
 * Gives the commonest runs of bytes one byte each, by byte pair encoding. LZMA pays dearly for a short match, and most
 * matches among instructions are short.
 */

const BYTES = 256;
/** In the table each byte has its phrase, and last its size. The size 0 says that the next byte stands for itself. */
const ENTRY = 16;

/**
 * The pair that comes most often, of those that fit an entry together.
 * @param {Uint16Array} symbols
 * @param {number[][]} phrases what each symbol stands for
 */
function commonestPair(symbols, phrases) {
  const kinds = phrases.length;
  const counts = new Uint32Array(kinds * kinds);
  for (let at = 1; at < symbols.length; at++) {
    const pair = (symbols[at - 1] ?? 0) * kinds + (symbols[at] ?? 0);
    counts[pair] = (counts[pair] ?? 0) + 1;
  }
  let best = { count: 0, first: 0, second: 0, phrase: [0, 0] };
  counts.forEach((count, pair) => {
    if (count <= best.count) return;
    const [first, second] = [Math.floor(pair / kinds), pair % kinds];
    const phrase = [first, second].flatMap((symbol) => phrases[symbol] ?? []);
    if (phrase.length < ENTRY) best = { count, first, second, phrase };
  });
  return best;
}

/**
 * @param {number[]} bytes
 * @param {number} count how many phrases to make. They take over the rarest bytes.
 * @returns {{ table: Uint8Array, coded: number[] }}
 */
export function inPhrases(bytes, count) {
  const phrases = Array.from({ length: BYTES }, (_, byte) => [byte]);
  let symbols = Uint16Array.from(bytes);
  while (phrases.length < BYTES + count) {
    const { first, second, phrase } = commonestPair(symbols, phrases);
    let size = 0;
    for (let at = 0; at < symbols.length; at++) {
      const isPair = symbols[at] === first && symbols[at + 1] === second;
      symbols[size++] = isPair ? phrases.length : (symbols[at] ?? 0);
      if (isPair) at++;
    }
    symbols = symbols.subarray(0, size);
    phrases.push(phrase);
  }

  const uses = Array.from({ length: BYTES }, (_, byte) => ({ byte, times: 0 }));
  for (const symbol of symbols) if (uses[symbol]) uses[symbol].times++;
  const [quote = 0, ...taken] = uses.sort((a, b) => a.times - b.times).map(({ byte }) => byte);
  const symbolOf = Array.from({ length: BYTES }, (_, byte) => byte);
  for (const [place, byte] of taken.slice(0, count).entries()) symbolOf[byte] = BYTES + place;

  const table = new Uint8Array(BYTES * ENTRY);
  for (const [byte, symbol] of symbolOf.entries()) {
    const phrase = phrases[symbol] ?? [];
    table.set(phrase, byte * ENTRY);
    table[(byte + 1) * ENTRY - 1] = byte === quote ? 0 : phrase.length;
  }
  const coded = [];
  for (const symbol of symbols) {
    if (symbol === quote || (symbolOf[symbol] ?? 0) >= BYTES) coded.push(quote);
    coded.push(symbol < BYTES ? symbol : (taken[symbol - BYTES] ?? 0));
  }
  return { table, coded };
}
