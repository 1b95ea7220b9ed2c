/** The public address of a copy of the page, as a person gives it. */

/** The page's address, ending in "/" or a file's name. Undefined unless it is a web address without a password. */
export function readAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/^[/.]|[\s\\]/.test(text)) return undefined;
  try {
    const url = new URL(/^[a-z][a-z\d+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`);
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
    if (!/^[\w.-]+$|^\[/.test(url.hostname)) return undefined;
    // The widget's script stands beside the page, and is the address that a site's owner has at hand.
    const path = url.pathname.replace(/\/embed\.js\/?$/i, "/");
    return url.origin + path + (/\/$|\.html?$/i.test(path) ? "" : "/");
  } catch {
    return undefined;
  }
}
