/** The link and the iframe, which show the whole page. */
import { formOf } from "../../wasm/text/form.ts";
import { linkAt } from "./address_field.tsx";
import { SnippetPanel } from "./panel.tsx";
import type { Sharing } from "./sharing.ts";
import { frameSnippet } from "./snippets.ts";

interface Props {
  sharing: Sharing;
  page: string | undefined;
}

export function LinkPanel({ sharing, page }: Props) {
  return <SnippetPanel content={linkAt(page, sharing.fragment)} />;
}

export function FramePanel({ sharing: { source, answer, fragment }, page }: Props) {
  const name = formOf({ source, inputs: answer?.inputs })?.title ?? answer?.results[0]?.label;
  const title = ["Pipwise", name ?? []].flat().join(": ");
  return <SnippetPanel content={frameSnippet(title, fragment, page)} />;
}
