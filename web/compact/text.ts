import type { Locale } from "../../wasm/api/types.ts";

const en = {
  open: "Open in Pipwise",
  blocked: "This frame cannot open a new tab. Copy the address of the full page:",
};

const zh: typeof en = {
  open: "在 Pipwise 中打开",
  blocked: "此处无法打开新标签页，请复制完整页面的网址：",
};

export const COMPACT_TEXT: Record<Locale, typeof en> = { en, zh };
