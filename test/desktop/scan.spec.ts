import { FakeCamera } from "../e2e/fake-camera.ts";
import { expect, test } from "./fixture.ts";

test("the Scan screen, and no other, has the camera, and names a card", async ({ desktop }) => {
  test.slow();
  const camera = new FakeCamera();
  try {
    camera.show({ title: "Llanowar Elves" });
    const { page } = await desktop.launch(...camera.args);
    const ask = (wanted: MediaStreamConstraints) =>
      page.evaluate(
        (media) =>
          navigator.mediaDevices.getUserMedia(media).then(
            () => "granted",
            ({ name }) => name,
          ),
        wanted,
      );
    await expect(page.getByRole("link", { name: "Scan", exact: true })).toBeVisible();
    expect(await ask({ video: true })).toBe("NotAllowedError");

    await page.getByRole("link", { name: "Scan", exact: true }).click();
    await page.getByRole("button", { name: "Start the camera" }).click();
    const items = page.getByRole("list", { name: "Scanned cards" }).getByRole("listitem");
    await expect(items).toHaveText([/^Llanowar Elves/], { timeout: 60_000 });
    expect(await ask({ video: true, audio: true })).toBe("NotAllowedError");
  } finally {
    await desktop.kill();
    camera.dispose();
  }
});
