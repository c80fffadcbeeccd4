/** Up to four lines above an object. One that starts with a number may be a card, and is no title. */
const TITLE = /^(?:\s*[^\s\d{[][^\n]*\n){1,4}(?=\s*\{)/;

/** The text with any title above its JSON blanked out, so that lines and positions stay as they were. */
export function withoutTitle(text: string): string {
  return text.replace(TITLE, (title) => title.replace(/\S/g, " "));
}
