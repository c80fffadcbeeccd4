// A scheme of its own gives the page an origin and headers. A page on file: could read any other file.
export const SCHEME = "foretell";
export const APP_URL = `${SCHEME}://app/`;

/** Whether a message came from the app's own page, and not from a frame inside it or a page elsewhere. */
export function isAppPage(frame: { readonly url: string; readonly parent: unknown } | null): boolean {
  return frame !== null && frame.parent === null && frame.url.startsWith(APP_URL);
}
