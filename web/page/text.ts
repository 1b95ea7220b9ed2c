import type { Locale } from "../../wasm/api/types.ts";
import { type PageText, pageEn } from "../locales/page_en.ts";
import { pageZh } from "../locales/page_zh.ts";
import { useHost } from "../views/context.ts";

export const PAGE_TEXT: Record<Locale, PageText> = { en: pageEn, zh: pageZh };

export function usePageText(): PageText {
  return PAGE_TEXT[useHost().locale];
}
