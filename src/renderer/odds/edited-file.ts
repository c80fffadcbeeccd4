import { createStore, type StoreApi } from "zustand";
import { type Edit, editDocument } from "../../core/toml/edit.ts";
import { changed, type History, redone, undone } from "./history.ts";

interface FileState {
  /** Absent until the file has been read. */
  readonly history?: History;
  /** What the disk holds, as far as is known here. */
  readonly saved?: string;
  /** Why the last read or save failed. */
  readonly failure?: unknown;
}

const edited = new Set<EditedFile>();

/** A file that is being edited. Every change is saved at once, whether or not the text is valid. */
export abstract class EditedFile {
  readonly file: string;
  readonly store: StoreApi<FileState> = createStore<FileState>(() => ({}));
  #queue: Promise<void> = Promise.resolve();

  protected constructor(file: string) {
    this.file = file;
    edited.add(this);
  }

  protected abstract read(): Promise<string>;
  protected abstract write(text: string): Promise<void>;

  get text(): string {
    return this.store.getState().history?.text ?? "";
  }

  get isSaved(): boolean {
    const { history, saved } = this.store.getState();
    return history?.text === saved;
  }

  /** Reads the file, and takes what another program wrote to it as one more step that can be undone. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.isSaved) return this.#save();
      const text = await this.read();
      if (!this.isSaved) return;
      const { history = { text, past: [], future: [] } } = this.store.getState();
      this.store.setState({ history: changed(history, text), saved: text });
    });
  }

  type(text: string): void {
    this.#step((history) => changed(history, text, Date.now()));
  }

  edit(...edits: readonly Edit[]): void {
    this.#step((history) => changed(history, editDocument(history.text, edits)));
  }

  /** One step to undo, however much of the text differs. */
  replace(text: string): void {
    this.#step((history) => changed(history, text));
  }

  undo(): void {
    this.#step(undone);
  }

  redo(): void {
    this.#step(redone);
  }

  /** Renames or deletes the file once every change has reached it, and forgets it here. */
  async close(finish: () => Promise<void>): Promise<void> {
    await this.#inTurn(() => this.#save());
    if (!this.isSaved) throw this.store.getState().failure;
    await finish();
    edited.delete(this);
  }

  #step(next: (history: History) => History): void {
    this.store.setState(({ history }) => ({ history: history && next(history) }));
    void this.#inTurn(() => this.#save());
  }

  async #save(): Promise<void> {
    if (this.isSaved) return;
    const { text } = this;
    await this.write(text);
    this.store.setState({ saved: text });
  }

  /** One read or write at a time, so that an older text never lands on a newer one. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work).then(
      () => this.store.setState({ failure: undefined }),
      (failure: unknown) => this.store.setState({ failure }),
    );
    return this.#queue;
  }
}

addEventListener("beforeunload", (event) => {
  if ([...edited].some(({ isSaved, store }) => !isSaved && store.getState().failure)) event.preventDefault();
});
