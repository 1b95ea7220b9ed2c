import type { Locale } from "../../wasm/api/types.ts";
import { type WidgetText, widgetEn } from "../locales/widget_en.ts";
import { widgetZh } from "../locales/widget_zh.ts";
import { useHost } from "../views/context.ts";

export const WIDGET_TEXT: Record<Locale, WidgetText> = { en: widgetEn, zh: widgetZh };

export function useWidgetText(): WidgetText {
  return WIDGET_TEXT[useHost().locale];
}
