import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export const rated = (name, rate, games = 1000) => ({
  name,
  ever_drawn_win_rate: rate,
  ever_drawn_game_count: games,
  avg_pick: 3,
});

/** Answers as 17Lands' feed does, on loopback. Change `status` or `body` to have it misbehave. */
export async function seventeenLands(data) {
  const site = { url: "", asked: [], status: 200, body: JSON.stringify({ notes: "Be kind.", data }), close: () => {} };
  const server = createServer((request, response) => {
    site.asked.push(request.url);
    response.writeHead(site.status, { Connection: "close" }).end(site.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  site.close = () => void server.close();
  return site;
}
