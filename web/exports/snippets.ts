/** Markup that puts the rolls live in another page. Without a `page` address it looks for Pipwise's files beside it. */
import { escapeHtml, oneLine } from "../../wasm/text/escape.ts";

type Options = Record<string, string | number | false | undefined>;

/** Each option as `write` spells it, leaving out those that are false or undefined. */
function spelt(options: Options, write: (name: string, value: string) => string): string {
  return Object.entries(options)
    .map(([name, value]) => (value === undefined || value === false ? "" : write(name, String(value))))
    .join("");
}

function attributes(options: Options): string {
  return spelt(options, (name, value) => ` ${name}="${escapeHtml(value)}"`);
}

export const WIDGET_VIEWS = ["table", "chart", "contest", "number"] as const;

/** `options` are the widget's attributes without their "data-". */
export function widgetSnippet(source: string, options: Options, page: string | undefined) {
  const data = Object.fromEntries(Object.entries(options).map(([name, value]) => [`data-${name}`, value]));
  const tag = options.view === "number" ? "span" : "div";
  // Site editors turn line ends into paragraphs or spaces, but leave references alone.
  const code = escapeHtml(source.trim()).replaceAll("\n", "&#10;");
  const script = attributes({ src: page ? new URL("embed.js", page).href : "embed.js" });
  return `<${tag} class="pipwise"${attributes(data)}><code>${code}</code></${tag}>\n<script${script} async></script>`;
}

/** A call of web/mediawiki/Template-Pipwise.wikitext, with the same `options`. */
export function templateSnippet(source: string, options: Options): string {
  const named = spelt(options, (name, value) => `|${name}=${value}`);
  // Within nowiki only references and the closing tag mean anything.
  const code = source
    .trim()
    .replaceAll("&", "&amp;")
    .replace(/<(?=\/)/g, "&lt;");
  return `{{Pipwise|<nowiki>${code}</nowiki>${named}}}`;
}

export function frameSnippet(title: string, fragment: string, page = "index.html"): string {
  return `<iframe${attributes({
    src: `${page}?compact#${fragment}`,
    title: oneLine(title),
    sandbox: "allow-scripts allow-popups",
    loading: "lazy",
    style: "width:100%;height:600px;border:0",
  })}></iframe>`;
}
