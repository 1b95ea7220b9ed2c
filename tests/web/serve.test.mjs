import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../web/serve.mjs";

test("the server gives its folder under its base, and nothing else", async (t) => {
  const parent = await mkdtemp(join(tmpdir(), "pipwise-"));
  t.after(() => rm(parent, { recursive: true }));
  await mkdir(join(parent, "site"));
  await writeFile(join(parent, "site/index.html"), "inside");
  await writeFile(join(parent, "outside.html"), "outside");
  const { url, close } = await serve({ folder: join(parent, "site"), base: "/a/b" });
  t.after(close);

  for (const address of [url, `${url}index.html?x`, url.slice(0, -1)])
    assert.equal(await (await fetch(address)).text(), "inside");
  for (const path of ["missing", "..%2Foutside.html", "%", "/index.html"])
    assert.equal((await fetch(new URL(path, url))).status, 404);
});
