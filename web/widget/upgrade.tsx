/** Finds the widgets of a document, now and later, and starts each when it comes near the view. */
import styles from "pipwise-web:widget-styles";
import { render } from "preact";
import { readMarkup } from "./markup.ts";
import { SharedClient } from "./shared_client.ts";
import { Waiting, Widget } from "./widget.tsx";

const CLASSED = "div.pipwise, span.pipwise";
/** How far outside the view a widget starts, so that it is usually ready before it is seen. */
const LOOKAHEAD = "400px";

const client = new SharedClient();
/** A constructed sheet is parsed once for all widgets, and needs no `style-src` in the page's policy. */
const sheet = new CSSStyleSheet();
/** For each running widget, the function that stops it. */
const running = new WeakMap<Element, () => void>();

/** The element's own content is never touched: the shadow root hides it, or shows it through a slot. */
function rootOf(element: Element): ShadowRoot {
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  return root;
}

function start(element: Element): () => void {
  const root = rootOf(element);
  function draw(): void {
    const markup = readMarkup(element);
    // The key keeps what a reader has typed or opened, unless the formula or an option has changed.
    render(<Widget key={JSON.stringify(markup)} markup={markup} client={client} />, root);
  }
  const changes = new MutationObserver(draw);
  changes.observe(element, { attributes: true, characterData: true, childList: true, subtree: true });
  draw();
  return () => {
    changes.disconnect();
    render(<slot />, root);
  };
}

const nearView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !target.isConnected || running.has(target)) continue;
      nearView.unobserve(target);
      running.set(target, start(target));
    }
  },
  { rootMargin: LOOKAHEAD },
);

/** Call it after an element was added, moved or removed. One that was only moved keeps its state. */
function follow(element: Element): void {
  if (element.isConnected) {
    if (running.has(element)) return;
    render(<Waiting />, rootOf(element));
    nearView.observe(element);
    return;
  }
  nearView.unobserve(element);
  running.get(element)?.();
  running.delete(element);
}

function followWithin(node: Node): void {
  if (!(node instanceof Element)) return;
  if (node.matches(CLASSED)) follow(node);
  node.querySelectorAll(CLASSED).forEach(follow);
}

class OddsElement extends HTMLElement {
  connectedCallback(): void {
    follow(this);
  }

  disconnectedCallback(): void {
    // A move is a removal and then an insertion.
    queueMicrotask(() => follow(this));
  }
}

export function upgradeAll(): void {
  sheet.replaceSync(styles);
  customElements.define("pipwise-odds", OddsElement);
  new MutationObserver((records) => {
    for (const { addedNodes, removedNodes } of records) [...addedNodes, ...removedNodes].forEach(followWithin);
  }).observe(document, { childList: true, subtree: true });
  followWithin(document.documentElement);
}
