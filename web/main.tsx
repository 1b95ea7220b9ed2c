/** The entry of index.html. */
import { render } from "preact";
import { EngineClient } from "./client/engine_client.ts";
import { spawnWorker } from "./client/spawn.ts";
import { Compact } from "./compact/compact.tsx";
import { ReleaseNotice } from "./hosting/release_notice.tsx";
import { App } from "./page/app.tsx";

const client = new EngineClient(spawnWorker);
const page = new URLSearchParams(location.search).has("compact") ? (
  <Compact client={client} />
) : (
  <>
    <App client={client} />
    <ReleaseNotice />
  </>
);

document.getElementById("too-old")?.remove();
const root = document.getElementById("page");
// Drawing in a task of its own keeps the first one short, and lets the worker start meanwhile.
if (root) void client.start().then(() => render(page, root));
