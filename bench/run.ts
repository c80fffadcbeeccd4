// `npm run bench [-- WORD…]` runs the measurements whose file or name holds a word. It exits 1 if a target is missed.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import type { Figure, Measurement } from "./measurement.ts";

const amount = (value: number, unit: string): string =>
  `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;

function holds({ value, target, fault }: Figure): boolean {
  if (fault !== undefined) return false;
  return target === undefined || ("atMost" in target ? value <= target.atMost : value >= target.atLeast);
}

function printFigure(figure: Figure): string {
  const { name, value, unit, target, baseline, fault, note } = figure;
  const bound =
    target && ("atMost" in target ? `≤ ${amount(target.atMost, unit)}` : `≥ ${amount(target.atLeast, unit)}`);
  const remarks = [baseline && `${baseline.name}: ${amount(baseline.value, unit)}`, fault, note].filter(Boolean);
  const verdict = holds(figure) ? (target ? "ok" : "") : "MISS";
  return [verdict.padEnd(4), name.padEnd(52), amount(value, unit).padStart(12), (bound ?? "").padEnd(12), ...remarks]
    .join("  ")
    .trimEnd();
}

const words = process.argv.slice(2);
const figures: Figure[] = [];
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);

for (const file of readdirSync(import.meta.dirname).filter((name) => name.endsWith(".bench.ts"))) {
  const { measurements }: { measurements: readonly Measurement[] } = await import(`./${file}`);
  for (const measurement of measurements) {
    if (words.length > 0 && !words.some((word) => `${file} ${measurement.name}`.includes(word))) continue;
    for (const figure of await measurement.measure()) {
      figures.push(figure);
      console.log(printFigure(figure));
    }
  }
}

if (figures.length === 0) console.error(`No measurement matches ${words.join(" or ")}.`);
process.exitCode = figures.length === 0 ? 2 : Number(!figures.every(holds));
