import { createStore, type StoreApi } from "zustand";
import type { Path, Prospect } from "../../core/search/detail.ts";
import { type Branch, inDrawnOrder, leadsTo, lineTo } from "./branch.ts";
import { type GameSource, MAX_PATHS } from "./game-source.ts";

interface TreeState {
  /** Absent until the first answer. */
  readonly root?: Branch;
  readonly selected?: Branch;
  /** Grows whenever a branch opens or closes. */
  readonly shape: number;
  /** Grows whenever more is learnt about a branch. */
  readonly detail: number;
  readonly expanding: boolean;
  /** The search's own account of the branches is on its way. */
  readonly awaitingVisits: boolean;
  readonly failure?: unknown;
}

/** The part of a game's tree that has been loaded, and the cursor in it. */
export class GameTree {
  readonly source: GameSource<unknown>;
  readonly line: Path;
  readonly store: StoreApi<TreeState> = createStore<TreeState>(() => ({
    shape: 0,
    detail: 0,
    expanding: false,
    awaitingVisits: false,
  }));
  /** The game's own line, and then every winning line that has been found since. */
  readonly #guides: Path[];
  readonly #unvisited: Branch[] = [];
  #life = new AbortController();
  /** Open only because it is selected. */
  #peeked?: Branch;
  /** A line that is being played back, until the cursor leaves it. */
  #retraced?: Path;
  #expansion = 0;

  constructor(source: GameSource<unknown>, line: Path) {
    this.source = source;
    this.line = line;
    this.#guides = [line];
  }

  /** Loads the game's line and selects its start. Returns what stops all further work. */
  start(): () => void {
    const life = new AbortController();
    this.#life = life;
    void this.#attempt(async () => {
      const { root: node } = await this.source.children([]);
      const root: Branch = { node, path: [], onLine: true, open: false };
      await this.#loadAlong(root, this.line);
      if (life.signal.aborted) return;
      this.store.setState({ root });
      await this.select(root);
    });
    return () => {
      life.abort();
      this.stopExpanding();
    };
  }

  /** Resolves once its children are in view. */
  async select(branch: Branch): Promise<void> {
    const line = lineTo(branch);
    if (this.#peeked && !line.includes(this.#peeked)) this.#peeked.open = false;
    if (this.#peeked !== branch) this.#peeked = branch.open ? undefined : branch;
    if (this.#retraced && !(leadsTo(branch.path, this.#retraced) && branch.path.length < this.#retraced.length))
      this.#retraced = undefined;
    for (const step of line) step.open = true;
    this.store.setState({ selected: branch });
    this.#reshape();
    await this.#attempt(() => this.#load([branch]));
  }

  async reveal(path: Path): Promise<void> {
    const { root } = this.store.getState();
    if (root) await this.#attempt(async () => this.select(await this.#loadAlong(root, path)));
  }

  toggle(branch: Branch): void {
    const { selected } = this.store.getState();
    if (this.#peeked === branch) this.#peeked = undefined;
    branch.open = !branch.open;
    if (!branch.open && selected && lineTo(selected).includes(branch)) this.store.setState({ selected: branch });
    this.#reshape();
    void this.#attempt(() => this.#load([branch]));
  }

  /** A known line through a branch, to its end: the game's own if it can be. */
  guideThrough({ path }: Branch): Path | undefined {
    return this.#retraced && leadsTo(path, this.#retraced) && path.length < this.#retraced.length
      ? this.#retraced
      : this.#guides.find((guide) => leadsTo(path, guide));
  }

  /** The child that carries on along a known line. */
  onward(branch: Branch): Branch | undefined {
    const index = this.guideThrough(branch)?.[branch.path.length];
    return index === undefined ? undefined : branch.children?.[index];
  }

  /** Back to the root, to go the same way again. */
  rewind(): void {
    const { root, selected } = this.store.getState();
    if (!root || !selected) return;
    this.#retraced = selected.path;
    void this.select(root);
  }

  async walk(direction: "back" | "on" | "up" | "down"): Promise<void> {
    const { selected } = this.store.getState();
    if (!selected) return;
    const siblings = selected.parent ? inDrawnOrder(selected.parent) : [];
    const row = siblings.indexOf(selected);
    const onward = this.onward(selected) ?? selected.children?.[0];
    const next = { back: selected.parent, on: onward, up: siblings[row - 1], down: siblings[row + 1] }[direction];
    if (next) await this.select(next);
  }

  /** Opens what is below a branch, level by level, until `levels` are open or `most` more nodes are in view. */
  async expand(from: Branch, levels: number, most: number): Promise<void> {
    const expansion = ++this.#expansion;
    this.#peeked = undefined;
    this.store.setState({ expanding: true });
    await this.#attempt(async () => {
      const queue = [from];
      for (let room = most; queue.length > 0 && room > 0 && expansion === this.#expansion; ) {
        const batch: Branch[] = [];
        while (queue.length > 0 && room > 0 && batch.length < MAX_PATHS) {
          const branch = queue.shift() as Branch;
          if (!branch.open) room -= branch.node.children;
          batch.push(branch);
        }
        for (const branch of batch) branch.open = true;
        await this.#load(batch);
        this.#reshape();
        const below = batch.flatMap(({ children = [] }) => children);
        queue.push(...below.filter(({ node, path }) => node.children > 0 && path.length < from.path.length + levels));
      }
    });
    if (expansion === this.#expansion) this.stopExpanding();
  }

  stopExpanding(): void {
    this.#expansion++;
    this.store.setState({ expanding: false });
  }

  /** Closes everything but the game's line and the way to the selection. */
  collapse(): void {
    const { root, selected } = this.store.getState();
    if (!root || !selected) return;
    this.stopExpanding();
    const kept = new Set(lineTo(selected));
    for (const stack = [root]; stack.length > 0; ) {
      const branch = stack.pop() as Branch;
      branch.open = branch.onLine || kept.has(branch);
      stack.push(...(branch.children ?? []));
    }
    this.#reshape();
  }

  /** Takes in which of a branch's children still win. */
  learn({ children = [] }: Branch, prospects: readonly Prospect[]): void {
    for (const [index, child] of children.entries()) {
      const prospect = prospects[index];
      if (prospect?.line && !child.prospect) this.#guides.push(prospect.line);
      child.prospect = prospect;
    }
    this.#redraw();
  }

  async #loadAlong(root: Branch, path: Path): Promise<Branch> {
    let branch = root;
    while (branch.path.length < path.length && branch.children) branch = branch.children[path[branch.path.length]];
    const first = branch.path.length;
    for (let depth = first; depth < path.length; depth += MAX_PATHS) {
      const length = Math.min(MAX_PATHS, path.length - depth);
      const { children } = await this.source.children(Array.from({ length }, (_, more) => path.slice(0, depth + more)));
      for (const nodes of children) {
        branch.open = true;
        branch = this.#adopt(branch, nodes)[path[branch.path.length]];
      }
    }
    void this.#fetchVisits();
    return branch;
  }

  async #load(branches: readonly Branch[]): Promise<void> {
    const wanted = branches.filter(({ node, children }) => node.children > 0 && !children);
    if (wanted.length === 0) return;
    const { children } = await this.source.children(wanted.map(({ path }) => path));
    for (const [index, branch] of wanted.entries()) this.#adopt(branch, children[index]);
    this.#reshape();
    void this.#fetchVisits();
  }

  #adopt(parent: Branch, nodes: readonly Branch["node"][]): readonly Branch[] {
    if (parent.children) return parent.children;
    const chosen = parent.onLine ? this.line[parent.path.length] : undefined;
    parent.children = nodes.map((node, index) => ({
      node,
      path: [...parent.path, index],
      parent,
      onLine: index === chosen,
      open: false,
    }));
    this.#unvisited.push(parent);
    return parent.children;
  }

  async #fetchVisits(): Promise<void> {
    const { source } = this;
    if (!source.visits || this.store.getState().awaitingVisits) return;
    this.store.setState({ awaitingVisits: true });
    await this.#attempt(async () => {
      while (this.#unvisited.length > 0) {
        const batch = this.#unvisited.splice(0, MAX_PATHS);
        const paths = batch.map(({ path }) => path);
        const visits = (await source.visits?.(paths, this.#life.signal)) ?? [];
        for (const [index, { children = [] }] of batch.entries()) {
          for (const [at, child] of children.entries()) child.visit = visits[index][at];
        }
        this.#redraw();
      }
    });
    this.store.setState({ awaitingVisits: false });
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    const { signal } = this.#life;
    await work().catch((failure: unknown) => signal.aborted || this.store.setState({ failure }));
  }

  #reshape(): void {
    this.store.setState(({ shape }) => ({ shape: shape + 1 }));
  }

  #redraw(): void {
    this.store.setState(({ detail }) => ({ detail: detail + 1 }));
  }
}
