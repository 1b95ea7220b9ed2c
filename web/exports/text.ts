import type { Locale } from "../../wasm/api/types.ts";
import { type ShareText, shareEn } from "../locales/share_en.ts";
import { shareZh } from "../locales/share_zh.ts";
import { useHost } from "../views/context.ts";

export const SHARE_TEXT: Record<Locale, ShareText> = { en: shareEn, zh: shareZh };

export function useShareText(): ShareText {
  return SHARE_TEXT[useHost().locale];
}
