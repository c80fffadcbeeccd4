import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Archidekt's and Moxfield's APIs on loopback. A number is a status, and any other path gets Cloudflare's 403. */
export async function startDeckSites(replies: Record<string, object | string | number>) {
  const server = createServer(({ url = "" }, response) => {
    const reply = replies[url] ?? 403;
    if (typeof reply === "number") response.writeHead(reply).end("<html>Just a moment</html>");
    else response.end(typeof reply === "string" ? reply : JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    env: { FORETELL_ARCHIDEKT_URL: url, FORETELL_MOXFIELD_URL: url },
    close: () => void server.close().closeAllConnections(),
  };
}

export function archidektDeck(name: string, cards: Record<string, number>) {
  const lines = Object.entries(cards).map(([name, quantity]) => ({ quantity, card: { oracleCard: { name } } }));
  return { name, deckFormat: 2, cards: lines };
}
