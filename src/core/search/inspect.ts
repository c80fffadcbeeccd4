import { viewOf } from "../rules/view.ts";
import type { Path, Prospect, SearchDetail, SearchRequest } from "./detail.ts";
import { Exploration } from "./exploration.ts";
import { ledgersOf, type SearchFold } from "./ledger.ts";
import { childNode, rootNode } from "./nodes.ts";
import { replay } from "./replay.ts";
import type { Scenario } from "./scenario.ts";
import type { Spot } from "./tree.ts";
import { Visits } from "./visits.ts";

const TOP_CARDS = 5;
/** Shared among a node's children, to answer in a few seconds. */
const PROSPECT_STATES = 150_000;

const latestVisits = new WeakMap<Scenario, { readonly game: number; readonly visits: Visits }>();

function visitsOf(scenario: Scenario, folds: readonly SearchFold[], game: number): Visits {
  const latest = latestVisits.get(scenario);
  if (latest?.game === game) return latest.visits;
  const visits = new Visits(scenario, ledgersOf(scenario.spec.settings, folds)[game]);
  latestVisits.set(scenario, { game, visits });
  return visits;
}

/** Nothing for a path that ends where a card throws. Paths that share a start are replayed together. */
function spotsAt(scenario: Scenario, game: number, paths: readonly Path[]): (Spot | undefined)[] {
  const known = new Map<string, Spot | undefined>([["", replay(scenario, game, []).last]]);
  const at = (path: Path): Spot | undefined => {
    const key = path.join();
    if (!known.has(key)) {
      const [parent, index] = [at(path.slice(0, -1)), path[path.length - 1]];
      // It refuses a path that the game does not have.
      if (!parent?.choices[index]) replay(scenario, game, path);
      known.set(key, parent && childOf(scenario, parent, index));
    }
    return known.get(key);
  };
  return paths.map(at);
}

function childOf({ tree }: Scenario, parent: Spot, index: number): Spot | undefined {
  try {
    return tree.child(parent, index);
  } catch {
    return undefined;
  }
}

function boardAt(scenario: Scenario, game: number, path: Path): SearchDetail<"board"> {
  const [spot, parent] = spotsAt(scenario, game, [path, path.slice(0, -1)]);
  const { state } = spot ?? (parent as Spot);
  const top = state.zone("library", 0).slice(-TOP_CARDS).reverse();
  const before = parent && path.length > 0 ? viewOf(parent.state, 0) : undefined;
  return { view: viewOf(state, 0), before, top: top.map((ref) => state.object(ref).card.name) };
}

/** Each child is given a little, and then those still open share what is left. */
function prospectsAt(scenario: Scenario, game: number, path: Path): Prospect[] {
  const [parent] = spotsAt(scenario, game, [path]);
  const searches = (parent?.choices ?? []).map((_, index) => {
    const spot = childOf(scenario, parent as Spot, index);
    return spot && new Exploration(scenario.tree, spot, { order: "best", wants: "joint" });
  });
  let open = searches.filter((search) => search !== undefined);
  for (let left = PROSPECT_STATES; open.length > 0 && left > open.length; ) {
    const share = Math.ceil(left / open.length / 2) + 100;
    open = open.filter((search) => {
      const before = search.states;
      const stopped = search.run({ states: before + share });
      left -= search.states - before;
      return stopped !== undefined;
    });
  }
  return searches.map((search, index) => {
    if (search?.joint) return { finding: "met", line: [...path, index, ...(search.line as Path)] };
    return {
      finding: !search || open.includes(search) || search.bounded || search.bugCount > 0 ? "unknown" : "missed",
    };
  });
}

function textOf(scenario: Scenario, game: number, path: Path): string {
  const parents = spotsAt(
    scenario,
    game,
    [...path.keys(), path.length].map((depth) => path.slice(0, depth)),
  );
  const nodes = [
    rootNode(scenario, game),
    ...path.map((index, depth) => childNode(scenario, parents[depth] as Spot, index)),
  ];
  const lines = nodes.flatMap(({ turn, label, followed, end }, at) => [
    ...(at > 0 && turn !== nodes[at - 1].turn ? ["", `Turn ${turn}`] : []),
    `${label}${followed.length > 0 ? `. ${followed.join(". ")}` : ""}.`,
    ...(end ? ["", end.why] : []),
  ]);
  return lines.join("\n");
}

export function inspect(scenario: Scenario, folds: readonly SearchFold[], request: SearchRequest): SearchDetail {
  const { settings } = scenario.spec;
  const fairly = settings.fair || settings.opener !== undefined;
  if (request.what === "games") return ledgersOf(settings, folds).map((ledger) => ledger.row(fairly));
  const { game } = request;
  switch (request.what) {
    case "children": {
      const parents = spotsAt(scenario, game, request.paths);
      const children = parents.map(
        (parent) => parent?.choices.map((_, index) => childNode(scenario, parent, index)) ?? [],
      );
      return { root: rootNode(scenario, game), children };
    }
    case "visits": {
      const parents = spotsAt(scenario, game, request.paths);
      const visits = visitsOf(scenario, folds, game);
      return parents.map(
        (parent, at) => parent?.choices.map((_, index) => visits.of([...request.paths[at], index])) ?? [],
      );
    }
    case "board":
      return boardAt(scenario, game, request.path);
    case "prospects":
      return prospectsAt(scenario, game, request.path);
    case "text":
      return textOf(scenario, game, request.path);
  }
}
