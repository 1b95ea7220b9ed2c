/** Makes a hosted page installable and available offline. */
import { isIndexOf, RELEASE_TAG } from "./site.ts";

/** A file, a frame, or a copy under another name in someone else's folder has nothing to ask of its host. */
function isHosted(): boolean {
  return (
    /^https?:$/.test(location.protocol) && top === self && isIndexOf(new URL(".", location.href).href, location.href)
  );
}

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

async function keepOffline(onNewRelease: () => void): Promise<void> {
  const running = document.querySelector<HTMLMetaElement>(`meta[name="${RELEASE_TAG}"]`)?.content;
  navigator.serviceWorker.onmessage = ({ data }) => {
    if ((data?.[RELEASE_TAG] ?? running) !== running) onNewRelease();
  };
  const registration = await navigator.serviceWorker.register("pipwise-offline.js");
  // An installed app may stay open for weeks, and a browser looks for a new worker only when a page loads.
  const look = (): void => {
    if (!document.hidden) registration.update().catch(() => undefined);
  };
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}

/** `onNewRelease` is called when a release other than the running one has been saved on the device. */
export function registerSite(onNewRelease: () => void): void {
  if (!isHosted()) return;
  addLink("manifest", "pipwise.webmanifest");
  addLink("apple-touch-icon", "pipwise-maskable.png");
  // Plain HTTP, blocked storage and a host with index.html alone all end here, with a page that works online.
  keepOffline(onNewRelease).catch(() => undefined);
}
