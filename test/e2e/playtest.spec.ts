import { expect, test } from "./fixture.ts";

const exact = (name) => ({ name, exact: true });

test("stops and reruns a playtest, plays on from a replay by hand, and compares two revisions", async ({
  app,
  page,
}) => {
  const button = (name) => page.getByRole("button", exact(name));
  const region = (name) => page.getByRole("region", exact(name));
  const type = async (name, text) => {
    await page.getByRole("textbox", exact(name)).fill(text);
    await page.keyboard.press("Tab");
  };
  await app.open("/workshop");
  await button("Open a copy of Market Town").click();
  await expect(page).toHaveURL(/games\/market-town/);
  await app.open("/workshop/games/market-town/playtest");
  await expect(button("Compare…")).toBeDisabled();

  await type("Games", "100000");
  await button("Simulate").click();
  await button("Stop").click();
  await expect(region("This run was stopped")).toBeVisible();
  await type("Games", "60");
  await button("Simulate").click();
  await expect(region("Balance by seat")).toContainText("60 games");
  await expect(region("Dead cards")).toContainText("Foreman");

  await page.getByRole("link", exact("Replay game 2")).click();
  await expect(region("Shared")).toContainText("8× County");
  await region("Choices").getByRole("button", exact("Buy Bog")).click();
  await expect(region("Shared")).toContainText("9× Bog");
  await button("To the start").click();
  await button("To the end of the line").click();
  await expect(region("Selected choice")).toContainText(/wins: /);

  await app.open("/workshop/games/market-town");
  await type("Players", "3");
  await app.open("/workshop/games/market-town/playtest");
  await expect(page.getByText("The game has changed since this run.")).toBeVisible();
  await button("Compare…").click();
  await page.getByRole("menuitem", { name: "Add the game" }).click();
  await expect(region("Balance by seat").getByRole("row", { name: "Seat 3" })).toContainText("New");
});
