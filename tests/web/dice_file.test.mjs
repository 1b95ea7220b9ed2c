import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { SYNTAXES } from "../../wasm/text/syntaxes.ts";
import { extensionFor, LONGEST_SOURCE, readFile } from "../../web/page/dice_file.ts";

const dice = await load();
const read = (content, name = "rolls.dice") => readFile(new File([content], name));

test("a file is read as UTF-8, with any line ends and with or without a byte-order mark", async () => {
  assert.deepEqual(await read("\uFEFF剑: 2d6\r\nd4\rd8\n"), { source: "剑: 2d6\nd4\nd8\n", syntax: "auto" });
});

test("other encodings are refused", async () => {
  const gbk = Buffer.from("bda33a206436", "hex");
  for (const bytes of [gbk, Buffer.from("\uFEFFd6", "utf16le"), Buffer.from("d6", "utf16le")]) {
    assert.equal(await read(bytes), "notText");
  }
});

test("a file is refused at just the length at which the engine refuses a text", async () => {
  const longest = "d6 #".padEnd(LONGEST_SOURCE, "剑");
  assert.equal((await read(longest)).source, longest);
  assert.deepEqual(dice.evaluateAll(longest).errors, []);
  assert.equal(await read(`${longest}x`), "tooLong");
  assert.equal(dice.evaluateAll(`${longest}x`).errors[0].limit, "source");
  assert.equal(await read(new Uint8Array(4 * LONGEST_SOURCE)), "tooLong");
});

test("its name keeps how it is read, also when a browser numbers it", async () => {
  for (const syntax of SYNTAXES) assert.equal((await read("d6", `a.${extensionFor(syntax)}`)).syntax, syntax);
  for (const [name, syntax] of [
    ["pipwise.avrae (1).dice", "avrae"],
    ["pipwise.roll20(2).dice", "roll20"],
    ["avrae.dice", "auto"],
    ["magic.sealed.dice", "auto"],
  ]) {
    assert.equal((await read("d6", name)).syntax, syntax, name);
  }
});
