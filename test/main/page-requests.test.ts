import { expect, it } from "vitest";
import { PageRequests } from "../../src/main/page-requests.ts";

it("keeps a request until there is a page, and gives later ones to the page that replaced it", async () => {
  const requests = new PageRequests();
  requests.send({ type: "go", path: "/early" });
  const first = requests.follow();
  expect((await first.next()).value).toEqual({ type: "go", path: "/early" });

  const [stale, reloaded] = [first.next(), requests.follow().next()];
  requests.send({ type: "go", path: "/late" });
  expect([(await stale).done, (await reloaded).value]).toEqual([true, { type: "go", path: "/late" }]);
});
