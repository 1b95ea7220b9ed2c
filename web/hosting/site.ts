/** What the page and its service worker agree on. */

/** The name of the meta tag that marks the page as Pipwise and holds its release. */
export const RELEASE_TAG = "pipwise-release";

/** Whether `address` is the index page of `folder`, which ends in a slash, with any query and fragment. */
export function isIndexOf(folder: string, address: string): boolean {
  const page = address.replace(/[?#].*/, "");
  return page === folder || page === `${folder}index.html`;
}
