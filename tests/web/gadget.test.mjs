import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { inRoot } from "../../wasm/toolchain/shell.mjs";

test("the gadget asks the wiki for a bundle that browsers keep for five minutes", () => {
  const loaded = [];
  const mw = {
    hook: () => ({ add: (handler) => handler({ find: () => ({ length: 1 }) }) }),
    loader: { load: (address) => loaded.push(address), using: (_, ready) => ready() },
    util: { getUrl: (title, query) => `${title}?${new URLSearchParams(query)}` },
  };
  runInNewContext(readFileSync(inRoot("web/mediawiki/Gadget-pipwise.js"), "utf8"), { mw });
  assert.deepEqual(loaded, ["MediaWiki:Pipwise-embed.js?action=raw&ctype=text%2Fjavascript&maxage=300"]);
});

test("the wiki's template passes on and explains every option that a widget reads", () => {
  const [markup, template] = ["web/widget/markup.ts", "web/mediawiki/Template-Pipwise.wikitext"].map((file) =>
    readFileSync(inRoot(file), "utf8"),
  );
  const names = Array.from(markup.matchAll(/\b(?:choice|whole|spelt)\("(\w+)"/g), ([, name]) => name);
  assert.ok(names.includes("row"));
  // In a wiki, `syntax` names the dialect.
  for (const name of names.filter((each) => each !== "dialect")) {
    assert.ok(template.includes(` data-${name}="{{{${name}|}}}"`) && template.includes(`| ${name} ||`), name);
  }
});
