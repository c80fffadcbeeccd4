const HOSTS = ["scryfall.com", "www.17lands.com", "company.wizards.com", "magic.wizards.com"];

/** Whether a link may be opened in the user's browser. */
export function isTrustedLink(link: string): boolean {
  if (!URL.canParse(link)) return false;
  const { protocol, host, username, password } = new URL(link);
  return protocol === "https:" && HOSTS.includes(host) && username === "" && password === "";
}
