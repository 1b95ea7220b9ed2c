/** What the gadget uses of MediaWiki's own script. */
declare const mw: {
  hook(name: string): { add(handler: (content: { find(selector: string): { length: number } }) => void): void };
  loader: { load(address: string): void; using(module: string, ready: () => void): void };
  util: { getUrl(title: string, query: Record<string, string>): string };
};
