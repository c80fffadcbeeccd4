import { GAME_SUFFIX } from "../../core/workshop/definition/game-file.ts";
import { client } from "../api/client.ts";
import { EditedFile } from "../odds/edited-file.ts";

const opened = new Map<string, GameFile>();

export class GameFile extends EditedFile {
  readonly id: string;

  private constructor(id: string) {
    super(id + GAME_SUFFIX);
    this.id = id;
  }

  /** It outlives its screen, so leaving loses neither the undo history nor a text that could not be saved. */
  static of(id: string): GameFile {
    const open = opened.get(id) ?? new GameFile(id);
    opened.set(id, open);
    return open;
  }

  protected read(): Promise<string> {
    return client.gameFiles.read({ id: this.id });
  }

  protected write(text: string): Promise<void> {
    return client.gameFiles.save({ id: this.id, text });
  }
}
