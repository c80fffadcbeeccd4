import { client } from "../api/client.ts";
import { EditedFile } from "./edited-file.ts";

const opened = new Map<string, OpenFile>();

/** One of a deck's question files. */
export class OpenFile extends EditedFile {
  readonly deckId: string;

  private constructor(deckId: string, file: string) {
    super(file);
    this.deckId = deckId;
  }

  /** It outlives its screen, so leaving loses neither the undo history nor a text that could not be saved. */
  static of(deckId: string, file: string): OpenFile {
    const open = opened.get(`${deckId}/${file}`) ?? new OpenFile(deckId, file);
    opened.set(`${deckId}/${file}`, open);
    return open;
  }

  override async close(finish: () => Promise<void>): Promise<void> {
    await super.close(finish);
    opened.delete(`${this.deckId}/${this.file}`);
  }

  protected read(): Promise<string> {
    return client.questions.read({ deckId: this.deckId, file: this.file });
  }

  protected async write(text: string): Promise<void> {
    await client.questions.save({ deckId: this.deckId, file: this.file, text });
  }
}
