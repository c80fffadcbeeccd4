import { join } from "node:path";
import {
  type Figure,
  type Measurement,
  median,
  poolHome,
  ROOT,
  runNode,
  SYNC_FROM_POOL,
  scratchFolder,
} from "./measurement.ts";

const QUERIES = [
  "elves",
  '!"Sol Ring"',
  "t:land -t:basic produces:g",
  'o:"draw a card"',
  'fo:"flying" -o:"flying"',
  'o:"~ enters tapped" t:land',
  "kw:flying c:w mv<=3 f:modern r>=rare",
  "id:simic (otag:ramp or otag:removal) is:permanent",
  "m:{W}{W} or devotion:{G}{G}{G}",
  "pow>tou -is:vanilla",
  't:creature (o:"search your library" or o:"look at the top" or o:"reveal the top") -c:g',
];

function measureSync(): Figure[] {
  const home = scratchFolder();
  const sync = runNode([join(ROOT, "bin/foretell.js"), ...SYNC_FROM_POOL], home);
  const parseAll = `globalThis.kept = process.argv.slice(1).map((file) =>
    zlib.gunzipSync(fs.readFileSync(file)).toString().trim().split("\\n").map((line) => JSON.parse(line)))`;
  const plain = runNode(["-e", parseAll, ...SYNC_FROM_POOL.filter((word) => word.endsWith(".gz"))], home);
  const baseline = (value: number): Figure["baseline"] => ({ name: "only parsing the files whole", value });
  return [
    {
      name: "sync from files",
      value: sync.seconds,
      unit: "s",
      target: { atMost: 20 },
      baseline: baseline(plain.seconds),
    },
    {
      name: "sync, peak memory",
      value: sync.megabytes,
      unit: "MB",
      target: { atMost: 400 },
      baseline: baseline(plain.megabytes),
    },
  ];
}

function cold(times: number, ...args: string[]): number {
  return median(times, () => Number(runNode([join(import.meta.dirname, "cards-cold.ts"), ...args], poolHome()).stdout));
}

function measureQueries(): Figure[] {
  const [slowest] = QUERIES.map((query) => ({ query, ms: cold(3, "search", query) })).sort((a, b) => b.ms - a.ms);
  return [
    {
      name: `slowest of ${QUERIES.length} card queries, cold`,
      value: slowest.ms,
      unit: "ms",
      target: { atMost: 100 },
      baseline: { name: "matching card by card", value: cold(1, "card-by-card", slowest.query) },
      note: slowest.query,
    },
    { name: "open the index and read 100 cards, cold", value: cold(5, "read"), unit: "ms" },
    { name: "nearest name, cold", value: cold(5, "nearest", "Lightening Blot"), unit: "ms" },
  ];
}

export const measurements: Measurement[] = [
  { name: "sync", measure: measureSync },
  { name: "queries", measure: measureQueries },
];
