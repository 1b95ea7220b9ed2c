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
// Loading the script, unpacking the engine and drawing get a task each, and the worker starts up during the last.
if (root) setTimeout(() => client.start().then(() => render(page, root)));
