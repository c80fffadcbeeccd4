import { expect, it } from "vitest";
import { mapQuad, rectangle } from "../../../src/core/scan/geometry.ts";
import type { Scene, Sighting } from "../../../src/core/scan/sighting.ts";
import { Tracker } from "../../../src/core/scan/tracker.ts";

/** `A` is a card and `a` a doubt about it, `#` an unread shape and `.` nothing. Each `>` moves the next to the right. */
function sceneOf(frame: string): Scene {
  const placed = [...frame.matchAll(/(>*)([^>.])/g)].map(([, moves, mark]) => ({
    mark,
    outline: mapQuad(rectangle(63, 88), ({ x, y }) => ({ x: x + 100 * moves.length, y })),
  }));
  const sightings = placed
    .filter(({ mark }) => mark !== "#")
    .map(
      ({ mark, outline }): Sighting => ({
        outline,
        candidates: [{ name: mark.toUpperCase(), confidence: mark === mark.toUpperCase() ? 0.99 : 0.5 }],
      }),
    );
  return { sightings, shapes: placed.map(({ outline }) => outline) };
}

function arrivalsIn(frames: string, msApart = 400) {
  const tracker = new Tracker();
  const arrivals = frames.split(" ").flatMap((frame, at) => tracker.follow(sceneOf(frame), at * msApart));
  return arrivals
    .map(
      ({
        showing,
        sighting: {
          candidates: [{ name, confidence }],
        },
      }) => `${confidence > 0.9 ? name : name.toLowerCase()}${showing}`,
    )
    .join(" ");
}

it.each([
  ["a card that stays", "A A A A A A A A", "A1"],
  ["a glimpse", "A . . . .", ""],
  ["a card that never rests", "A >A >>A >>>A", ""],
  ["a card that moves once it is added", "A A >A >>A >>A >>A", "A1"],
  ["a card that is shown twice", "A A . . . A A", "A1 A2"],
  ["a card that is hidden for a moment", "A A . . A A A", "A1"],
  ["a card that is in view but unreadable", "A A # # # # # # A A", "A1"],
  ["a card that turns doubtful", "A A a b a a a A A", "A1"],
  ["a card laid on another, and then the first again", "A A B B B A A", "A1 B2 A3"],
  ["two copies side by side", "A A A>A A>A A>A", "A1 A2"],
  ["one frame's misreading", "A B A A A", "A1"],
  ["a doubt", "a a a a a a a", "a1"],
  ["a doubt that clears", "a a a a A A A", "a1 A1"],
])("counts %s", (_, frames, expected) => {
  expect(arrivalsIn(frames)).toBe(expected);
});

it("does not take a few quick frames for a card's leaving", () => {
  expect(arrivalsIn("A A . . . . . A A", 100)).toBe("A1");
});
