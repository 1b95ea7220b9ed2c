import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Locale } from "../../wasm/api/types.ts";
import { typesetting, type Writing } from "../../wasm/text/writing.ts";
import type { EngineClient } from "../client/engine_client.ts";
import { type ViewText, viewsEn } from "../locales/views_en.ts";
import { viewsZh } from "../locales/views_zh.ts";
import type { Settings } from "./settings.ts";

/** All that the views need from whatever shows them. They touch neither the URL nor the rest of the document. */
export interface Host {
  client: EngineClient;
  locale: Locale;
  settings: Settings;
  changeSettings(change: Partial<Settings>): void;
}

export const HostContext = createContext<Host | null>(null);

export const VIEW_TEXT: Record<Locale, ViewText> = { en: viewsEn, zh: viewsZh };

export function useHost(): Host & { text: ViewText; writing: Writing } {
  const host = useContext(HostContext);
  if (!host) throw new Error("A view needs a HostContext");
  return { ...host, text: VIEW_TEXT[host.locale], writing: typesetting(host.locale, host.settings) };
}
