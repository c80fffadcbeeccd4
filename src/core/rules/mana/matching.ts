import { EVERY_TYPE, type Palette } from "../../cards/mana-cost.ts";
import { GENERIC_ONLY, type ManaSource, type Offer } from "./sources.ts";

/** A mana cost with every choice made. */
export interface Bill {
  readonly generic: number;
  readonly pips: readonly Palette[];
}

export interface Use {
  readonly source: ManaSource;
  readonly offer: Offer;
  /** By unit: what it pays, as the pip's palette. 0 for one left over, and negative where it feeds another source. */
  readonly pays: Palette[];
}

export const ANYTHING: Palette = EVERY_TYPE | GENERIC_ONLY;

interface Want {
  readonly palette: Palette;
  /** The use that it feeds, which only earlier uses can. The bill itself comes after them all. */
  readonly before: number;
}

interface Unit {
  readonly palette: Palette;
  readonly use: number;
  /** It can pay for another source. */
  readonly feeds: boolean;
  want: Want | undefined;
  tried: Want | undefined;
}

function addWants(wants: Want[], pips: readonly Palette[], generic: number, anything: Palette, before: number): void {
  for (const palette of pips) wants.push({ palette, before });
  for (let count = 0; count < generic; count++) wants.push({ palette: anything, before });
}

/** Finds the want a unit, moving others' along an augmenting path if need be. */
function satisfy(want: Want, units: readonly Unit[], uses: number, root: Want): boolean {
  for (let pass = 0; pass < 2; pass++) {
    for (const unit of units) {
      if ((unit.palette & want.palette) === 0 || unit.use >= want.before || (!unit.feeds && want.before < uses))
        continue;
      if (unit.want) {
        if (pass === 0 || unit.tried === root) continue;
        unit.tried = root;
        if (!satisfy(unit.want, units, uses, root)) continue;
      }
      unit.want = want;
      return true;
    }
  }
  return false;
}

/** Fills in what each unit pays. False when the uses cannot cover the bill. Those that take mana must come last. */
export function match(bill: Bill, uses: readonly Use[]): boolean {
  const wants: Want[] = [];
  const units: Unit[] = [];
  addWants(wants, bill.pips, bill.generic, ANYTHING, uses.length);
  uses.forEach(({ offer: { input, only, by, units: made } }, use) => {
    if (input)
      addWants(
        wants,
        input.pips.map(({ palette }) => palette),
        input.generic,
        EVERY_TYPE,
        use,
      );
    for (const palette of made)
      units.push({
        palette,
        use,
        feeds: !only && by !== "tapping" && by !== "delve",
        want: undefined,
        tried: undefined,
      });
  });
  if (wants.length > units.length) return false;
  for (const want of wants) if (!satisfy(want, units, uses.length, want)) return false;
  for (const { use, want } of units)
    uses[use].pays.push(!want ? 0 : want.before < uses.length ? -want.palette : want.palette);
  return true;
}
