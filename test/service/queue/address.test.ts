import { expect, it } from "vitest";
import { orRefusal, type Refusal } from "../../../src/core/refusal.ts";
import { parseAddress } from "../../../src/service/queue/address.ts";

it.each([
  ["redis://studio", { url: "redis://studio", host: "studio", port: 6379, db: 0, tls: false, password: undefined }],
  [" REDISS://studio:7000/3\n", { url: "rediss://studio:7000/3", port: 7000, db: 3, tls: true }],
  ["redis://:s%2Fe@cret@[::1]:7000/", { url: "redis://[::1]:7000/", host: "::1", password: "s/e@cret" }],
  ["redis://ann:secret@studio", { url: "redis://ann@studio", username: "ann", password: "secret" }],
])("reads %j", (text, address) => {
  expect(parseAddress(text)).toMatchObject(address);
});

it("takes a password from elsewhere only when the address has none", () => {
  expect(parseAddress("redis://ann@studio", { password: "other" }).password).toBe("other");
  expect(parseAddress("redis://:own@studio", { password: "other" }).password).toBe("own");
});

it.each([
  ["studio:7000", "does not start with"],
  ["https://:secret@studio", "does not start with"],
  ["redis://:secret/@studio", "is not a URL"],
  ["redis://ann:12#secret@studio", "has more after its host"],
  ["redis://studio?password=secret", "has more after its host"],
  ["redis://:secret%@studio", "has a %"],
  ["redis://secret@studio", "names a user but no password"],
  ["redis://", "names no host"],
  [`redis://:${"secret".repeat(400)}@studio`, "is longer than"],
])("refuses bad address %$ without quoting it", (text, cause) => {
  const { message } = orRefusal(() => parseAddress(text)) as Refusal;
  expect(message).toContain(cause);
  expect(message).not.toContain("secret");
});

it("refuses an authority that is no certificate, or that would go unused", () => {
  expect(() => parseAddress("rediss://studio", { ca: "hello" })).toThrow("holds no certificate");
  expect(() => parseAddress("redis://studio", { ca: "hello" })).toThrow("is not encrypted");
});
