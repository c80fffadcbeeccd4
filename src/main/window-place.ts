import { readFileSync } from "node:fs";
import { z } from "zod";
import { orRefusal } from "../core/refusal.ts";
import { putInPlace, writeWhole } from "../service/put-in-place.ts";

const place = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximised: z.boolean() });

export type Place = z.infer<typeof place>;
type Area = Omit<Place, "maximised">;

const within = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

function overlap(a: Area, b: Area): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** Brings a window wholly onto the screen that has most of it, or onto the first if its own has been unplugged. */
export function onScreen(saved: Place, screens: readonly Area[]): Place {
  const screen = screens.reduce((best, next) => (overlap(saved, next) > overlap(saved, best) ? next : best));
  const [width, height] = [Math.min(saved.width, screen.width), Math.min(saved.height, screen.height)];
  const x = within(saved.x, screen.x, screen.x + screen.width - width);
  const y = within(saved.y, screen.y, screen.y + screen.height - height);
  return { x, y, width, height, maximised: saved.maximised };
}

/** Nothing on a first launch, or if the file is damaged. */
export function readPlace(file: string): Place | undefined {
  try {
    return place.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return undefined;
  }
}

/** A full disk is no reason to keep a window from closing. */
export function savePlace(file: string, last: Place): void {
  orRefusal(() => putInPlace(file, (draft) => writeWhole(draft, JSON.stringify(last))));
}
