import { expect, it } from "vitest";
import { pageHeaders } from "../../src/service/page-headers.ts";

it("allows eval to the scanner's worker alone", () => {
  const paths = [
    "/",
    "/index.html",
    "/assets/scan-screen-Ab1.js",
    "/assets/scan-worker-Ab1.js",
    "/?/assets/scan-worker-a.js",
  ];
  const allowed = paths.filter((path) => pageHeaders(path)["Content-Security-Policy"].includes("unsafe-eval"));
  expect(allowed).toEqual(["/assets/scan-worker-Ab1.js"]);
});
