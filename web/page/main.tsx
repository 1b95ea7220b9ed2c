import { render } from "preact";
import { EngineClient } from "../client/engine_client.ts";
import { spawnWorker } from "../client/spawn.ts";
import { App } from "./app.tsx";

const root = document.getElementById("page");
if (root) render(<App client={new EngineClient(spawnWorker)} />, root);
