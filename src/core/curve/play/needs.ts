import { MANA_TYPES, type Palette } from "../../cards/mana-cost.ts";
import type { Traits } from "../../rules/traits.ts";
import { purposeOf } from "./purpose.ts";
import type { Seen } from "./sight.ts";

/** The colours that the cards in hand ask for, against the sources that there are. A rule of thumb, not a payment. */
export class ColourNeeds {
  readonly #wanted = [0, 0, 0, 0, 0, 0];
  readonly #had = [0, 0, 0, 0, 0, 0];
  sources = 0;

  constructor(spells: readonly Seen[], permanents: readonly Traits[]) {
    for (const { face } of spells) {
      for (const { palette, or } of face.cost?.pips ?? []) {
        const type = 31 - Math.clz32(palette);
        if (!or) this.#wanted[type] = Math.max(this.#wanted[type], pipsOf(face, palette));
      }
    }
    for (const permanent of permanents) this.add(permanent);
  }

  add(source: Traits): void {
    const { colours } = purposeOf(source);
    if (colours === 0) return;
    this.sources++;
    for (let type = 0; type < MANA_TYPES.length; type++) if (colours & (1 << type)) this.#had[type]++;
  }

  /** How much one more source of these would help, from 0 to below 1. */
  gain(colours: Palette): number {
    let gain = 0;
    for (let type = 0; type < MANA_TYPES.length; type++) {
      const [wanted, had] = [this.#wanted[type], this.#had[type]];
      if (colours & (1 << type)) gain += (wanted > had ? 10 : wanted > 0 ? 2 : type < 5 ? 1 : 0) / (1 + had);
    }
    return gain / (gain + 10);
  }

  /** Whether each of its colours is there, with one more source of `extra`. */
  covers(face: Traits, extra: Palette): boolean {
    for (const { palette, or } of face.cost?.pips ?? []) {
      let had = extra & palette ? 1 : 0;
      for (let type = 0; type < MANA_TYPES.length; type++) if (palette & (1 << type)) had += this.#had[type];
      if (!or && had < pipsOf(face, palette)) return false;
    }
    return true;
  }
}

function pipsOf({ cost }: Traits, palette: Palette): number {
  let count = 0;
  for (const pip of cost?.pips ?? []) if (pip.palette === palette) count++;
  return count;
}
