import { expect, it } from "vitest";
import { isTrustedLink } from "../../src/main/external-links.ts";

it.each([
  ["https://scryfall.com/docs/syntax", true],
  ["https://company.wizards.com/en/legal/fancontentpolicy", true],
  ["http://scryfall.com/", false],
  ["https://scryfall.com.example/", false],
  ["https://scryfall.com@elsewhere.example/", false],
  ["file:///decks/elves.txt", false],
  ["not a link", false],
])("%s is trusted: %s", (link, trusted) => {
  expect(isTrustedLink(link)).toBe(trusted);
});
