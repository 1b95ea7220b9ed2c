/** Draws a widget in the shadow root of its element. */
import viewStyles from "pipwise-web:view-styles";
import styles from "pipwise-web:widget-styles";
import { render } from "preact";
import { readMarkup } from "./markup.ts";
import { lend } from "./page_definitions.ts";
import { SharedClient } from "./shared_client.ts";
import { type Shown, Waiting, Widget } from "./widget.tsx";

let client: SharedClient | undefined;
/** A constructed sheet is parsed once for all widgets, and needs no `style-src` in the page's policy. */
let sheet: CSSStyleSheet | undefined;

/** The element's own content is never touched: the shadow root hides it, or shows it through a slot. */
function rootOf(element: Element): ShadowRoot {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(viewStyles + styles);
  }
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  return root;
}

export function showWaiting(element: Element): void {
  render(<Waiting />, rootOf(element));
}

/** The widget follows changes to its element until the function that is returned stops it. */
export function start(element: Element, onShown?: (now: Shown) => void): () => void {
  const root = rootOf(element);
  function draw(): void {
    const markup = readMarkup(element);
    lend(element, markup.view === "definitions" ? markup.source : undefined);
    client ??= new SharedClient();
    // The key keeps what a reader has typed or opened, unless the formula or an option has changed.
    render(<Widget key={JSON.stringify(markup)} markup={markup} client={client} onShown={onShown} />, root);
  }
  const changes = new MutationObserver(draw);
  changes.observe(element, { attributes: true, characterData: true, childList: true, subtree: true });
  draw();
  return () => {
    changes.disconnect();
    lend(element);
    render(<slot />, root);
  };
}
